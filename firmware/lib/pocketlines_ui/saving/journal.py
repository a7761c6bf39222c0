"""Logging each change as it is made, with no allocation. `pocketlines.save.log` reads it back."""

from __future__ import annotations

import os

from supervisor import runtime

from pocketlines.fields import ASSISTED, LAST_GAME, PRACTICE, RING_FILE_BYTES, SEALS
from pocketlines.grid import ALL
from pocketlines.history import SPACING
from pocketlines.save import log
from pocketlines.save.frame import CAPACITY, ERASE_BYTES
from pocketlines.save.packed import (
    NIBBLE,
    NUMBER_BYTES,
    POSITIONS_DRAWS,
    POSITIONS_SEED,
    SHARED_FIELDS,
)
from pocketlines_boards.installed import MAY_APPEND, SAVE_FILE_BYTES

from ..loader import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Protocol

    from pocketlines.match import Match
    from pocketlines.save.buffers import Writable
    from pocketlines.save.packed import Packed
    from pocketlines_boards.handheld import Handheld

    class Saved(Protocol):
        """A game as it has been read from the save."""

        number: int
        last_game: int
        packed: Packed | None


NO_FRAME = -1
MAY_RING = SAVE_FILE_BYTES == RING_FILE_BYTES
LOW_BYTES = 40  # of room: twenty moves, in which to find a moment of rest for a new frame

_NO_MATCH = -1
# A checkpoint only spares a replay. It waits in case of an undo, and leaves the last room to moves.
_CHECKPOINT_DELAY = 8
_CHECKPOINT_ROOM_BYTES = 120


class Journal:
    """The changes to the `settings` and the `match` since the frame at `offset`.

    Where blank nvm takes bytes without an erase, the log follows that frame. Elsewhere it is a
    sector in RAM, which `write_sector` copies to the drive's file. A change that finds no room is
    `missed`, and calls for a new frame.
    """

    # What the log says of the match, by which a change is told.
    _spans: int
    _index: int
    _flags: int
    _cursor: int

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.appends = MAY_APPEND and handheld.appends
        self.sector = bytearray(0 if self.appends else log.SECTOR_BYTES)
        self.settings = bytearray()
        self.match: Match | None = None
        self.offset = NO_FRAME  # in nvm, or from CAPACITY on in the file
        self.sequence = 0  # of that frame
        self.ring_place = 0  # of the last sector written
        self.has_card = False
        self.backed_up = True
        self.file: BinaryIO | None = None  # the drive's, while it is open for writing
        self.rings = False  # whether the log goes to that file
        self.durable = self.appends  # whether each change is saved as it is made
        self.restart(CAPACITY, CAPACITY)

    def restart(self, start: int, end: int) -> None:
        """All is saved, with a log between these offsets. At CAPACITY, none can be kept."""
        self._start = start
        self._end = end
        self.unsaved = self.missed = False
        self._logged_settings = bytearray(self.settings)
        if self.match:
            self._follow(self.match, self.match.history.length // SPACING + 1)

    def room(self) -> int:
        return (len(self.sector) or CAPACITY) - self._end - len(log.OPENING)

    def is_empty(self) -> bool:
        return self._end == self._start

    def take_up(self, saved: Saved, match: Match) -> None:
        try:
            if not saved.packed:
                raise ValueError
            saved.packed.resume(match)
            self._follow(match, len(saved.packed.checkpoints))
        except (ValueError, IndexError):  # there is no match, or none that can be played
            match.game.start(0)
            match.begin()
            self._follow(match, _NO_MATCH)
        self._logged_settings[LAST_GAME] = saved.last_game
        self.settings[LAST_GAME] = saved.number
        self.changed()
        if self.appends and self.room() < LOW_BYTES:  # now is a moment of rest
            self.unsaved = self.missed = True

    def changed(self, with_cursor: bool = False) -> None:
        settings = self.settings
        logged = self._logged_settings
        if settings != logged:
            first = 0
            end = len(settings)
            while settings[first] == logged[first]:
                first += 1
            while settings[end - 1] == logged[end - 1]:
                end -= 1
            logged[ALL] = settings
            if self._word(log.SETTING, 1 + end - first):  # one note, so no cut leaves half a number
                self._byte(first)
                for place in range(first, end):
                    self._byte(settings[place])
                self._byte(log.COMMIT)
        match = self.match
        if match and match.flags != self._flags:
            self._flags = match.flags
            self._word(log.FLAGS, match.flags & ASSISTED)
        if match and with_cursor and match.cursor != self._cursor:
            self._cursor = match.cursor
            self._word(log.CURSOR, match.cursor)

    def begun(self) -> None:
        match = self.match
        if not match:
            return
        if self._spans == _NO_MATCH or match.flags & PRACTICE:
            with Loan():
                from pocketlines.save.packed import pack

                packed = pack(match)
                packed.present = b""
                self.note(log.MATCH, packed.to_bytes())
            self._follow(match, 1)
        else:
            seed = match.game.seed.to_bytes(NUMBER_BYTES, "little")
            self.note(log.DEAL, seed + bytes((match.flags,)))
            self._follow(match, 0)

    def moved(self) -> None:
        match = self.match
        if not match:
            return
        history = match.history
        index = history.index
        self.missed |= self._spans == _NO_MATCH
        if index == self._index - 1:
            self._cursor = match.cursor
            self._word(log.UNDO, match.cursor)
        else:
            if index <= self._index:
                self._word(log.DROP, 0)
                self._spans -= 1
            move = history.move(index - 1)
            self._cursor = move & 0xFF
            self.missed |= move >> 8 >= log.OPERANDS
            self._word(move >> 8, self._cursor)
            if index == history.length:  # any other future has gone, and its checkpoints
                self._spans = min(self._spans, (index - 1) // SPACING + 1)
        self._index = index
        self.changed()  # after an undo, which brings its own flag, so that no cut parts the two
        wanted = max(self._spans, 1) * SPACING + _CHECKPOINT_DELAY
        if index >= wanted and self.room() >= _CHECKPOINT_ROOM_BYTES:
            self._checkpoint(history.checkpoints[self._spans])

    def note(self, kind: int, body: bytes) -> None:
        if self._word(kind, len(body)):
            for byte in body:
                self._byte(byte)
            self._byte(log.COMMIT)

    if MAY_RING:

        def write_sector(self) -> bool:
            """Copy the log to the next place in the ring, if that saves all. It takes one erase."""
            file = self.file
            in_file = self.offset >= CAPACITY  # a sector is no use if its frame is lost with nvm
            if not (file and self.rings and in_file) or self.missed or runtime.usb_connected:
                return False
            sector = self.sector
            tally = log.BLANK_TOTAL + sector[0] + sector[1] + sector[2] - sum(sector)
            for at in range(log.TALLY_BYTES):
                sector[at] = tally >> 8 * at & 0xFF
            self.ring_place = (self.ring_place + 1) % log.RING_SECTORS
            self.handheld.written_file = file
            file.seek(log.RING_START + self.ring_place * ERASE_BYTES)
            file.write(sector)
            os.sync()
            self.unsaved = False
            return True

    def _follow(self, match: Match, spans: int) -> None:
        """The save has this match with so many checkpoints, or else no match of this game."""
        self.match = match
        self._spans = spans
        self._index = match.history.index
        self._flags = match.flags
        self._cursor = match.cursor

    def _checkpoint(self, position: bytearray) -> None:
        """As `squeeze`, which allocates."""
        size = len(position)
        small = 0
        while small < size + SHARED_FIELDS and position[small] <= NIBBLE:
            small += 1
        half = small // 4 * 2
        if self._word(log.CHECKPOINT, 1 + size - half - NUMBER_BYTES):
            self._byte(self._spans)
            for at in range(half):
                self._byte(position[at] | position[half + at] << 4)
            for at in range(2 * half, size):
                if not POSITIONS_SEED <= at - size < POSITIONS_DRAWS:
                    self._byte(position[at])
            self._byte(log.COMMIT)
            self._spans += 1

    def _word(self, kind: int, operand: int) -> bool:
        """Log a word, if there is room for it and for the note that it may begin."""
        size = log.WORD_BYTES + (operand + 1 if kind >= log.SETTING else 0)
        self.missed |= operand >= log.OPERANDS or size > self.room()
        self.unsaved = self.missed or not self.appends
        self.backed_up = False
        if self.missed:
            return False
        if self.is_empty():
            for byte in log.OPENING:
                self._byte(byte)
        word = kind * log.OPERANDS + operand
        self._byte(word & 0xFF)
        self._byte(SEALS[word >> 8])
        return True

    def _byte(self, byte: int) -> None:
        """One at a time, since a slice would allocate."""
        memory: Writable = self.sector or self.handheld.nvm  # type: ignore[assignment]
        memory[self._end] = byte
        self._end += 1
