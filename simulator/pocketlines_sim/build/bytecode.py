"""Compiling to .mpy with MicroPython's compiler. CircuitPython's differs only in the first byte."""

import ast
import functools
import re
import subprocess
import tempfile
from pathlib import Path

from pocketlines_sim.build.text import STRING, place_of
from pocketlines_sim.build.trim import trimmed
from pocketlines_sim.errors import UserError

MARK = b"C"
VERSION = 6
# The major versions of CircuitPython that load it. They compare a file's sub-version, which did
# change in 9.2, only if it has native code (mp_raw_code_load in py/persistentcode.c).
FIRMWARES = (9, 10)

_LONGEST_INTERNED = 10  # bytes
_PADDING = "\x1f" * _LONGEST_INTERNED
_PADDING_MARK = r"\x1f"
_STRING_TAG = 5
_LITERAL = re.compile(rf"b?(?:{STRING})")
_WORD = re.compile(r"[a-z_][a-z0-9_-]*")

_sources: dict[bytes, str] = {}


@functools.cache
def compiled(code: str, file_name: str, made_up: frozenset[str] = frozenset()) -> bytes:
    """`code` is as `text.write` gives it. `file_name` is what tracebacks will show.

    If it has been shortened, with some `made_up` names, the result is trimmed.

    The compiler makes a name of each short string, and a board never frees a name. So text is
    padded while it is compiled, and then goes with its module as any longer string does.
    """
    padded = set()

    def pad(literal: re.Match[str]) -> str:
        value = ast.literal_eval(literal[0])
        if not _is_short_text(value):
            return literal[0]
        padded.add(value)
        return repr(value + _PADDING)

    module = _compile(code if _PADDING_MARK in code else _LITERAL.sub(pad, code), file_name)
    for value in sorted(padded):
        module = module.replace(_constant(value + _PADDING), _constant(value))
    if made_up:
        module = trimmed(module, made_up)
    _sources[module] = code
    return module


@functools.cache
def compiled_verbatim(code: str, file_name: str) -> bytes:
    module = _compile(code, file_name)
    _sources[module] = code
    return module


def _is_short_text(value: str | bytes) -> bool:
    """A single character or a word in lower case is likely to be a name already."""
    if isinstance(value, bytes) or not value.isascii() or _WORD.fullmatch(value):
        return False
    return 1 < len(value) <= _LONGEST_INTERNED


def _constant(value: str) -> bytes:
    """A short string as a .mpy file holds it."""
    return bytes([_STRING_TAG, len(value)]) + value.encode() + b"\0"


def _compile(code: str, file_name: str) -> bytes:
    import mpy_cross  # type: ignore[import-untyped]

    # Through files, since Windows would translate the line ends in a pipe.
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_bytes(code.encode())
        process = mpy_cross.run("-s", file_name, "-o", output, source, stderr=subprocess.PIPE)
        complaint = process.communicate()[1].decode(errors="replace")
        if process.returncode:
            line = re.search(r'", line (\d+)', complaint)
            place = "{}, line {}".format(*place_of(file_name, int(line[1]))) if line else file_name
            cause = complaint.strip().rpartition("\n")[2]
            raise UserError(f"{place}: CircuitPython can't compile this; mend it: {cause}")
        return MARK + output.read_bytes()[len(MARK) :]


def source_of(module: bytes) -> str | None:
    """The text from which this process compiled those very bytes."""
    return _sources.get(module)


def is_loadable(module: bytes) -> bool:
    """Whether those versions of CircuitPython accept the header."""
    return module.startswith(MARK + bytes([VERSION]))
