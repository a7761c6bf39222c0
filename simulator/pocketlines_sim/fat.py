"""A FAT drive's files. Their names compare without case, however the computer shows them."""

import contextlib
import ctypes
import itertools
import os
import sys
from pathlib import Path

TWIN_PREFIX = "._"


def locate(drive: Path, path: str) -> Path:
    """A path on the drive, spelt as the computer shows as much of it as exists."""
    place = os.fspath(drive)
    for name in path.split("/"):
        if not os.path.exists(os.path.join(place, name)):
            with contextlib.suppress(OSError):  # it is no folder that can be listed
                name = {shown.lower(): shown for shown in os.listdir(place)}.get(name.lower(), name)
        place = os.path.join(place, name)
    return Path(place)


def read(drive: Path, path: str) -> bytes | None:
    file = locate(drive, path)
    return file.read_bytes() if os.path.isfile(file) else None


def paths_under(drive: Path, folder: str) -> list[str]:
    """A folder, and every file and folder in it, in lower case."""
    top = locate(drive, folder)
    found = [top, *top.rglob("*")] if top.is_dir() else []
    return sorted(entry.relative_to(drive).as_posix().lower() for entry in found)


def unused(drive: Path, pattern: str) -> str:
    """The first free name that a number makes of a pattern."""
    names = map(pattern.format, itertools.count(1))
    return next(name for name in names if not locate(drive, name).exists())


def twin(file: Path) -> Path:
    """Where macOS keeps a file's attributes, on a drive that has no place for them."""
    return file.with_name(TWIN_PREFIX + file.name)


def cluster_bytes(drive: Path) -> int:
    """CircuitPython formats a small drive with 512; Windows formats it again with 1 or 2 KB."""
    if sys.platform == "win32":
        sectors, sector_bytes = ctypes.c_ulong(), ctypes.c_ulong()
        answers = (ctypes.byref(sectors), ctypes.byref(sector_bytes), None, None)
        if not ctypes.windll.kernel32.GetDiskFreeSpaceW(drive.resolve().anchor, *answers):
            raise ctypes.WinError()
        return sectors.value * sector_bytes.value
    return os.statvfs(drive).f_frsize
