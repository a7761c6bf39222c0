"""Playing out a game of Cool Line: a beam search whose every step is one of the hint's plans."""

import heapq
import sys
from collections.abc import Iterator
from typing import NamedTuple

from pocketlines.coolline.hint import Hint
from pocketlines.coolline.rules import PLAYED, ROUNDS, Rules
from pocketlines.coolline.search import PLAN_SHIFT, Search, first_move
from pocketlines.coolline.weights import OUTLOOK
from pocketlines_sim.games.playing import after, play_out, think


class _Stage(NamedTuple):
    plan_moves: int
    width: int  # how many games go on from each round, at an effort of 1


_EARLY = _Stage(plan_moves=3, width=40)
# With two rounds to go a game is cheap to try, and few can make the last Complete.
_LATE = _Stage(plan_moves=2, width=600)
_LATE_FROM = ROUNDS - 2
_MARGIN_POINTS = 2000
STAGES = ROUNDS + 2  # a game has up to eleven rounds, and so twelve positions


class _Search(Search):
    """With more time than a handheld has, it can miss fewer Completes."""

    MARGIN = 1 << 29
    LIKELY_ALIGNED = 14
    LIKELY_LEFT = 7
    LIKELY_WASTED = FEWEST_LEFT = 0


class _Branch(NamedTuple):
    worth: int
    moves: tuple[int, ...]


def solve(start: Rules, effort: float = 1) -> list[int]:
    """The best moves found from a position to the end. The work grows in step with `effort`."""
    *_, best = search(start, effort)
    return best


def search(start: Rules, effort: float) -> Iterator[list[int]]:
    """`solve` in STAGES: the best moves so far, after each."""
    game = after(start)
    hint = Hint(game)
    hinted = play_out(game, lambda: think(hint))
    best = _Branch(game.score, tuple(hinted))  # so that it never does worse than the hint

    beams: list[list[_Branch]] = [[] for _ in range(STAGES)]  # by the moves made
    beams[0].append(_Branch(0, ()))
    for made, beam in enumerate(beams):
        stage = _LATE if start.position[PLAYED] + made >= _LATE_FROM else _EARLY
        width = round(stage.width * effort)
        # Enough for a few games to fill a beam.
        kept = max(min(stage.width, width), width // (len(beam) or 1))
        planner = _Search(kept, OUTLOOK, OUTLOOK)
        bar = -1
        for branch in heapq.nlargest(width, beam):
            game = after(start, branch.moves)
            if game.over:
                best = max(best, _Branch(game.score, branch.moves))
            for worth, moves in _plans(planner, game, stage.plan_moves, bar):
                beams[made + len(moves)].append(_Branch(worth, (*branch.moves, *moves)))
                if len(beam) > width:  # otherwise there is time to follow up every plan
                    bar = max(bar, worth - _MARGIN_POINTS)
        yield list(best.moves)


def _plans(search: Search, game: Rules, length: int, bar: int) -> Iterator[tuple[int, list[int]]]:
    """The worth and the moves of each plan that a search finds."""
    search.copy_game(game)
    search.start(length, bar)
    search.advance(sys.maxsize)
    for worth, plan in zip(search.promises, search.plans[: search.found], strict=False):
        shifts = range(0, plan.bit_length(), PLAN_SHIFT)
        yield worth, [first_move(plan >> shift) for shift in shifts]
