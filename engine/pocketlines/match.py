"""One sitting of a game: its history, and what the score table needs to know of it."""

from __future__ import annotations

import struct

from pocketlines.fields import MATCH_HEADER, OVER, PRACTICE
from pocketlines.history import History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.game import Game
    from pocketlines.save import Slot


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
        self._entered = 0  # the score with which this match stands in the table

    def enter(self, slot: Slot) -> int:
        """Put the score in the table. Returns its place from 1, or 0 if it didn't get in.

        A match that goes on after an undo keeps one entry, its best.
        """
        score = self.game.score
        if self.flags & PRACTICE or score <= self._entered:
            return 0
        place = slot.enter(score, self.game.seed, self.flags, self._entered)
        self._entered = score
        return place

    def pack(self) -> bytes:
        flags = self.flags | (OVER if self.game.over else 0)
        header = struct.pack(MATCH_HEADER, flags, self.game.score, self._entered, self.cursor)
        return header + self.history.pack()

    def unpack(self, data: bytes) -> None:
        flags, _, self._entered, self.cursor = struct.unpack_from(MATCH_HEADER, data)
        self.flags = flags & ~OVER
        self.history.unpack(data, struct.calcsize(MATCH_HEADER))
