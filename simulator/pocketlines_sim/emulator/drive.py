"""The flash under CIRCUITPY, as far as a program can write it: the save's file, in place."""

import errno
import io
import weakref
from collections import Counter
from typing import Self

from pocketlines.fields import FILE_NAME
from pocketlines_sim.emulator.models import Model
from pocketlines_sim.hardware.power import Fuse, Power

_SECTOR_BYTES = 512
_PAGE_BYTES = 256
_ERASED = b"\xff"
_STRANGER = b"\x5a"  # what other files hold
_MARGIN_BYTES = 8192  # of those, on each side of the file
_FILE_OBJECT_BYTES = 64
_LINK_MAP_BYTES = 32  # which a file that is opened only to read gets, with more for each fragment
_FRAGMENT_BYTES = 16


class Drive:
    """Flash is erased a block at a time, so a write takes the rest of its block with it.

    Each erase is a step, and so is each page that is then programmed. The file starts `skew` bytes
    into a block. An empty file is a missing one.
    """

    fragments = 1

    def __init__(self, model: Model, power: Power, file: bytes, skew: int = 1536) -> None:
        self.computer = False  # whether one is attached and awake
        self.held = False  # whether one has the drive, which it may keep after the cable is pulled
        self.protected = True  # against writing by both the program and a computer
        self.read_only = True  # to the program; if not, it is so to a computer
        self.erases: Counter[int] = Counter()  # of each block
        self.allocated_bytes = 0  # of the heap, by opening files
        self._abuses: list[str] = []
        self._power = power
        self._fuse = Fuse()
        self._block_bytes = 8192 if model.internal_drive else 4096
        self._page_bytes = model.chip.page_bytes if model.internal_drive else _PAGE_BYTES
        self._caches = model.chip.drive_caches and not model.internal_drive
        self._cache: tuple[int, bytearray] | None = None  # a block's place and its next contents
        self._handles: weakref.WeakSet[File] = weakref.WeakSet()
        self._start = _MARGIN_BYTES + skew
        self.file = file

    @property
    def file(self) -> bytes:
        """Setting it is what a computer does."""
        return bytes(self._flash[self._start : self._start + self.size])

    @file.setter
    def file(self, contents: bytes) -> None:
        self.size = len(contents)
        self._flash = bytearray(_STRANGER * self._start + contents + _STRANGER * _MARGIN_BYTES)

    @property
    def harm(self) -> list[str]:
        """What the program has done that a drive may not survive, were the power to fail now."""
        others = self._flash[: self._start] + self._flash[self._start + self.size :]
        return self._abuses + ["another file is damaged"] * bool(others.strip(_STRANGER))

    def remount(
        self,
        path: str,
        readonly: bool = False,
        *,
        disable_concurrent_write_protection: bool = False,
    ) -> None:
        if self.held:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self.read_only = readonly
        self.protected = not disable_concurrent_write_protection
        if self.protected and not readonly:
            self._abuses.append("a computer would find the drive read-only")

    @property
    def readonly(self) -> bool:
        """As the program sees it, through `storage.getmount`."""
        return self.read_only and self.protected

    def open(self, path: str, mode: str) -> "File":
        """`storage.getmount("/").open`, for the one file that a program may write."""
        if path.lower().removeprefix("/") != FILE_NAME:
            raise NotImplementedError(f"the simulator's drive can't open {path} this way")
        if mode != "rb" and self.readonly:
            raise OSError(errno.EROFS, "Read-only filesystem")
        if mode not in ("rb", "r+b"):
            raise NotImplementedError(f"the simulator's drive has no mode {mode!r}")
        if not self.size:
            raise OSError(errno.ENOENT, "No such file/directory")
        self.allocated_bytes += _FILE_OBJECT_BYTES
        if mode == "rb":
            self.allocated_bytes += _LINK_MAP_BYTES + _FRAGMENT_BYTES * self.fragments
        file = File(self, writes=mode != "rb")
        self._handles.add(file)
        return file

    def read(self, offset: int, size: int) -> bytes:
        self.sync()
        start = self._start + min(offset, self.size)
        return bytes(self._flash[start : min(start + size, self._start + self.size)])

    def write(self, offset: int, data: bytes) -> None:
        self._power.require()
        if offset % _SECTOR_BYTES or len(data) % _SECTOR_BYTES or offset + len(data) > self.size:
            raise NotImplementedError("the simulator's drive only overwrites whole sectors")
        if self.held:
            self._abuses.append("the file was written while a computer had the drive")
        if self.fragments > 1:
            self._abuses.append("a file in fragments was written, among strangers")
        for done in range(0, len(data), _SECTOR_BYTES):
            block, within = divmod(self._start + offset + done, self._block_bytes)
            if not self._cache or self._cache[0] != block:
                self.sync()
                start = block * self._block_bytes
                self._cache = block, self._flash[start : start + self._block_bytes]
            self._cache[1][within : within + _SECTOR_BYTES] = data[done : done + _SECTOR_BYTES]
            if not self._caches:
                self.sync()

    def sync(self) -> None:
        """`os.sync`."""
        self._power.require()
        if not self._cache:
            return
        (block, contents), self._cache = self._cache, None
        start = block * self._block_bytes
        self._fuse.step(self._power)
        self.erases[block] += 1
        self._flash[start : start + len(contents)] = _ERASED * len(contents)
        for at in range(0, len(contents), self._page_bytes):
            page = contents[at : at + self._page_bytes]
            self._fuse.step(self._power)
            self._flash[start + at : start + at + len(page)] = page

    def write_directory(self) -> None:
        """A cut before this ends leaves no filesystem, and the board then formats the drive."""
        if self._power.on:
            self._abuses.append("the directory was rewritten")
            size, self.size = self.size, 0
            self._fuse.step(self._power)
            self.size = size

    def end_program(self) -> None:
        """The heap's finalisers close every file. After a reset or a cut, none runs."""
        for file in list(self._handles):
            file.close()

    def restart(self) -> None:
        self._cache = None
        self.computer = self.held = False
        self.protected = self.read_only = True


class File:
    """Flushing or closing one that has been written rewrites its entry in the directory."""

    def __init__(self, drive: Drive, writes: bool) -> None:
        self._drive = drive
        self._writes = writes
        self._offset = 0
        self._modified = False
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        offset += (0, self._offset, self._drive.size)[whence]
        if self._writes and offset > self._drive.size:
            raise NotImplementedError("the simulator's drive can't grow a file")
        self._offset = min(offset, self._drive.size)
        return self._offset

    def read(self, size: int) -> bytes:
        self._require(not self._closed)
        data = self._drive.read(self._offset, size)
        self._offset += len(data)
        return data

    def write(self, data: bytes) -> int:
        self._require(self._writes and not self._closed)
        self._modified = True
        self._drive.write(self._offset, bytes(data))
        self._offset += len(data)
        return len(data)

    def flush(self) -> None:
        if self._modified:
            self._modified = False
            self._drive.write_directory()

    def close(self) -> None:
        self._closed = True
        self.flush()

    __del__ = close

    def _require(self, allowed: bool) -> None:
        if not allowed:
            raise OSError(errno.EINVAL, "Invalid argument")
