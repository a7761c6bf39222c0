"""The changes that can be made to a drive, and making them so that they last."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import sleep

from pocketlines_sim.build.packages import is_in_our_folders
from pocketlines_sim.errors import UserError
from pocketlines_sim.installer.room import SMALLEST_CLUSTER_BYTES, Room, cluster_bytes, twin

# The slowest last save is 1.0.0's with an SD card: it compiles its modules, erases the nvm and
# starts the card. We estimate a second and a half for that, and allow twice as long.
SAVING_SECONDS = 3

_READ_ONLY = (
    "{} is read-only; restart the board, and if its boot.py remounts the drive, "
    "start it in safe mode"
)


@dataclass(frozen=True)
class Write:
    path: str
    content: bytes

    def __str__(self) -> str:
        return f"write  {self.path} ({len(self.content):,} bytes)"

    def take(self, drive: Path) -> None:
        target = drive / self.path
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(target, "wb") as file:  # contents alone: on macOS, attributes become `._` files
            file.write(self.content)
            file.flush()
            os.fsync(file.fileno())
        for written in (target, *(drive / folder for folder in _our_folders_above(self.path))):
            twin(written).unlink(missing_ok=True)  # macOS may add attributes of its own


@dataclass(frozen=True)
class Rename:
    path: str
    new_path: str

    def __str__(self) -> str:
        return f"rename {self.path} to {self.new_path}"

    def take(self, drive: Path) -> None:
        os.replace(drive / self.path, drive / self.new_path)


@dataclass(frozen=True)
class Remove:
    path: str

    def __str__(self) -> str:
        return f"remove {self.path}"

    def take(self, drive: Path) -> None:
        target = drive / self.path
        _remove(target)
        # An empty folder would hide a module of the same name.
        for folder in _our_folders_above(self.path):
            if any((drive / folder).iterdir()):
                break
            _remove(drive / folder)


@dataclass(frozen=True)
class Wait:
    """The first write to a drive stops the games, which then import modules to save with."""

    def __str__(self) -> str:
        return f"wait   {SAVING_SECONDS} seconds, in case a game in play is being saved"

    def take(self, drive: Path) -> None:
        _flush(drive)
        sleep(SAVING_SECONDS)


Step = Write | Rename | Remove | Wait


def carry_out(drive: Path, steps: Sequence[Step], dry_run: bool) -> bool:
    """Take steps that the drive has room for, or only list them. Returns whether it took them."""
    _check(drive, steps)
    if dry_run:
        print(*steps, sep="\n")
    else:
        _take(drive, steps)
    return not dry_run


def _check(drive: Path, steps: Sequence[Step]) -> None:
    """Refuse, before anything changes, steps that the drive can't take."""
    if not os.access(drive, os.W_OK):
        raise UserError(_READ_ONLY.format(drive))
    cluster = cluster_bytes(drive)
    short = _bytes_needed(drive, steps, cluster) - shutil.disk_usage(drive).free
    if short > 0:
        mend = "move some files off it and empty its trash"
        if cluster > SMALLEST_CLUSTER_BYTES:
            mend += f", or be rid of its {cluster:,}-byte clusters as docs/install.md says"
        raise UserError(f"{drive} is too full, by {short:,} bytes; {mend}")


def _take(drive: Path, steps: Sequence[Step]) -> None:
    from tqdm import tqdm  # slow to import

    # A board's flash can take a minute over this. The bar shows only on a terminal.
    for step in tqdm(steps, unit="file", leave=False, disable=None):
        step.take(drive)
    _flush(drive)


def _flush(drive: Path) -> None:
    if sys.platform != "win32":  # which doesn't delay writes to a removable drive
        folder = os.open(drive, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def explaining_failures(drive: Path) -> Iterator[None]:
    """Turn what the system says of a drive into what its owner can do."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
            raise UserError(_READ_ONLY.format(drive)) from error
        if error.errno == errno.ENOSPC:
            mend = "move some files off it, empty its trash and run the command again"
            raise UserError(f"{drive} is full; {mend}") from error
        raise UserError(
            f"{error.filename or drive}: {error.strerror}; "
            "check that the board is plugged in and run the command again"
        ) from error


def _remove(target: Path) -> None:
    twin(target).unlink(missing_ok=True)
    if target.is_dir():
        target.rmdir()
    else:
        target.unlink(missing_ok=True)  # macOS removes a twin with its file


def _our_folders_above(path: str) -> list[Path]:
    return [folder for folder in Path(path).parents if is_in_our_folders(folder.as_posix() + "/")]


def _bytes_needed(drive: Path, steps: Sequence[Step], cluster: int) -> int:
    room = Room(drive, cluster)
    for step in steps:
        if isinstance(step, Write):
            room.write(step.path, len(step.content))
        elif isinstance(step, Rename):
            room.rename(step.path, step.new_path)
        elif isinstance(step, Remove):
            room.remove(step.path)
    return room.peak_bytes
