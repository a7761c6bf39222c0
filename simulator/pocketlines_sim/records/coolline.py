"""Reading the positions and moves of Cool Line."""

from pocketlines.coolline.notation import WAYS, disc_name, move_name
from pocketlines.coolline.rules import (
    CELLS,
    GAP,
    HIGHEST_LIMIT,
    LIMIT,
    RED_SHIFT,
    SIDE,
    STANDARD_LIMIT,
    Rules,
)
from pocketlines_sim.errors import UserError
from pocketlines_sim.records.fields import Fields, cells_by_name

KEYS = ("limit",)

_CELLS = cells_by_name(SIDE)
_DISCS = [red << RED_SHIFT | way for red in (1, 2, 3) for way in range(len(WAYS))]
_SYMBOLS = {disc_name(disc).lower(): disc for disc in (0, *_DISCS)}


def set_up(game: Rules, fields: Fields) -> None:
    """Set the limit, and set out the record's own position if it has one."""
    game.position[LIMIT] = fields.number("limit", 1, HIGHEST_LIMIT, default=STANDARD_LIMIT)
    if "board" not in fields:
        return
    cells = fields.board(
        SIDE,
        _SYMBOLS,
        "write five discs, each 1, 2 or 3 and then N, E, S or W, or `..` for the gap",
    )
    if cells.count(0) != 1:
        raise UserError(f"`board` has {cells.count(0)} gaps; write exactly one, as `..`")
    game.position[:CELLS] = cells
    game.position[GAP] = cells.index(0)


def parse_move(name: str) -> int:
    if name not in _CELLS:
        raise UserError('this is not a move; write one cell from a1 to e5, like "d4"')
    return _CELLS[name]


def refusal(game: Rules, move: int) -> str:
    """Why the rules don't allow a move."""
    return f"{move_name(move)} is the gap, not a disc"
