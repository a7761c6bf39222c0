"""What a finished game of Cool Line is set beside."""

from __future__ import annotations

from pocketlines.coolline.rules import ALL_GREEN, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.history import History

AVERAGES = (862, 3624, 13140)  # docs/coach.md has the method


def remark(history: History) -> str:
    """The squares that each Complete swept, which is what sets the hint's games apart."""
    game = Rules()
    game.restore(history.checkpoints[0])
    swept = []
    for move in history.made():
        game.apply(move)
        if game.was_green | game.fresh_squares == ALL_GREEN:
            swept.append(str(game.greened))
    return "Squares per Complete:\n" + ", ".join(swept) if swept else "No Completes"
