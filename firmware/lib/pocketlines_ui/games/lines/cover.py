"""What the menus show and offer of Lines 98."""

from __future__ import annotations

from pocketlines.lines import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match

    from ...saving.saved_games import Overview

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


def thumbnail(saved: Overview, in_play: Match | None) -> list[int]:
    return list(saved.position[: rules.CELLS]) or [int(colour) for colour in _SAMPLE]
