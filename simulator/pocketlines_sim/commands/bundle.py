"""Write a zip of a board's files, to unpack onto CIRCUITPY by hand."""

import argparse
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, outputs
from pocketlines_sim.build import contents, drive_file, target
from pocketlines_sim.build.ownership import MANIFEST
from pocketlines_sim.build.panel import Panel

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16
_ZIP = outputs.Kind.starting("a zip", b"PK\x03\x04", b"PK\x05\x06")
# A document or a wheel is a zip inside, so under any other name only a bundle is replaced.
_BUNDLE = outputs.Kind(
    "a bundle", lambda start: _ZIP.recognises(start) and MANIFEST.encode() in start
)


@dataclass(frozen=True)
class Options:
    board: str | Path | None
    panel: Panel | None
    source: bool
    out: Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_build(parser)
    parser.add_argument("out", type=Path, metavar="OUT.zip")


def run(options: Options) -> None:
    kind = _ZIP if options.out.suffix.lower() == ".zip" else _BUNDLE
    outputs.check(options.out, kind)
    chosen = target.choose(options.board, options.panel)
    files = contents.files(chosen, options.source)
    blank = drive_file.blank(chosen)
    packed = io.BytesIO()
    # The save file unpacks first, so that it is in one piece, and code.py last.
    in_order = sorted(files.items(), key=lambda file: (file[0] == contents.CODE, file))
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in ((drive_file.NAME, blank), *in_order):
            entry = zipfile.ZipInfo(path)  # dated 1980, so that the bytes are always the same
            entry.create_system = _UNIX
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, content)
    outputs.write(options.out, packed.getvalue(), kind)
    size = sum(map(len, files.values()))
    print(f"Wrote {options.out}: {len(files)} files, {size:,} bytes, for {chosen}.")
    print(f"It also has {drive_file.NAME}, {len(blank) // 1024} KB for the board to save in.")
