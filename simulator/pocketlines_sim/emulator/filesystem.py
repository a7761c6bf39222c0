"""The files that a program sees: CIRCUITPY, which it can't write, and an SD card."""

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

from pocketlines_sim.build.contents import PACKAGES, generated, origin
from pocketlines_sim.build.target import Target
from pocketlines_sim.emulator.buses import SDCard
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import Power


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
    places = {"/code.py": code_py}
    folder = _derived(target).name
    places |= {f"/{path}": Path(folder, path) for path in generated(target)}
    return places | {f"/lib/{package}": origin(package).parent for package in PACKAGES}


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

    def __init__(self, places: Mapping[str, Path], power: Power) -> None:
        self._places = places
        self._power = power
        self._mounts: dict[str, Card] = {}

    def locate(self, path: str) -> Path | None:
        """The host's file or folder for a path on CIRCUITPY, if there is one."""
        path = posixpath.normpath(posixpath.join("/", path))
        for place, host in self._places.items():
            if f"{path}/".startswith(f"{place}/"):
                # Every import tries several paths, and making a `Path` takes longer than the look.
                found = f"{host}{path[len(place) :]}"
                return Path(found) if os.path.exists(found) else None
        return None

    def open(self, path: str, mode: str = "r") -> IO[Any]:
        folder, name = posixpath.split(path)
        if folder in self._mounts:
            return self._mounts[folder].open(name, mode, self._power)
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
