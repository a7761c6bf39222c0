"""The 32-bit MicroPython VM, under Node. The first use installs it from the lock file."""

import ast
import atexit
import base64
import functools
import hashlib
import json
import os
import shutil
import subprocess
import tempfile
import threading
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from vm.snapshot import Snapshot

HERE = Path(__file__).parent
STACK_BYTES = 1536  # CircuitPython 9's
SNAPSHOT = None  # among the calls, it asks for one
NO_NODE = "the 32-bit VM needs Node and npm; install them from nodejs.org"

_PACKAGES = HERE / "node_modules"
_LOCK = HERE / "package-lock.json"
_LONGEST_SECONDS = 300
# Or else Node compiles parts of the VM, recompiles them and collects garbage in mid-timing.
_STEADY = ("--no-wasm-lazy-compilation", "--no-liftoff", "--min-semi-space-size=64")
_THRIFTY = ("--single-threaded", "--min-semi-space-size=32")  # which take least CPU in all


class UnavailableError(Exception):
    """The VM can't be had. The message is one line."""


@dataclass
class Outcome:
    """`reports` has a list of values for each name. `error` is an uncaught one's traceback.

    `times_ms` has the time between each pair of calls of `host.mark`.
    """

    console: str
    reports: dict[str, list]
    times_ms: list[float]
    snapshots: list[Snapshot]
    error: str


def present():
    return bool(shutil.which("node") and shutil.which("npm"))


@functools.cache
def install():
    """Returns the VM's module. Several processes can do this at once: the first to finish wins."""
    if not present():
        raise UnavailableError(NO_NODE)
    folder = _PACKAGES / hashlib.sha256(_LOCK.read_bytes()).hexdigest()[:12]
    if not folder.exists():
        _PACKAGES.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_PACKAGES) as scratch:
            for file in (HERE / "package.json", _LOCK):
                shutil.copy(file, scratch)
            command = [shutil.which("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
            if subprocess.run(command, cwd=scratch, capture_output=True).returncode:
                raise UnavailableError(f"npm can't install the VM; run npm ci in {HERE} to see why")
            try:
                os.rename(Path(scratch, "node_modules"), folder)
            except OSError:
                if not folder.exists():
                    raise
    return folder / "@micropython/micropython-webassembly-pyscript/micropython.mjs"


def run(files, calls, stack_bytes=STACK_BYTES, timed=False):
    """Run some sources in turn as `__main__` of a new VM. It collects garbage only between them.

    A call ends early by raising `Halt`. A report is a line of standard error: `(name, value)`.
    """
    encoded = {path: base64.b64encode(data).decode() for path, data in files.items()}
    outcome = _ask(timed, {"files": encoded, "calls": calls, "stack_bytes": stack_bytes})
    reports = defaultdict(list)
    for name, value in map(ast.literal_eval, outcome["reports"]):
        reports[name].append(value)
    console = "".join(line + "\n" for line in outcome["console"])
    snapshots = [Snapshot(outcome["names"], **snapshot) for snapshot in outcome["snapshots"]]
    return Outcome(console, reports, outcome["times_ms"], snapshots, outcome["error"])


def _ask(timed, job):
    host = _host(timed)
    watchdog = threading.Timer(_LONGEST_SECONDS, host.kill)
    watchdog.start()
    try:
        host.stdin.write(json.dumps(job).encode() + b"\n")
        host.stdin.flush()
        outcome = json.loads(host.stdout.readline() or '{"crash": "it ended, or took too long"}')
        assert "crash" not in outcome, f"the VM crashed: {outcome['crash']}"
    except BaseException:
        host.kill()
        _host.cache_clear()
        raise
    finally:
        watchdog.cancel()
    return outcome


@functools.cache
def _host(timed):
    """One Node for all of this process's VMs. It ends when its input does."""
    options, manner = (_STEADY, "timed") if timed else (_THRIFTY, "quick")
    command = ["node", *options, HERE / "host.mjs", install().as_uri(), manner]
    host = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    atexit.register(host.communicate)
    return host
