"""One sitting of a game: its history, and what the score table needs to know of it."""

from __future__ import annotations

from .history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


class Match:
    """A game in progress, with all that a save keeps of it."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.history = History(game)
        self.begin()

    def begin(self, flags: int = 0) -> None:
        """Start from the game's present position. `flags` are those of `fields`."""
        self.history.begin()
        self.flags = flags
        self.cursor = self.game.SIDE**2 // 2
        self.entered = 0  # the score with which this match stands in the table
