"""What the menus show and offer of Cool Line."""

from __future__ import annotations

from pocketlines.coolline import rules

SIDE = rules.SIDE
OPTION = ("Drive limit", rules.STANDARD_LIMIT, rules.HIGHEST_LIMIT)
LESSON = "lesson"
PUZZLES = "puzzles"

_TILES_A_COLOUR = 5  # the gap and a disc facing each way, on brown and then on green

# A sample position: its discs, and its green squares.
_SAMPLE_DISCS = (
     9,  6, 14,  5, 11,
    12,  7,  9, 10,  4,
     5, 15,  0,  6, 13,
     8, 13,  5, 11, 14,
     7, 12, 10,  4,  9,
)  # fmt: skip
_SAMPLE_GREEN = 0b00011_00011_00010_01110_11000


def thumbnail(position: bytes) -> list[int]:
    """A tile of the small sheet for each cell: of a position, or with none, of a sample."""
    discs = position or _SAMPLE_DISCS
    green = _SAMPLE_GREEN
    if position:
        green = int.from_bytes(position[rules.GREEN_AT : rules.GREEN_AT + 4], "little")
    return [
        (discs[cell] and (discs[cell] & rules.WAY) + 1) + (green >> cell & 1) * _TILES_A_COLOUR
        for cell in range(rules.CELLS)
    ]
