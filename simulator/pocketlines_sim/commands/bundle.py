"""Write a zip of a board's files, to unpack onto CIRCUITPY by hand.

The same release gives the same bytes, on any computer.
"""

import argparse
import io
import zipfile
from pathlib import Path

from pocketlines_sim import arguments as types
from pocketlines_sim.build import contents
from pocketlines_sim.errors import UserError

_UNIX = 3
_PLAIN_FILE = 0o100644 << 16


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board", type=types.board, required=True, metavar="ID", help=", ".join(contents.BOARDS)
    )
    parser.add_argument("out", type=Path, metavar="OUT.zip")


def run(arguments: argparse.Namespace) -> None:
    files = contents.files(arguments.board)
    packed = io.BytesIO()
    # Stored, since builds of zlib compress differently; code.py last, so that it unpacks last.
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_STORED) as archive:
        for path in sorted(files, key=lambda path: (path == contents.CODE, path)):
            entry = zipfile.ZipInfo(path)  # dated 1980
            entry.create_system = _UNIX
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, files[path])
    try:
        arguments.out.write_bytes(packed.getvalue())
    except OSError as error:
        raise UserError(
            f"can't write {arguments.out}: {error.strerror}; name a file in a folder of yours"
        ) from error
    size = sum(map(len, files.values()))
    print(f"Wrote {arguments.out}: {len(files)} files, {size:,} bytes, for {arguments.board}.")
