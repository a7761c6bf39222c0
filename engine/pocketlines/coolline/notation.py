"""Cool Line as records write it."""

from __future__ import annotations

from ..grid import cell_name
from .rules import CELLS, LIMIT, RED_SHIFT, SIDE, STANDARD_LIMIT, WAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

WAYS = "NESW"


def move_name(move: int) -> str:
    return cell_name(move, SIDE)


def disc_name(disc: int) -> str:
    return str(disc >> RED_SHIFT) + WAYS[disc & WAY] if disc else ".."


def position_keys(game: Rules) -> list[tuple[str, str | list[str]]]:
    """The keys of a record that sets out this position in place of the deal."""
    discs = [disc_name(disc) for disc in game.position[:CELLS]]
    return [("board", [" ".join(discs[row : row + SIDE]) for row in range(0, CELLS, SIDE)])]


def option_keys(game: Rules) -> list[tuple[str, int]]:
    """The keys of a record that change the rules."""
    limit = game.position[LIMIT]
    return [] if limit == STANDARD_LIMIT else [("limit", limit)]
