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

# This game's own marks, after those of `draw.view`.
DROPPED = 4
WITHIN_REACH = 5
