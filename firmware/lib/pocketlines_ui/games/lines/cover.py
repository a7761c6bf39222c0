"""What the menus show and offer of Lines 98."""

from __future__ import annotations

from pocketlines.lines import rules

SIDE = rules.SIDE
OPTION = None
LESSON = ""
PUZZLES = ""

# A board in mid-game, a colour to a digit.
_SAMPLE = (
    "000000020"
    "010000200"
    "001002000"
    "000100007"
    "500010000"
    "000600300"
    "044440300"
    "000000300"
    "006000005"
)  # fmt: skip


def thumbnail(position: bytes) -> list[int]:
    """A tile of the small sheet for each cell: of a position, or with none, of a sample."""
    return list(position[: rules.CELLS]) if position else [int(colour) for colour in _SAMPLE]
