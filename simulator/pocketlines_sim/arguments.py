"""Types for argparse that several commands share. Letter case and stray spaces are forgiven."""

import argparse
from collections.abc import Sequence

from pocketlines.catalogue import NAMES
from pocketlines.game import SEED_COUNT
from pocketlines_sim.drive.contents import BOARDS
from pocketlines_sim.records.fields import quoted, squeezed


def seed(text: str) -> int:
    try:
        number = int(text)
    except ValueError:
        number = -1
    if not 0 <= number < SEED_COUNT:
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a seed: give a whole number from 0 to {SEED_COUNT - 1}"
        )
    return number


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
