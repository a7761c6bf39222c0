"""Cool Line, as the desktop's commands see it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from pocketlines.coolline import notation
from pocketlines.coolline.hint import Hint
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
from pocketlines_sim.art.game import GameArt
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.coolline import advice, solver
from pocketlines_sim.games.coolline.review import review
from pocketlines_sim.games.coolline.tuning import rounds
from pocketlines_sim.games.kit import Kit, Review, State, Tuned, Tuning
from pocketlines_sim.games.record_keys import RecordKeys, cells_by_name
from pocketlines_sim.text import counted
from pocketlines_sim.workers import with_progress

if TYPE_CHECKING:
    from pocketlines.game import Hint as AnyHint

_CELLS = cells_by_name(SIDE)
_DISCS = [red << RED_SHIFT | way for red in (1, 2, 3) for way in range(len(WAYS))]
_SYMBOLS = {disc_name(disc).lower(): disc for disc in (0, *_DISCS)}


class CoolLineKit(Kit[Rules]):
    own_keys = ("limit",)
    puzzle_screen = "puzzle"
    notation = notation

    def new_game(self) -> Rules:
        return Rules()

    def new_hint(self, game: Rules) -> Hint:
        return Hint(game)

    def art(self) -> GameArt:
        from pocketlines_sim.games.coolline import art

        return art

    def set_up(self, game: Rules, keys: RecordKeys) -> None:
        game.position[LIMIT] = keys.number("limit", 1, HIGHEST_LIMIT, default=STANDARD_LIMIT)
        if "board" not in keys:
            return
        cells = keys.board(
            SIDE,
            _SYMBOLS,
            "write five discs, each 1, 2 or 3 and then N, E, S or W, or `..` for the gap",
        )
        if cells.count(0) != 1:
            raise UserError(f"`board` has {cells.count(0)} gaps; write exactly one, as `..`")
        game.position[:CELLS] = cells
        game.position[GAP] = cells.index(0)

    def parse_move(self, name: str) -> int:
        if name not in _CELLS:
            raise UserError('this is not a move; write one cell from a1 to e5, like "d4"')
        return _CELLS[name]

    def refusal(self, game: Rules, move: int) -> str:
        return f"{move_name(move)} is the gap, not a disc"

    def diagram(self, game: Rules, move: int | None = None) -> list[str]:
        discs = [disc_name(disc) for disc in game.position[:CELLS]]
        letters = [f"{letter} " for letter in "abcde"]
        if move is not None:
            discs = [f"[{disc}]" if at == move else f" {disc} " for at, disc in enumerate(discs)]
            letters = [f" {letter} " for letter in letters]
        between = " " if move is None else ""
        return [f"   {between.join(letters)}   green"] + [
            f"{row + 1}  {between.join(discs[row * SIDE : (row + 1) * SIDE])}   {green}"
            for row, green in enumerate(_green_rows(game))
        ]

    def own_state(self, game: Rules) -> State:
        return {
            "drive": game.drive,
            "aligned": game.aligned,
            "greened": game.greened,
            "multiplier": game.multiplier,
            "green": _green_rows(game),
        }

    def happenings(self, game: Rules) -> str:
        if not game.drive:
            return "spent: the red sector faces the edge or the gap"
        terms = f"(drive {game.drive} + aligned {game.aligned}) x greened {game.greened}"
        return terms + (f" x Complete {game.multiplier}" if game.multiplier > 1 else "")

    def advised_move(self, game: Rules) -> int:
        return advice.advised_move(game)

    def plan(self, hint: "AnyHint") -> list[str]:
        assert isinstance(hint, Hint)
        moves = " then ".join(map(move_name, hint.plan[: hint.length]))
        if not hint.points:
            return [f"Plan: {moves}, with no Complete."]
        swept = counted(hint.greened, "square")
        return [f"Plan: {moves}, a Complete that sweeps {swept} for {hint.points} points."]

    def review(self, start: Rules, moves: Sequence[int]) -> Review:
        return review(start, moves)

    def solve(self, start: Rules, effort: int) -> list[int]:
        stages = solver.search(start, effort)
        *_, best = with_progress(stages, solver.STAGES, "round")
        return best

    def tune(self, tuning: Tuning) -> Iterator[Tuned]:
        if tuning.rounds:
            raise UserError("Cool Line's weights are measured in one pass; leave out --rounds")
        return rounds(tuning)


def _green_rows(game: Rules) -> list[str]:
    squares = "".join(".#"[game.green >> cell & 1] for cell in range(CELLS))
    return [squares[row : row + SIDE] for row in range(0, CELLS, SIDE)]


KIT: Kit[Rules] = CoolLineKit()
