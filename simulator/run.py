"""Run `pocketlines` from a checkout: `python3 simulator/run.py [ARGUMENTS]`.

It first sets up .venv, if that is missing, unfinished, older than pyproject.toml, or made for a
Python that has since been upgraded.
"""

# Any Python 3 must get as far as the message that it is too old.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)

_WINDOWS = sys.platform == "win32"
_VENV = ROOT / ".venv"
_PYTHON = _VENV / ("Scripts/python.exe" if _WINDOWS else "bin/python")
_STAMP = _VENV / "pocketlines-set-up"  # empty while a set-up is under way
_LOG = _VENV / "pocketlines-set-up.log"
_NO_VENV = "this Python has no working venv or pip; install them (apt install python3-venv)"
_INTERRUPTED = 130


def launch(module: str, arguments: list[str], extra: str = "") -> None:
    """Become `python -m module` in .venv, with the project and an `extra` such as "[dev]"."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"pocketlines: this is Python {sys.version.split()[0]}; use 3.11 or later")
    try:
        _set_up(extra)
        os.environ["PATH"] = str(_PYTHON.parent) + os.pathsep + os.environ.get("PATH", "")
        # -P keeps the current folder, which may hold a code.py, off the path.
        command = [str(_PYTHON), "-P", "-m", module, *arguments]
        if _WINDOWS:  # whose exec doesn't replace the process
            sys.exit(subprocess.call(command))
        os.execv(_PYTHON, command)
    except OSError as error:
        sys.exit(f"pocketlines: can't use {_VENV}: {error.strerror}; clone to a folder of yours")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _set_up(extra: str) -> None:
    # An editable install holds absolute paths, so a checkout that has moved is installed again.
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = _STAMP.read_text() if _STAMP.exists() else ""
    if stamp.startswith(wanted) and stamp.endswith(extra) and _can_import("pocketlines_sim"):
        return

    print("pocketlines: setting up .venv, which takes a minute the first time", file=sys.stderr)
    # A .venv that works may be the user's own, so it is added to and never replaced.
    if not _can_import("os"):
        _run([sys.executable, "-m", "venv", "--clear", "--without-pip", str(_VENV)], _NO_VENV)
    _STAMP.write_text("")
    _run([str(_PYTHON), "-m", "ensurepip"], _NO_VENV)
    _run(
        [str(_PYTHON), "-m", "pip", "install", "--no-input", "--editable", "." + extra],
        "pip could not install the dependencies; check the network and try again",
    )
    _STAMP.write_text(wanted + extra)


def _can_import(module: str) -> bool:
    """An upgrade of the system's Python leaves .venv's without its packages, or unable to start."""
    command = [str(_PYTHON), "-I", "-P", "-c", f"import {module}"]
    try:
        return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode
    except OSError:
        return False


def _run(command: list[str], failure: str) -> None:
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        _VENV.mkdir(exist_ok=True)
        _LOG.write_bytes(done.stdout + done.stderr)
        sys.exit(f"pocketlines: {failure}. The details are in {_LOG}")


if __name__ == "__main__":
    launch("pocketlines_sim", sys.argv[1:])
