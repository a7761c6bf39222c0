"""The `pocketlines` command: finds the subcommand, and turns errors into one line."""

import argparse
import errno
import functools
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from pocketlines import VERSION
from pocketlines_sim import commands
from pocketlines_sim.errors import UserError, warn

# A shell's codes for the two signals.
_INTERRUPTED = 130
_BROKEN_PIPE = 141
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"pocketlines: {message}; see `{self.prog} --help`\n")


@functools.cache
def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pocketlines",
        description="Lines 98 and Cool Line for CircuitPython handhelds. With no command, plays.",
    )
    parser.add_argument("--version", action="version", version=f"pocketlines {VERSION}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        about = module.__doc__ or ""
        command = subparsers.add_parser(found.name, help=about.split("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(command=module)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):  # whose encoding may lack a letter of a path
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(list(sys.argv[1:] if argv is None else argv))
    except UserError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.errno in _CLOSED_PIPE and not error.filename:  # as in `replay | head`
            return _BROKEN_PIPE
        warn(f"{error}; mend that and run the command again")  # a full disk, say
        return 1
    return 0


def _run(words: list[str]) -> None:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    try:
        options = vars(_parser().parse_args(words))
        command = options.pop("command")
        command.run(command.Options(**options))
    finally:
        _flush()


def _flush() -> None:
    try:
        print(end="", flush=True)  # which does nothing if standard output is closed
    except OSError:  # Python would try again at exit, and complain
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
