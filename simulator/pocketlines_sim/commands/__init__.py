"""One module for each command of `pocketlines`, named after it.

A module's docstring is the command's help. It has `add_arguments(parser)` and `run(arguments)`,
and imports anything slow inside `run`.
"""

import argparse
import functools
import importlib
import pkgutil
from typing import NoReturn

from pocketlines import VERSION


def run(words: list[str]) -> None:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    options = vars(_parser().parse_args(words))
    command = options.pop("command")
    command.run(command.Options(**options))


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
    for found in pkgutil.iter_modules(__path__):
        module = importlib.import_module(f"{__name__}.{found.name}")
        about = module.__doc__ or ""
        command = subparsers.add_parser(found.name, help=about.split("\n")[0], description=about)
        module.add_arguments(command)
        command.set_defaults(command=module)
    return parser
