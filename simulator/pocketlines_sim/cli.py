"""The `pocketlines` command: finds the subcommand, and turns errors into one line."""

import argparse
import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import NoReturn

from pocketlines import VERSION
from pocketlines_sim import commands
from pocketlines_sim.errors import UserError

# A shell's codes for the two signals.
_INTERRUPTED = 130
_BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"pocketlines: {message}; see `{self.prog} --help`\n")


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
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    options = vars(_parser().parse_args(words))
    command = options.pop("command")
    try:
        command.run(command.Options(**options))
        print(end="", flush=True)  # which does nothing if standard output is closed
    except UserError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as in `replay | head`; Python would fail again, flushing at exit
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except OSError as error:  # a full disk, say
        return _fail(f"{error}; mend that and run the command again")
    return 0


def _fail(message: str) -> int:
    print("pocketlines:", *message.splitlines(), file=sys.stderr)
    return 1
