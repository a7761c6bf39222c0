"""Lines 98, as the desktop's commands see it."""

from collections.abc import Iterator, Sequence

from pocketlines.grid import cell_name
from pocketlines.lines import notation
from pocketlines.lines.hint import Hint
from pocketlines.lines.rules import CELLS, DROP, PREVIEW, SIDE, SOURCE_SHIFT, TARGET_MASK, Rules
from pocketlines_sim.art.game import GameArt
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.kit import Kit, Review, State, Tuned, Tuning
from pocketlines_sim.games.lines import greedy
from pocketlines_sim.games.lines.review import review
from pocketlines_sim.games.record_keys import RecordKeys, cells_by_name
from pocketlines_sim.text import quoted

_CELLS = cells_by_name(SIDE)
_BALLS = {symbol: ball for ball, symbol in enumerate(notation.BALLS)}


class LinesKit(Kit[Rules]):
    own_keys = ("next",)
    diagram_key = "1 red, 2 green, 3 blue, 4 yellow, 5 violet, 6 cyan, 7 brown"
    notation = notation

    def new_game(self) -> Rules:
        return Rules()

    def new_hint(self, game: Rules) -> Hint:
        return Hint(game)

    def art(self) -> GameArt:
        from pocketlines_sim.games.lines import art

        return art

    def set_up(self, game: Rules, keys: RecordKeys) -> None:
        if "board" not in keys:
            keys.refuse_without_board("next")
            return

        cells = keys.board(SIDE, _BALLS, "write nine cells, each `.` or a colour from 1 to 7")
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

        preview = keys.text("next", "334")
        if len(preview) != DROP or not all(_BALLS.get(symbol) for symbol in preview):
            raise UserError(
                f'`next` is {quoted(preview)}; write three colours from 1 to 7, like "334"'
            )
        game.position[PREVIEW : PREVIEW + DROP] = (_BALLS[symbol] for symbol in preview)

    def parse_move(self, name: str) -> int:
        source, _, target = name.partition("-")
        if source not in _CELLS or target not in _CELLS:
            raise UserError('this is not a move; write two cells from a1 to i9, like "a1-c3"')
        return _CELLS[source] << SOURCE_SHIFT | _CELLS[target]

    def refusal(self, game: Rules, move: int) -> str:
        source, target = move >> SOURCE_SHIFT, move & TARGET_MASK
        if not game.position[source]:
            return f"there is no ball on {cell_name(source, SIDE)}"
        if game.position[target]:
            return f"there is already a ball on {cell_name(target, SIDE)}"
        return "no path of empty cells leads there"

    def diagram(self, game: Rules, move: int | None = None) -> list[str]:
        cells = [notation.BALLS[ball] for ball in game.position[:CELLS]]
        letters = list("abcdefghi")
        if move is not None:
            ends = move >> SOURCE_SHIFT, move & TARGET_MASK
            cells = [f"[{ball}]" if at in ends else f" {ball} " for at, ball in enumerate(cells)]
            letters = [f" {letter} " for letter in letters]
        between = " " if move is None else ""
        heading = f"   {between.join(letters)}"
        rows = [
            f"{row + 1}  {between.join(cells[row * SIDE : (row + 1) * SIDE])}"
            for row in range(SIDE)
        ]
        preview = "   next " + " ".join(map(str, game.position[PREVIEW : PREVIEW + DROP]))
        # With a move the board is wider, and two of them must fit side by side.
        return [heading + preview, *rows] if move is None else [heading, *rows, preview]

    def own_state(self, game: Rules) -> State:
        return {"dropped": _dropped(game)}

    def happenings(self, game: Rules) -> str:
        parts = [f"drops on {' '.join(_dropped(game))}"] if game.drop_count else []
        if game.vanish_count:
            parts.append(f"{game.vanish_count} balls vanish")
        return ", ".join(parts)

    def gains(self, game: Rules) -> Iterator[tuple[int, int]]:
        return greedy.gains(game)

    def review(self, start: Rules, moves: Sequence[int]) -> Review:
        return review(start, moves)

    def tune(self, tuning: Tuning) -> Iterator[Tuned]:
        try:
            from pocketlines_sim.games.lines.tuning import rounds
        except ModuleNotFoundError as error:
            raise UserError(
                "tuning Lines needs numpy, which isn't installed; "
                "run `pip install numpy`, or install pocketlines with its `tune` extra"
            ) from error
        return rounds(tuning)


def _dropped(game: Rules) -> list[str]:
    return [cell_name(cell, SIDE) for cell in game.dropped[: game.drop_count]]


KIT: Kit[Rules] = LinesKit()
