"""The changes that can be made to a drive, and making them so that they last."""

import errno
import itertools
import math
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
from pocketlines_sim.fat import cluster_bytes, locate, twin

# The slowest last save is 1.0.0's with an SD card: it compiles its modules, erases the nvm and
# starts the card. We estimate a second and a half for that, and allow twice as long.
SAVING_SECONDS = 3

FILLER, DRAFT = "pocketlines-filler.tmp", "pocketlines-draft.tmp"

_SMALLEST_CLUSTER_BYTES = 512
_TWIN_BYTES = 4096
_ENTRY_BYTES = 32  # a folder has one for each file, and one more for each 13 letters of its name
_ENTRY_LETTERS = 13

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
        target = locate(drive, self.path)
        target.parent.mkdir(parents=True, exist_ok=True)
        with open(target, "wb") as file:  # contents alone: on macOS, attributes become `._` files
            file.write(self.content)
            file.flush()
            os.fsync(file.fileno())
        for written in (target, *_our_folders_above(drive, self.path)):
            twin(written).unlink(missing_ok=True)  # macOS may add attributes of its own


@dataclass(frozen=True)
class Replace(Write):
    """The old file stays until the new one is whole."""

    def take(self, drive: Path) -> None:
        Write(DRAFT, self.content).take(drive)
        Rename(DRAFT, self.path).take(drive)


@dataclass(frozen=True)
class ReplaceInOnePiece(Replace):
    """A computer can't see where a file goes, but it fills a drive's gaps before its free end. So a
    filler of up to `filler_bytes` holds the gaps meanwhile."""

    filler_bytes: int

    def take(self, drive: Path) -> None:
        spare = shutil.disk_usage(drive).free - len(self.content) - 2 * _TWIN_BYTES
        Write(FILLER, bytes(max(min(spare, self.filler_bytes), 0))).take(drive)
        super().take(drive)
        Remove(FILLER).take(drive)


@dataclass(frozen=True)
class Rename:
    path: str
    new_path: str

    def __str__(self) -> str:
        return f"rename {self.path} to {self.new_path}"

    def take(self, drive: Path) -> None:
        target = locate(drive, self.new_path)
        target.parent.mkdir(parents=True, exist_ok=True)
        os.replace(locate(drive, self.path), target)
        _prune(drive, self.path)


@dataclass(frozen=True)
class Remove:
    path: str

    def __str__(self) -> str:
        return f"remove {self.path}"

    def take(self, drive: Path) -> None:
        _remove(locate(drive, self.path))
        _prune(drive, self.path)


@dataclass(frozen=True)
class Wait:
    """The first write to a drive stops the games, which then import modules to save with."""

    def __str__(self) -> str:
        return f"wait   {SAVING_SECONDS} seconds, in case a game in play is being saved"

    def take(self, drive: Path) -> None:
        _flush(drive)
        sleep(SAVING_SECONDS)


Step = Write | Rename | Remove | Wait


def bytes_short(drive: Path, steps: Sequence[Step]) -> int:
    """How much more room the steps may need than the drive has. It errs on the safe side."""
    cluster = cluster_bytes(drive)
    moves = {step.path.lower(): step.new_path for step in renames(steps)}
    sizes = {}
    for step in steps:
        match step:
            case ReplaceInOnePiece(_, content):  # which is large, and lies beside the old one
                sizes[DRAFT] = len(content)
            case Write(path, content):
                sizes[path] = len(content)
            case Remove(path):
                sizes[path] = 0

    def growth(path: str) -> int:
        file = locate(drive, path)
        freed = file.stat().st_size if file.is_file() and path.lower() not in moves else 0
        return (math.ceil(sizes[path] / cluster) - math.ceil(freed / cluster)) * cluster

    needed = max(itertools.accumulate(map(growth, sizes), initial=0))
    files = set(map(Path, (*sizes, *moves.values())))
    places = files.union(*(file.parents for file in files))
    new = [place for place in places if not locate(drive, place.as_posix()).exists()]
    # Each new name takes room in its folder, which grows by whole clusters.
    needed += sum(_ENTRY_BYTES * (2 + len(place.name) // _ENTRY_LETTERS) for place in new)
    needed += cluster * len({place.parent for place in new})
    needed += _TWIN_BYTES * (sys.platform == "darwin" and needed > 0)  # one at a time
    return max(needed - shutil.disk_usage(drive).free, 0)


def check(drive: Path, steps: Sequence[Step]) -> None:
    """Refuse, before anything changes, steps that the drive can't take."""
    if steps and not os.access(drive, os.W_OK):
        raise UserError(_READ_ONLY.format(drive))
    if short := bytes_short(drive, steps):
        cluster = cluster_bytes(drive)
        mend = "move some files off it and empty its trash"
        if cluster > _SMALLEST_CLUSTER_BYTES:
            mend += f", or be rid of its {cluster:,}-byte clusters as docs/install.md says"
        raise UserError(f"{drive} is too full, by {short:,} bytes; {mend}")


def take(drive: Path, steps: Sequence[Step]) -> None:
    from tqdm import tqdm  # slow to import

    # A board's flash can take a minute over this. The bar shows only on a terminal.
    for step in tqdm(steps, unit="file", leave=False, disable=None):
        step.take(drive)
    _flush(drive)


def renames(steps: Sequence[Step]) -> list[Rename]:
    return [step for step in steps if isinstance(step, Rename)]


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


def _prune(drive: Path, path: str) -> None:
    """An empty folder would hide a module of the same name."""
    for folder in _our_folders_above(drive, path):
        if any(folder.iterdir()):
            break
        _remove(folder)


def _our_folders_above(drive: Path, path: str) -> list[Path]:
    folders = (folder.as_posix() for folder in Path(path).parents)
    return [locate(drive, folder) for folder in folders if is_in_our_folders(folder + "/")]
