"""Write a zip of a board's files, to unpack onto CIRCUITPY by hand."""

import argparse
import io
import zipfile
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments
from pocketlines_sim.build import contents, target
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.errors import UserError

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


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
    arguments.refuse_to_overwrite(options.out, options.board)
    chosen = target.choose(options.board, options.panel)
    files = contents.files(chosen, options.source)
    packed = io.BytesIO()
    # No dates, so that the bytes are always the same; code.py last, so that it unpacks last.
    with zipfile.ZipFile(packed, "w") as archive:
        for path in sorted(files, key=lambda path: (path == contents.CODE, path)):
            entry = zipfile.ZipInfo(path)  # dated 1980
            entry.create_system = _UNIX
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, files[path])
    try:
        options.out.write_bytes(packed.getvalue())
    except OSError as error:
        raise UserError(
            f"can't write {options.out}: {error.strerror}; name a file in a folder of yours"
        ) from error
    size = sum(map(len, files.values()))
    print(f"Wrote {options.out}: {len(files)} files, {size:,} bytes, for {chosen}.")
