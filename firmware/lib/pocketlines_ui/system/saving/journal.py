"""Logging each change in blank nvm as it is made, where that needs no erase.

Bytes go one at a time, since a slice would allocate. `pocketlines._log` reads them back.
"""

from __future__ import annotations

from pocketlines import _words as words
from pocketlines._packed import (
    NIBBLE,
    NUMBER_BYTES,
    POSITIONS_DRAWS,
    POSITIONS_SEED,
    SHARED_FIELDS,
)
from pocketlines.envelope import CAPACITY
from pocketlines.fields import HINTED, LAST_GAME, PRACTICE, UNDONE
from pocketlines.history import SPACING

from ...loader import Loan
from .state import NOWHERE, NVM, SAFE, SAVING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match

    from .state import State

_LOW_BYTES = 40  # twenty moves, in which to find a moment of rest for the erase
_IDLE_MS = 1000
# A checkpoint only spares a replay. It waits in case of an undo, and leaves the last room to moves.
_CHECKPOINT_DELAY = 8
_CHECKPOINT_ROOM_BYTES = 200


class Journal:
    """A `Keeper`. A change that it can't log is `_missed`, and calls for a whole frame at once.

    It remembers what the log says of the settings and of the match, to tell what has changed.
    """

    def __init__(self, state: State) -> None:
        self._state = state
        self._settings = state.settings
        self._spans = self._index = self._flags = self._cursor = 0
        self.written(None, NVM, False)

    def status(self) -> bytes:
        return SAVING if self._missed else SAFE

    def take_up(self, match: Match, spans: int, switched: bool) -> None:
        self._follow(match, spans)
        if switched:
            self._setting(LAST_GAME)
        self._missed |= self._room() < _LOW_BYTES  # now is a moment of rest

    def changed(self, match: Match | None) -> None:
        if self._settings != self._logged_settings:
            for place in range(len(self._settings)):
                if self._settings[place] != self._logged_settings[place]:
                    self._setting(place)
        if match and match.flags != self._flags:
            self._flags = match.flags
            self._word(words.FLAGS, match.flags & (UNDONE | HINTED))

    def begun(self, match: Match) -> None:
        if self._spans < 0 or match.flags & PRACTICE:
            with Loan():
                from pocketlines._stowing import stow

                packed = stow(match)
                packed.present = b""
                self._note(words.MATCH, packed.to_bytes())
            self._follow(match, 1)
        else:
            self._note(words.DEAL, match.game.seed.to_bytes(NUMBER_BYTES, "little"))
            self._follow(match, 0)

    def moved(self, match: Match) -> None:
        self.changed(match)
        history = match.history
        index = history.index
        self._missed |= self._spans < 0
        if index == self._index - 1:
            self._word(words.UNDO, match.cursor)
            self._cursor = match.cursor
        else:
            if index <= self._index:
                self._word(words.DROP, 0)
                self._spans -= 1
            move = history.move(index - 1)
            self._cursor = move & 0xFF
            self._missed |= move >> 8 >= words.OPERANDS
            self._word(move >> 8, self._cursor)
            if index == history.length:  # any other future has gone, and its checkpoints
                self._spans = min(self._spans, (index - 1) // SPACING + 1)
        self._index = index
        wanted = max(self._spans, 1) * SPACING + _CHECKPOINT_DELAY
        if index >= wanted and self._room() >= _CHECKPOINT_ROOM_BYTES:
            self._checkpoint(history.checkpoints[self._spans])

    def finish(self, match: Match, place: int) -> int:
        if place:
            self._note(words.ENTRY, match.entered.to_bytes(NUMBER_BYTES, "little"))
        if not self._missed:
            self._state.scores = None
        return self.due(0, _IDLE_MS, True)

    def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> int:
        filling = self._state.opened and self._room() < _LOW_BYTES
        return NVM if self._missed or (filling and idle_ms >= _IDLE_MS) else NOWHERE

    def flush(self, match: Match | None) -> bool:
        self.changed(match)
        if match and match.cursor != self._cursor:
            self._cursor = match.cursor
            self._word(words.CURSOR, match.cursor)
        return self.due(0, _IDLE_MS, True) == NVM

    def written(self, match: Match | None, where: int, erased: bool) -> None:
        self._missed = False
        self._logged_settings = bytearray(self._settings)
        if match:
            self._follow(match, match.history.length // SPACING + 1)

    def _follow(self, match: Match, spans: int) -> None:
        """The log has this match, with so many checkpoints: -1 if it has none of this game."""
        self._spans = spans
        self._index = match.history.index
        self._flags = match.flags
        self._cursor = match.cursor

    def _setting(self, place: int) -> None:
        self._logged_settings[place] = value = self._settings[place]
        if self._word(words.SETTING, 2):
            self._byte(place)
            self._byte(value)
            self._byte(words.COMMIT)

    def _checkpoint(self, position: bytearray) -> None:
        """As `_packed.squeeze`, which allocates."""
        size = len(position)
        small = 0
        while small < size + SHARED_FIELDS and position[small] <= NIBBLE:
            small += 1
        half = small // 4 * 2
        if self._word(words.CHECKPOINT, 1 + size - half - NUMBER_BYTES):
            self._byte(self._spans)
            for at in range(half):
                self._byte(position[at] | position[half + at] << 4)
            for at in range(2 * half, size):
                if not POSITIONS_SEED <= at - size < POSITIONS_DRAWS:
                    self._byte(position[at])
            self._byte(words.COMMIT)
            self._spans += 1

    def _note(self, kind: int, body: bytes) -> None:
        if self._word(kind, len(body)):
            for byte in body:
                self._byte(byte)
            self._byte(words.COMMIT)

    def _word(self, kind: int, operand: int) -> bool:
        """Log a word, if there is room for it and for the note that it may begin."""
        size = words.WORD_BYTES + (operand + 1 if kind >= words.SETTING else 0)
        self._missed |= operand >= words.OPERANDS or size > self._room()
        if self._missed:
            return False
        if not self._state.opened:
            self._state.opened = True
            for byte in words.OPENING:
                self._byte(byte)
        word = kind * words.OPERANDS + operand
        self._byte(word & 0xFF)
        self._byte(words.SEALS[word >> 8])
        return True

    def _byte(self, byte: int) -> None:
        self._state.nvm[self._state.end] = byte
        self._state.end += 1

    def _room(self) -> int:
        return CAPACITY - self._state.end - len(words.OPENING)
