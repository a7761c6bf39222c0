"""The one way to write a file for the user: whole or not at all, and only over its own kind."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim.errors import UserError

_TELLING_BYTES = 1 << 20


@dataclass(frozen=True)
class Kind:
    """`name` is as in "a GIF". `recognises` is given a file's first megabyte."""

    name: str
    recognises: Callable[[bytes], bool]

    @staticmethod
    def starting(name: str, *marks: bytes) -> "Kind":
        return Kind(name, lambda start: start.startswith(marks))


GIF = Kind.starting("a GIF", b"GIF87a", b"GIF89a")
PNG = Kind.starting("a PNG", b"\x89PNG")


def check(path: Path, kind: Kind) -> None:
    """Refuse now, before some long work, what `write` would refuse after it."""
    with _explaining_failures(path):
        if not _is_stream(path):
            tempfile.TemporaryFile(dir=_replaceable(path, kind).parent).close()


def write(path: Path, content: bytes, kind: Kind) -> None:
    """Whatever stops this, the path holds either all that it did or all of `content`."""
    with _explaining_failures(path):
        if _is_stream(path):
            path.write_bytes(content)
            return
        target = _replaceable(path, kind)
        draft = target.with_name(f".pocketlines-{secrets.token_hex(4)}")
        try:
            with open(draft, "xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Whether it is such as /dev/stdout, which holds nothing to lose."""
    return path.is_fifo() or path.is_char_device()


def _replaceable(path: Path, kind: Kind) -> Path:
    """The file itself, since replacing a link would leave its file behind."""
    target = Path(os.path.realpath(path))
    if os.path.lexists(target):
        with open(target, "r+b") as file:  # so that one marked read-only is refused
            start = file.read(_TELLING_BYTES)
        if start and not kind.recognises(start):
            raise UserError(
                f"{path} is not {kind.name}, and writing would destroy it; "
                "give the output another name"
            )
    return target


@contextmanager
def _explaining_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"can't write {path}: {error.strerror}; name a file in a folder that can be written"
        ) from error
