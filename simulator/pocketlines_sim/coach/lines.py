"""Judging a move of Lines by the hint's own measure."""

from pocketlines.lines.hint import Hint
from pocketlines.lines.rules import Rules
from pocketlines_sim.games.playing import think

CELL = 100  # what the weights give for one more empty cell
_MUCH_WORSE = 2 * CELL


def regret(game: Rules, move: int) -> tuple[int, float]:
    """The hint's move, and how much worse an allowed `move` is: 1.0 or more is much worse."""
    best = think(Hint(game))
    return best, max(0, _worth(game, best) - _worth(game, move)) / _MUCH_WORSE


def _worth(game: Rules, move: int) -> int:
    judge = _Judge(game, move)
    think(judge)
    # The weights compare only boards that are equally full, so the cells freed are added.
    return judge.value + CELL * judge.trial.vanish_count


class _Judge(Hint):
    """A hint whose shortlist is one given move."""

    def __init__(self, game: Rules, move: int) -> None:
        super().__init__(game)
        self.moves[0] = move

    def _sift(self, source: int, colour: int, scores: list[int], targets: list[int]) -> None:
        scores[0] = 0
