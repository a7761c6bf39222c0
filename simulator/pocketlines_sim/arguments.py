"""Types for argparse that several commands share. Letter case and stray spaces are forgiven."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

from pocketlines.catalogue import NAMES
from pocketlines.game import SEED_COUNT
from pocketlines_sim.build.contents import BOARDS
from pocketlines_sim.records.fields import quoted, squeezed


def add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", type=Path, metavar="RECORD", help="a TOML file, or - for a pipe")


def add_drive(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "drive", nargs="?", type=Path, metavar="DRIVE", help="default: the one that is plugged in"
    )
    parser.add_argument("--dry-run", action="store_true", help="show the plan and change nothing")


def seed(text: str) -> int:
    return _whole_number(text, 0, SEED_COUNT - 1, "seed")


def count(most: int) -> Callable[[str], int]:
    """The type of a number from 1 to `most`."""
    return lambda text: _whole_number(text, 1, most, "valid count")


def game(text: str) -> str:
    return _one_of(NAMES, text, "game")


def board(text: str) -> str:
    return _one_of(list(BOARDS), text, "board")


def _one_of(names: Sequence[str], text: str, kind: str) -> str:
    if squeezed(text) not in names:
        raise argparse.ArgumentTypeError(
            f"there is no {kind} {quoted(text)}: choose from {', '.join(names)}"
        )
    return squeezed(text)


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
