"""The type for argparse of the coach's amounts: games, cores and effort."""

import argparse
from collections.abc import Callable

from pocketlines_sim.records.fields import quoted


def amount(most: int) -> Callable[[str], int]:
    """Reads a whole number from 1 to `most`."""

    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = 0
        if not 1 <= number <= most:
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} won't do: give a whole number from 1 to {most}"
            )
        return number

    return read
