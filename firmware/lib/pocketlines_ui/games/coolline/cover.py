"""What the menus show and offer of Cool Line."""

from __future__ import annotations

from pocketlines.coolline import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match

    from ...saving.saved_games import Overview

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


def thumbnail(saved: Overview, in_play: Match | None) -> list[int]:
    discs = saved.position or _SAMPLE_DISCS
    green = _SAMPLE_GREEN
    if saved.over:
        green = _left_green(saved, in_play)
    elif saved.position:
        green = int.from_bytes(discs[rules.GREEN_AT : rules.GREEN_AT + 4], "little")
    return [
        (discs[cell] and (discs[cell] & rules.WAY) + 1) + (green >> cell & 1) * _TILES_A_COLOUR
        for cell in range(rules.CELLS)
    ]


def _left_green(saved: Overview, in_play: Match | None) -> int:
    """As the last round left the board. After a Complete, the position itself is all brown."""
    from pocketlines.coolline.rules import Rules
    from pocketlines.match import Match

    if saved.packed:
        game = Rules()
        try:
            saved.packed.resume(Match(game))
        except (ValueError, IndexError):  # it can't be played
            return 0
    else:
        game = in_play.game  # type: ignore[assignment, union-attr]
    return game.was_green | game.fresh_squares
