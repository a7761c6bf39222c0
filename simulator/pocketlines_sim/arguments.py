"""Types for argparse that several commands share. Letter case and stray spaces are forgiven."""

import argparse
from collections.abc import Callable
from pathlib import Path

from pocketlines.catalogue import NAMES
from pocketlines.game import SEED_COUNT
from pocketlines_sim.build.contents import BOARDS
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.registry import name_meant
from pocketlines_sim.text import quoted, squeezed


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD", help="a TOML file, or - for a pipe")


def add_drive(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one that is plugged in"
    )
    parser.add_argument("--dry-run", action="store_true", help="show the plan and change nothing")


def add_build(parser: argparse.ArgumentParser) -> None:
    """What `install` and `bundle` build: `board`, `panel` and `source`."""
    parser.add_argument(
        "--board",
        type=board_or_file,
        metavar="ID|FILE.py",
        help="one that `pocketlines boards` lists, or a board file of your own",
    )
    parser.add_argument(
        "--panel",
        type=panel,
        metavar="WxH[,mono]",
        help="without --board, the generic board with a display of that size",
    )
    parser.add_argument(
        "--source",
        action="store_true",
        help=".py files in place of .mpy, for a CircuitPython that refuses our bytecode: "
        "larger and slower",
    )


def seed(text: str) -> int:
    return _whole_number(text, 0, SEED_COUNT - 1, "seed")


def count(most: int, noun: str = "valid count") -> Callable[[str], int]:
    """The type of a number from 1 to `most`."""
    return lambda text: _whole_number(text, 1, most, noun)


def game(text: str) -> str:
    if name := name_meant(text):
        return name
    raise argparse.ArgumentTypeError(
        f"there is no game {quoted(text)}: choose from {', '.join(NAMES)}"
    )


def board(text: str) -> str:
    """One of our boards' IDs."""
    if board_id := {known.lower(): known for known in BOARDS}.get(squeezed(text)):
        return board_id
    raise argparse.ArgumentTypeError(
        f"there is no board {quoted(text)}: choose from {', '.join(BOARDS)}"
    )


def board_or_file(text: str) -> str | Path:
    if squeezed(text).endswith(".py"):
        return Path(text.strip())
    try:
        return board(text)
    except argparse.ArgumentTypeError as error:
        others = "for any other, give --panel WxH or --board FILE.py"
        raise argparse.ArgumentTypeError(f"{error}; {others}") from error


def panel(text: str) -> Panel:
    try:
        return Panel.parse(text)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _whole_number(text: str, lowest: int, highest: int, kind: str) -> int:
    try:
        number = int(text)
    except ValueError:
        number = lowest - 1
    if not lowest <= number <= highest:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a {kind}: give a whole number from {lowest} to {highest}"
        )
    return number
