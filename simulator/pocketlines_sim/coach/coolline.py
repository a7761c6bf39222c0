"""Judging a move of Cool Line by the hint's own measure."""

from pocketlines.coolline.hint import Hint
from pocketlines.coolline.rules import Rules
from pocketlines_sim.games.playing import think

_MUCH_WORSE_POINTS = 1000  # about a third of a Complete


def regret(game: Rules, move: int) -> tuple[int, float]:
    """The hint's move, and how much worse an allowed `move` is: 1.0 or more is much worse."""
    hint = Hint(game)
    best = think(hint)
    if move == best:
        return best, 0.0
    best_worth = hint.worth
    hint.start(1 << move)
    while not hint.step():
        pass
    return best, max(0, best_worth - hint.worth) / _MUCH_WORSE_POINTS
