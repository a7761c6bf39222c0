"""The file that stands for a board's save memory. It holds one frame, as an SD card's files do."""

import argparse
import itertools
import os
import sys
import tempfile
from pathlib import Path

import platformdirs

from pocketlines import envelope
from pocketlines.save import Save
from pocketlines_sim.errors import UserError

_MOST_BYTES = 1 << 16
_ON_A_CARD = "pocketlines-[12].sav"


def default_path() -> Path:
    return platformdirs.user_data_path("pocketlines", appauthor=False) / "pocketlines.sav"


def add_argument(parser: argparse.ArgumentParser) -> None:
    """`--save`, for a command that only reads."""
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="a save file, an image of a board's nvm, or an SD card's folder "
        "(default: the simulator's save)",
    )


def read(path: Path) -> Save:
    """The save in a file or an image of nvm, or the newest in a card's folder. It is only read."""
    files = sorted(path.glob(_ON_A_CARD)) if os.path.isdir(path) else [path]
    images = [image for image in map(_contents, files) if image is not None]
    if not images:
        raise UserError(f"there is no save at {path}; play a game first, or name one with --save")
    if all(map(_is_blank, images)):
        return Save()
    newest = envelope.Newest(images)
    if newest.version > envelope.FORMAT_VERSION:
        raise UserError(f"{path} is from a newer Pocket Lines; upgrade to open it")
    save = _save_in(newest)
    if not save:
        raise UserError(f"{path} is damaged, or is not a save; name another with --save")
    return save


class SaveFile:
    """Opened for play. What it can't use, or didn't write, it keeps under another name."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            raise UserError(f"{path} is named like a record; to open one, leave out --save")
        self.path = Path(os.path.realpath(path))  # replacing a link would leave its file behind
        self._written = _contents(self.path)
        self.image = self._written or b""  # what the board's memory starts with
        if _is_blank(self.image):
            self.image = b""
        newest = envelope.Newest([self.image])
        if newest.version > envelope.FORMAT_VERSION:
            self._keep_aside("newer", "is from a newer Pocket Lines")
            self.image = b""
        elif self.image and not _save_in(newest):
            self._keep_aside("damaged", "is damaged, or is not a save")
        elif len(frame := _frame(newest, self.image)) > envelope.CAPACITY:
            self._keep_aside("newer", "holds more than a board's save memory can")
            self.image = b""
        elif self.image:
            self._replace(self.image)  # to learn before the game, not after, if it can't be done
            self.image = frame
            return
        self._replace(envelope.seal(Save().pack(), 0))

    def store(self, image: bytes) -> None:
        """Write the newest whole frame of a board's memory, if it has one that is new."""
        newest = envelope.Newest([image])
        frame = _frame(newest, image)
        if _save_in(newest) and frame != self._written:
            if _contents(self.path) not in (self._written, None):
                self._keep_aside("other", "was saved by another window")
            self._replace(frame)

    def keep_record(self, game: str, text: str) -> Path:
        """Write the record of a game that is about to be replaced."""
        path = self._unused(f"{self.path.stem}-replaced-{game}", ".toml")
        _write_atomically(path, text.encode())
        return path

    def _replace(self, frame: bytes) -> None:
        _write_atomically(self.path, frame)
        self._written = frame

    def _unused(self, stem: str, suffix: str = "") -> Path:
        names = (f"{stem}-{number}{suffix}" for number in itertools.count(1))
        return next(path for path in map(self.path.with_name, names) if not path.exists())

    def _keep_aside(self, label: str, reason: str) -> None:
        aside = self._unused(f"{self.path.name}.{label}")
        try:
            self.path.rename(aside)
        except OSError as error:
            raise _refusal("move", self.path, error) from error
        print(f"pocketlines: {self.path} {reason}; it is kept as {aside.name}", file=sys.stderr)


def _is_blank(image: bytes) -> bool:
    """Whether it is a board's nvm that has never been written: all ones, or an ESP32's zeros."""
    return len(image) >= envelope.CAPACITY and set(image) in ({0xFF}, {0})


def _save_in(newest: envelope.Newest) -> Save | None:
    try:
        return Save(newest.payload) if newest.state == envelope.WHOLE else None
    except ValueError:
        return None


def _frame(newest: envelope.Newest, image: bytes) -> bytes:
    """One frame that holds it all. An older format's stays as it is, until a game changes it."""
    old = envelope.first_whole(envelope.frames_in([image]))
    if old and old.version < envelope.FORMAT_VERSION:
        return image[old.offset : old.end]
    return envelope.seal(newest.payload, newest.sequence)


def _contents(path: Path) -> bytes | None:
    try:
        if not path.exists():
            return None
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise UserError(f"{path} is not a save file; name another with --save")
        return path.read_bytes()
    except OSError as error:
        raise _refusal("read", path, error) from error


def _write_atomically(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
        try:
            with open(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            os.replace(draft, path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise _refusal("write", path, error) from error


def _refusal(verb: str, path: Path, error: OSError) -> UserError:
    return UserError(f"can't {verb} {path}: {error.strerror}; name another file with --save")
