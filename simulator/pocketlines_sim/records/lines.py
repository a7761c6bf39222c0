"""Reading the positions and moves of Lines 98."""

from pocketlines.grid import cell_name
from pocketlines.lines.notation import BALLS
from pocketlines.lines.rules import CELLS, DROP, PREVIEW, SIDE, SOURCE_SHIFT, TARGET_MASK, Rules
from pocketlines_sim.errors import UserError
from pocketlines_sim.records.fields import Fields, cells_by_name, quoted

KEYS = ("next",)

_CELLS = cells_by_name(SIDE)
_BALLS = {symbol: ball for ball, symbol in enumerate(BALLS)}


def set_up(game: Rules, fields: Fields) -> None:
    """Set out the record's own position, if it has one."""
    if "board" not in fields:
        fields.refuse_without_board("next")
        return

    cells = fields.board(SIDE, _BALLS, "write nine cells, each `.` or a colour from 1 to 7")
    if not any(cells):
        raise UserError("`board` is empty, so no move exists; put a ball on it")
    if all(cells):
        raise UserError("`board` is full, so no move exists; leave a cell empty")
    game.position[:CELLS] = cells
    for cell, ball in enumerate(cells):
        if ball:
            game.find_lines(cell)
        if game.vanish_count:
            raise UserError(
                f"`board` already holds a line, from {cell_name(cell, SIDE)}; break it up"
            )

    preview = fields.text("next", "334")
    if len(preview) != DROP or not all(_BALLS.get(symbol) for symbol in preview):
        raise UserError(f'`next` is {quoted(preview)}; write three colours from 1 to 7, like "334"')
    game.position[PREVIEW : PREVIEW + DROP] = (_BALLS[symbol] for symbol in preview)


def parse_move(name: str) -> int:
    source, _, target = name.partition("-")
    if source not in _CELLS or target not in _CELLS:
        raise UserError('this is not a move; write two cells from a1 to i9, like "a1-c3"')
    return _CELLS[source] << SOURCE_SHIFT | _CELLS[target]


def refusal(game: Rules, move: int) -> str:
    """Why the rules don't allow a move."""
    source, target = move >> SOURCE_SHIFT, move & TARGET_MASK
    if not game.position[source]:
        return f"there is no ball on {cell_name(source, SIDE)}"
    if game.position[target]:
        return f"there is already a ball on {cell_name(target, SIDE)}"
    return "no path of empty cells leads there"
