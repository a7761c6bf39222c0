"""What is where in Cool Line's sheets of art, and what its colours are called on this panel."""

from __future__ import annotations

from pocketlines.coolline.rules import RED_SHIFT

from ... import panel

# Pieces: the gap, the twelve discs and a disc in mid-turn, on brown and then on green.
DISC_BASE = (1 << RED_SHIFT) - 1  # a disc's code, less its tile
TURNING = 13
ON_GREEN = 14

# Marks, after those that every game has. The last two are for the help's pictures.
ALIGNS = 4
GREENS = 5
ALIGNS_AND_GREENS = 6
STAYS_BROWN = 7
KEEPS = 8  # the move on trial
DRIVES_EAST = 9
DRIVES_NORTH = 10

# Arrows: one for each way, and then this.
DRIVE_END = 4

RED = "the pointer" if panel.MONOCHROME else "red"
GREEN = "lit" if panel.MONOCHROME else "green"
BROWN = "dark" if panel.MONOCHROME else "brown"
TO_GREEN = "light" if panel.MONOCHROME else "green"


def tile(disc: int) -> int:
    """The tile of a disc, or of the gap, on brown."""
    return disc and disc - DISC_BASE
