"""The tiles of Lines 98's sheets. Among the pieces, 0 is an empty cell and a colour is its ball."""

from pocketlines.lines.rules import COLOURS

EMPTY = 0
RED = 1
GREEN = 2
BLUE = 3
YELLOW = 4
VIOLET = 5
CYAN = 6
BROWN = 7

# Added to a colour for its other pieces.
SMALL = COLOURS
SELECTED = 2 * COLOURS

WITHIN_REACH = 3 * COLOURS + 1  # an empty cell that the selected ball can go to

# This game's own mark, after those of `draw.view`.
DROPPED = 4
