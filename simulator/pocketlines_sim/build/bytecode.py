"""Compiling to .mpy with MicroPython's compiler. CircuitPython's differs only in the first byte."""

import functools
import subprocess
import tempfile
from pathlib import Path

from pocketlines_sim.errors import UserError

MARK = b"C"
VERSION = 6
# The major versions of CircuitPython that load it. They compare a file's sub-version, which did
# change in 9.2, only if it has native code (mp_raw_code_load in py/persistentcode.c).
FIRMWARES = (9, 10)

_sources: dict[bytes, str] = {}


@functools.cache
def compiled(code: str, file_name: str) -> bytes:
    """`file_name` is what tracebacks will show."""
    import mpy_cross  # type: ignore[import-untyped]

    # Through files, since Windows would translate the line ends in a pipe.
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_bytes(code.encode())
        process = mpy_cross.run("-s", file_name, "-o", output, source, stderr=subprocess.PIPE)
        complaint = process.communicate()[1].decode(errors="replace")
        if process.returncode:
            cause = " ".join(complaint.replace(str(source), file_name).split("\n")[1:]).strip()
            raise UserError(f"CircuitPython can't compile {file_name}; mend it: {cause}")
        module = MARK + output.read_bytes()[len(MARK) :]
    _sources[module] = code
    return module


def source_of(module: bytes) -> str | None:
    """The text from which this process compiled those very bytes."""
    return _sources.get(module)


def is_loadable(module: bytes) -> bool:
    """Whether those versions of CircuitPython accept the header."""
    return module.startswith(MARK + bytes([VERSION]))
