"""Lines 98 as records write it."""

from __future__ import annotations

from ..grid import cell_name
from .rules import CELLS, DROP, PREVIEW, SIDE, SOURCE_SHIFT, TARGET_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

BALLS = ".1234567"


def move_name(move: int) -> str:
    return cell_name(move >> SOURCE_SHIFT, SIDE) + "-" + cell_name(move & TARGET_MASK, SIDE)


def position_keys(game: Rules) -> list[tuple[str, str | list[str]]]:
    """The keys of a record that sets out this position in place of the deal."""
    rows = [_balls(game, row, SIDE) for row in range(0, CELLS, SIDE)]
    return [("board", rows), ("next", _balls(game, PREVIEW, DROP))]


def option_keys(game: Rules) -> list[tuple[str, int]]:
    """The keys of a record that change the rules: Lines has none."""
    return []


def _balls(game: Rules, first: int, length: int) -> str:
    return "".join(BALLS[ball] for ball in game.position[first : first + length])
