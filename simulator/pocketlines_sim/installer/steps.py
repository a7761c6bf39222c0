"""The changes that can be made to a drive, and making them so that they last."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim.build.contents import is_in_our_folders
from pocketlines_sim.errors import UserError

_SECTOR_BYTES = 512
_READ_ONLY = (
    "{} is read-only; press the board's reset button, and if its boot.py remounts the drive, "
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
        target.with_name("._" + target.name).unlink(missing_ok=True)  # its attributes, from macOS
        target.unlink()
        # An empty folder would hide a module of the same name.
        for folder in Path(self.path).parents:
            if not is_in_our_folders(folder.as_posix() + "/") or any((drive / folder).iterdir()):
                break
            (drive / folder).rmdir()


Step = Write | Rename | Remove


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
    short = _bytes_needed(drive, steps) - shutil.disk_usage(drive).free
    if short > 0:
        raise UserError(
            f"{drive} is too full, by {short:,} bytes; move some files off it and empty its trash"
        )


def _take(drive: Path, steps: Sequence[Step]) -> None:
    from tqdm import tqdm  # slow to import

    # A board's flash can take a minute over this. The bar shows only on a terminal.
    for step in tqdm(steps, unit="file", leave=False, disable=None):
        step.take(drive)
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


def _bytes_needed(drive: Path, steps: Sequence[Step]) -> int:
    """The most that the drive has to hold at any point, beyond what it holds now."""
    cluster = _SECTOR_BYTES if sys.platform == "win32" else os.statvfs(drive).f_frsize
    sizes: dict[str, int] = {}
    new_folders: set[Path] = set()
    growth = peak = 0
    for step in steps:
        file = drive / step.path
        before = sizes.get(step.path, file.stat().st_size if file.exists() else 0)
        after = sizes[step.path] = len(step.content) if isinstance(step, Write) else 0
        if not isinstance(step, Rename):
            growth += _clusters(after, cluster) - _clusters(before, cluster)
        new_folders.update(folder for folder in file.parents if not folder.exists())
        peak = max(peak, growth + len(new_folders))
    return peak * cluster


def _clusters(size: int, cluster: int) -> int:
    return -(-size // cluster)
