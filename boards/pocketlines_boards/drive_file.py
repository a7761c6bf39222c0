"""A file on CIRCUITPY that is only ever overwritten, so that no power cut can harm the drive.

Creating, growing, flushing or closing a written file rewrites the drive's directory, where a cut
can cost every file. So does its finaliser: only `microcontroller.reset` lets go of one safely.
"""

from __future__ import annotations

import gc
import os
from gc import mem_alloc  # type: ignore[attr-defined]

from storage import getmount, remount

from pocketlines_boards.installed import SAVE_FILE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

_SECTOR_BYTES = 512
_FROM_END = 2
# Opening a file only to read it allocates a map of its fragments. This is the size of a map of one.
_ONE_FRAGMENT_BYTES = 48


class DriveFile:
    """It reads like bytes. A file that is cut short, or is of the wrong size, raises OSError."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        if file.seek(0, _FROM_END) != SAVE_FILE_BYTES:
            raise OSError
        file.read(1)  # which fails if that seek ran out of clusters

    def __len__(self) -> int:
        return SAVE_FILE_BYTES

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, int):
            return self[index : index + 1][0]
        self._file.seek(min(index.start, SAVE_FILE_BYTES))  # any further would grow it
        return self._file.read(index.stop - index.start)

    def write(self, offset: int, data: bytes | bytearray) -> None:
        """From the start of a sector. The last is filled up with ones, since a part is not sent."""
        whole = len(data) - len(data) % _SECTOR_BYTES
        self._file.seek(offset)
        self._file.write(memoryview(data)[:whole])
        if whole < len(data):
            self._file.write(bytes(data[whole:]) + b"\xff" * (whole + _SECTOR_BYTES - len(data)))
        os.sync()


def open_to_overwrite(path: str) -> BinaryIO:
    """Raises RuntimeError if a computer has the drive, and OSError if the file isn't sound.

    A file in fragments isn't: an erase at their edges would take other files' sectors with it.
    """
    drive: Any = getmount("/")
    protected = drive.readonly
    if protected:  # the drive stays writable for a computer, as `readonly=False` wouldn't leave it
        remount("/", readonly=True, disable_concurrent_write_protection=True)
    try:
        gc.collect()  # so that nothing is freed between the weighings
        start = mem_alloc()
        reader = drive.open(path, "rb")
        middle = mem_alloc()
        writer: BinaryIO = drive.open(path, "r+b")
        map_bytes = (middle - start) - (mem_alloc() - middle)
    finally:
        if protected:
            remount("/", readonly=True)
    DriveFile(reader)
    if map_bytes != _ONE_FRAGMENT_BYTES:
        raise OSError
    return writer
