"""Judging a move of Lines by the hint's own measure."""

from pocketlines.lines.hint import Hint
from pocketlines.lines.rules import Rules

_MUCH_WORSE = 200


def regret(game: Rules, move: int) -> tuple[int, float]:
    """The hint's move, and how much worse an allowed `move` is: 1.0 or more is much worse."""
    hint = Hint(game)
    hint.start()
    while not hint.step():
        pass
    return hint.move, max(0, hint.value_of(hint.move) - hint.value_of(move)) / _MUCH_WORSE
