"""The files that a program sees: CIRCUITPY, where it can write only the save's, and an SD card."""

import atexit
import errno
import functools
import io
import os
import posixpath
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

from pocketlines_sim import fat
from pocketlines_sim.build import drive_file
from pocketlines_sim.build.contents import PACKAGES, generated, origin
from pocketlines_sim.build.target import Target
from pocketlines_sim.emulator.buses import SDCard
from pocketlines_sim.emulator.drive import File
from pocketlines_sim.emulator.machine import Machine
from pocketlines_sim.hardware.card import Card


@functools.cache
def _derived(target: Target) -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory(prefix="pocketlines-")
    atexit.register(folder.cleanup)
    for path, data in generated(target).items():
        Path(folder.name, path).parent.mkdir(parents=True, exist_ok=True)
        Path(folder.name, path).write_bytes(data)
    return folder


def source_tree(code_py: Path, target: Target) -> dict[str, Path]:
    """The places of a drive that holds the sources as they are."""
    places = {"/code.py": code_py, "/boot.txt": code_py.with_name("boot.py")}
    folder = _derived(target).name
    places |= {f"/{path}": Path(folder, path) for path in generated(target)}
    return places | {f"/lib/{package}": origin(package).parent for package in PACKAGES}


@functools.cache
def _among_sources(place: Path, rest: str) -> Path | None:
    """They don't change, and every import tries several paths."""
    found = f"{place}{rest}"
    return Path(found) if os.path.exists(found) else None


@functools.cache
def _with_its_package(path: str) -> tuple[str, str]:
    """A path from the root, and its first two parts."""
    path = posixpath.normpath(posixpath.join("/", path))
    return path, "/".join(path.split("/")[:3])


class VfsFat:
    def __init__(self, block_device: SDCard) -> None:
        self._card = block_device._card
        self._driver = block_device

    def open(self, path: str, mode: str, /) -> IO[bytes]:
        """A file at the card's root, with no mount."""
        machine = self._driver._machine
        if self._driver not in machine.holders.values():
            raise OSError(errno.EIO, "Input/output error")  # it has been deinitialised
        return self._card.open(path.removeprefix("/"), mode, machine.power)


class Filesystem:
    """`places` maps paths on the drive to the host's files and folders."""

    def __init__(self, places: Mapping[str, Path], machine: Machine) -> None:
        self._places = places
        self._power = machine.power
        self._drive = machine.circuitpy
        self._mounts: dict[str, Card] = {}

    def locate(self, path: str) -> Path | None:
        """The host's file or folder for a path on CIRCUITPY, if there is one."""
        path, package = _with_its_package(path)
        for place in path, package:
            if place in self._places:
                return _among_sources(self._places[place], path[len(place) :])
        if "" not in self._places:
            return None
        found = Path(f"{self._places['']}{path}")
        found = found if found.exists() else fat.locate(self._places[""], path.strip("/"))
        return found if found.exists() else None

    def open(self, path: str, mode: str = "r") -> IO[Any] | File:
        folder, name = posixpath.split(path)
        if folder in self._mounts:
            return self._mounts[folder].open(name, mode, self._power)
        if path.lower().removeprefix("/") == drive_file.NAME:
            return self._drive.open(path, mode)
        if set(mode) & set("wax+"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        found = self.locate(path)
        if not found or found.is_dir():
            raise OSError(errno.ENOENT, "No such file/directory", path)
        contents = found.read_bytes()
        return io.BytesIO(contents) if "b" in mode else io.StringIO(contents.decode())

    def mount(self, filesystem: VfsFat, mount_path: str) -> None:
        # CircuitPython makes /sd when it formats a drive, so the host's folder needn't have it.
        if mount_path != "/sd" and not self.locate(mount_path):
            raise RuntimeError("Mount point directory missing")
        if mount_path in self._mounts:
            raise OSError(errno.EPERM, "Operation not permitted")
        self._mounts[mount_path] = filesystem._card

    def umount(self, mount: str) -> None:
        if self._mounts.pop(mount, None) is None:
            raise OSError(errno.EINVAL, "Invalid argument")
