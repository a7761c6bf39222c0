"""The desktop's save file, which holds one frame, and the other saves that `--save` may name."""

import argparse
import contextlib
import itertools
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from pocketlines.fields import FILE_NAME, RING_FILE_BYTES
from pocketlines.match import Match
from pocketlines.save.frame import CAPACITY, frames_in
from pocketlines.save.payload import Save
from pocketlines_sim import outputs, saves
from pocketlines_sim.errors import UserError
from pocketlines_sim.player.archive import Archive
from pocketlines_sim.player.merge import merge

_LARGEST_NVM_BYTES = 2 * CAPACITY
_LOCK_SECONDS = 5
_OLD_CARD_STEM = "pocketlines"  # before a card's files were named by their handheld


def default_path() -> Path:
    return platformdirs.user_data_path("pocketlines", appauthor=False) / FILE_NAME


def add_argument(parser: argparse.ArgumentParser) -> None:
    """`--save`, for a command that only reads."""
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="a save file, an image of a board's nvm, or a board's drive or SD card "
        "(default: the simulator's save)",
    )


def read(path: Path) -> Save:
    """The save in a file of any kind, or in the folder of a drive or a card. It is only read."""
    files = _files_in(path) if os.path.isdir(path) else [path]
    images = [image for image in map(_contents, files) if image is not None]
    if not images:
        raise UserError(f"there is no save at {path}; play a game first, or name one with --save")
    try:
        return saves.read(*images)
    except saves.NewerError as error:
        raise UserError(f"{path} {error}; upgrade to open it") from None
    except saves.UnreadableError as error:
        raise UserError(f"{path} {error}; name another with --save") from None


def _files_in(folder: Path) -> list[Path]:
    """A card has two copies for each handheld, and only those can be compared for age."""
    if (folder / FILE_NAME).exists():  # a drive, where damaged ones may have been put aside
        return [folder / FILE_NAME]
    copies: dict[str, list[Path]] = {}
    for path in sorted(folder.glob(saves.CARD_FILES)):
        copies.setdefault(path.stem.rpartition("-")[0], []).append(path)
    old = copies.pop(_OLD_CARD_STEM, [])
    if len(copies) > 1:
        names = ", ".join(path.name for paths in copies.values() for path in paths)
        raise UserError(f"{folder} has the saves of several handhelds; name one of {names}")
    return next(iter(copies.values()), old or [folder / FILE_NAME])


class SaveFile:
    """Opened for play, perhaps by several windows. Each writes only what it has changed.

    `image` is what the board's memory starts with.
    """

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            raise UserError(f"{path} is named like a record; to open one, leave out --save")
        self.path = Path(os.path.realpath(path))  # so that a link shares its file's lock
        self._archive = Archive(self.path)
        self._require_ours()
        with self._locked():
            save = self._load()
            if save:
                outputs.check(self.path, _KIND)  # to learn of it before the game, and not after
            else:
                outputs.write(self.path, saves.to_bytes(Save()), _KIND)
        self._stored = save or Save()  # this window's save, as it last gave it
        self.image = saves.to_bytes(self._stored)

    def store(self, save: Save) -> None:
        """Write what has changed in this window's save."""
        if save.parts() == self._stored.parts():
            return
        with self._locked():
            shared = self._load() or saves.read(saves.to_bytes(self._stored))
            before = saves.to_bytes(shared)
            for match in merge(self._stored, save, shared):
                self._keep_replaced(match)
            frame = frame_of(shared)
            if frame != before or not self.path.exists():
                outputs.write(self.path, frame, _KIND)
        self._stored = save

    def keep_finished(self, match: Match) -> Path | None:
        with self._locked():
            return self._archive.keep_finished(match)

    def keep_replaced(self, match: Match) -> None:
        with self._locked():
            self._keep_replaced(match)

    def _keep_replaced(self, match: Match) -> None:
        unfinished = match.history.index and not match.game.over
        if unfinished and (path := self._archive.keep_replaced(match)):
            print(f"pocketlines: the unfinished game is kept as {path}", file=sys.stderr)

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout  # which is slow to import

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), _LOCK_SECONDS):
                yield
        except Timeout as error:
            message = f"another window is stuck writing {self.path}; resume or close it"
            raise UserError(message) from error
        except BrokenPipeError:
            raise
        except OSError as error:
            raise _refusal("write", self.path, error) from error

    def _require_ours(self) -> bytes:
        """Returns its contents. Whatever is under our own default name is ours."""
        image = _contents(self.path) or b""
        if not (_is_ours(image) or self.path == default_path().resolve()):
            what = "a board's own save file" if saves.is_drive_file(image) else "not a save"
            raise UserError(f"{self.path} is {what}; name another file to play with")
        return image

    def _load(self) -> Save | None:
        """None if the file is missing, or can't be used and is now under another name."""
        image = self._require_ours()
        try:
            save = saves.read(image)
            saves.to_bytes(save)
        except saves.NewerError as error:
            self._keep_aside("newer", str(error))
        except saves.UnreadableError as error:
            self._keep_aside("damaged", str(error))
        except saves.TooLargeError:
            self._keep_aside("newer", "holds more than a board's save memory can")
        else:
            return save if image else None
        return None

    def _keep_aside(self, label: str, reason: str) -> None:
        names = (f"{self.path.name}.{label}-{number}" for number in itertools.count(1))
        aside = next(path for path in map(self.path.with_name, names) if not path.exists())
        self.path.rename(aside)
        print(f"pocketlines: {self.path} {reason}; it is kept as {aside.name}", file=sys.stderr)


def frame_of(save: Save) -> bytes:
    try:
        return saves.to_bytes(save)
    except saves.TooLargeError:
        message = "the save has no room for this game; name another file with --save"
        raise UserError(message) from None


def _is_ours(image: bytes) -> bool:
    """Whether play may replace it: it is a save, however damaged, or blank save memory."""
    if saves.is_drive_file(image):
        return False
    if frames_in(image):
        return True
    return len(image) <= _LARGEST_NVM_BYTES and not image.strip(b"\0\xff")


_KIND = outputs.Kind("a save", _is_ours)


def _contents(path: Path) -> bytes | None:
    try:
        if not path.exists():
            return None
        if not path.is_file() or path.stat().st_size > RING_FILE_BYTES:
            raise UserError(f"{path} is not a save file; name another with --save")
        return path.read_bytes()
    except OSError as error:
        raise _refusal("read", path, error) from error


def _refusal(verb: str, path: Path, error: OSError) -> UserError:
    return UserError(f"can't {verb} {path}: {error.strerror}; name another file with --save")
