"""How much of a FAT drive some changes take. It is given out in whole clusters."""

import ctypes
import math
import os
import sys
from collections import Counter
from pathlib import Path

TWIN_PREFIX = "._"
SMALLEST_CLUSTER_BYTES = 512

_TWIN_BYTES = 4096
_ENTRY_BYTES = 32  # a folder has one for each file, and one more for each 13 letters of its name
_ENTRY_LETTERS = 13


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


class Room:
    """Follows changes without making them. `peak_bytes` is the most that they add at any point."""

    def __init__(self, drive: Path, cluster_bytes: int) -> None:
        self.peak_bytes = 0
        self._drive = drive
        self._cluster_bytes = cluster_bytes
        self._added_bytes = 0
        self._sizes: dict[Path, int | None] = {}
        self._listings: Counter[Path] = Counter()

    def write(self, path: str, size: int) -> None:
        file = self._drive / path
        self._resize(file, size)
        # A twin lasts only until the installer removes it.
        passing = self._rounded(_TWIN_BYTES) if sys.platform == "darwin" else 0
        self.peak_bytes = max(self.peak_bytes, self._added_bytes + passing)
        self._resize(twin(file), None)

    def rename(self, path: str, new_path: str) -> None:
        size = self._size(self._drive / path)
        self._resize(self._drive / path, None)
        self._resize(self._drive / new_path, size)

    def remove(self, path: str) -> None:
        self._resize(self._drive / path, None)
        self._resize(twin(self._drive / path), None)

    def _size(self, file: Path) -> int | None:
        return self._sizes.setdefault(file, file.stat().st_size if file.is_file() else None)

    def _resize(self, file: Path, size: int | None) -> None:
        before = self._size(file)
        self._sizes[file] = size
        self._added_bytes += self._rounded(size or 0) - self._rounded(before or 0)
        if before is None and size is not None:
            self._list(file)

    def _list(self, file: Path) -> None:
        """Add a name to its folder. The top one has a fixed size, and no folder shrinks."""
        folder = file.parent
        if folder == self._drive:
            return
        if folder not in self._listings:
            if folder.exists():
                self._listings[folder] = 2 * _ENTRY_BYTES + sum(map(_listed, folder.iterdir()))
            else:
                self._list(folder)
        before = self._listings[folder]
        self._listings[folder] = (before or 2 * _ENTRY_BYTES) + _listed(file)  # with . and ..
        self._added_bytes += self._rounded(self._listings[folder]) - self._rounded(before)

    def _rounded(self, size: int) -> int:
        return math.ceil(size / self._cluster_bytes) * self._cluster_bytes


def _listed(file: Path) -> int:
    return _ENTRY_BYTES * (1 + math.ceil(len(file.name) / _ENTRY_LETTERS))
