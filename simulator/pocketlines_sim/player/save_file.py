"""The file that stands for a board's save memory. It holds one frame, as an SD card's files do."""

import argparse
import itertools
import os
import sys
import tempfile
from pathlib import Path

import platformdirs

from pocketlines.save.payload import Save
from pocketlines_sim import saves
from pocketlines_sim.errors import UserError

_MOST_BYTES = 1 << 18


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
    files = sorted(path.glob(saves.CARD_FILES)) if os.path.isdir(path) else [path]
    images = [image for image in map(_contents, files) if image is not None]
    if not images:
        raise UserError(f"there is no save at {path}; play a game first, or name one with --save")
    try:
        return saves.read(*images)
    except saves.NewerError as error:
        raise UserError(f"{path} {error}; upgrade to open it") from None
    except saves.UnreadableError as error:
        raise UserError(f"{path} {error}; name another with --save") from None


class SaveFile:
    """Opened for play. What it can't use, or didn't write, it keeps under another name."""

    def __init__(self, path: Path) -> None:
        if path.suffix.lower() == ".toml":
            raise UserError(f"{path} is named like a record; to open one, leave out --save")
        self.path = Path(os.path.realpath(path))  # replacing a link would leave its file behind
        self._written = _contents(self.path)
        if saves.is_drive_file(self._written or b""):
            raise UserError(f"{path} is a board's own save file; name another with --save")
        self.image = b""  # what the board's memory starts with
        try:
            self.image = saves.to_bytes(saves.read(self._written or b""))
        except saves.NewerError as error:
            self._keep_aside("newer", str(error))
        except saves.UnreadableError as error:
            self._keep_aside("damaged", str(error))
        except saves.TooLargeError:
            self._keep_aside("newer", "holds more than a board's save memory can")
        # To learn before the game, not after, if it can't be written.
        self._replace((self.image and self._written) or saves.to_bytes(Save()))

    def store(self, image: bytes) -> None:
        """Write the save in a board's memory, if it is new."""
        frame = saves.to_bytes(saves.read(image))
        if frame not in (self._written, self.image):
            if _contents(self.path) not in (self._written, None):
                self._keep_aside("other", "was saved by another window")
            self._replace(frame)
            self.image = frame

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
