"""Logging each change as it is made, with no allocation. `pocketlines.save.log` reads it back."""

from __future__ import annotations

import os

from supervisor import runtime

from pocketlines.fields import ASSISTED, PRACTICE, RING_FILE_BYTES, SEALS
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
    from typing import BinaryIO

    from pocketlines.match import Match
    from pocketlines.save.buffers import Writable
    from pocketlines_boards.handheld import Handheld

NO_FRAME = -1
NO_MATCH = -1
MAY_RING = SAVE_FILE_BYTES == RING_FILE_BYTES

_LOW_BYTES = 40  # twenty moves, in which to find a moment of rest for a new frame
# A checkpoint only spares a replay. It waits in case of an undo, and leaves the last room to moves.
_CHECKPOINT_DELAY = 8
_CHECKPOINT_ROOM_BYTES = 120


class Journal:
    """The changes to the `settings` and the `match` since the frame at `offset`.

    Where blank nvm takes bytes without an erase, the log follows that frame. Elsewhere it is a
    sector in RAM, which `write_sector` copies to the drive's file. A change that finds no room is
    `missed`, and calls for a new frame.
    """

    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.appends = MAY_APPEND and handheld.appends
        self.sector = bytearray(0 if self.appends else log.SECTOR_BYTES)
        self.file: BinaryIO | None = None  # the drive's, while it is open for writing
        self.match: Match | None = None
        self.settings = self.logged_settings = bytearray()
        self.offset = NO_FRAME  # in nvm, or from CAPACITY on in the file
        self.sequence = 0  # of that frame
        self.ring_place = 0  # of the last sector written
        self.changes = 0  # so far
        self._spans = self._index = self._flags = self._cursor = 0
        self.restart(CAPACITY, CAPACITY)

    @property
    def writable_file(self) -> BinaryIO | None:
        return None if runtime.usb_connected else self.file

    @property
    def rings(self) -> bool:
        """Whether the log goes to the file."""
        return MAY_RING and not self.appends and self.writable_file is not None

    @property
    def filling(self) -> bool:
        return self.is_full and not self.is_empty

    @property
    def is_full(self) -> bool:
        return self._room() < _LOW_BYTES

    @property
    def is_empty(self) -> bool:
        return self._end == self._start

    def restart(self, start: int, end: int) -> None:
        """All is saved, with a log between these offsets. At CAPACITY, none can be kept."""
        self._start = start
        self._end = end
        self.unsaved = self.missed = False
        self.logged_settings = bytearray(self.settings)
        if self.match:
            self.follow(self.match, self.match.history.length // SPACING + 1)

    def follow(self, match: Match, spans: int) -> None:
        """The save has this match with so many checkpoints, or else NO_MATCH of this game."""
        self.match = match
        self._spans = spans
        self._index = match.history.index
        self._flags = match.flags
        self._cursor = match.cursor

    def miss(self) -> None:
        self.unsaved = self.missed = True

    def changed(self) -> None:
        settings = self.settings
        if settings != self.logged_settings:
            first = 0
            end = len(settings)
            while settings[first] == self.logged_settings[first]:
                first += 1
            while settings[end - 1] == self.logged_settings[end - 1]:
                end -= 1
            self.note_settings(first, end)
        match = self.match
        if match and match.flags != self._flags:
            self._flags = match.flags
            self._word(log.FLAGS, match.flags & ASSISTED)

    def begun(self) -> None:
        match = self.match
        if not match:
            return
        if self._spans == NO_MATCH or match.flags & PRACTICE:
            with Loan():
                from pocketlines.save.packed import pack

                packed = pack(match)
                packed.present = b""
                self._note(log.MATCH, packed.to_bytes())
            self.follow(match, 1)
        else:
            seed = match.game.seed.to_bytes(NUMBER_BYTES, "little")
            self._note(log.DEAL, seed + bytes((match.flags,)))
            self.follow(match, 0)

    def moved(self) -> None:
        match = self.match
        if not match:
            return
        self.changed()
        history = match.history
        index = history.index
        self.missed |= self._spans == NO_MATCH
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
        wanted = max(self._spans, 1) * SPACING + _CHECKPOINT_DELAY
        if index >= wanted and self._room() >= _CHECKPOINT_ROOM_BYTES:
            self._checkpoint(history.checkpoints[self._spans])

    def note_entry(self, score: int) -> None:
        self._note(log.ENTRY, score.to_bytes(NUMBER_BYTES, "little"))

    def note_cursor(self) -> None:
        match = self.match
        if match and match.cursor != self._cursor:
            self._cursor = match.cursor
            self._word(log.CURSOR, match.cursor)

    def note_settings(self, first: int, end: int) -> None:
        """In one note, so that no cut leaves half of a number."""
        fits = self._word(log.SETTING, 1 + end - first)
        if fits:
            self._byte(first)
        for place in range(first, end):
            self.logged_settings[place] = self.settings[place]
            if fits:
                self._byte(self.settings[place])
        if fits:
            self._byte(log.COMMIT)

    if MAY_RING:

        def write_sector(self) -> None:
            """Copy the log to the next place in the ring, which takes one erase."""
            sector = self.sector
            tally = log.BLANK_TOTAL + sector[0] + sector[1] + sector[2] - sum(sector)
            for at in range(log.TALLY_BYTES):
                sector[at] = tally >> 8 * at & 0xFF
            self.ring_place = (self.ring_place + 1) % log.RING_SECTORS
            self.handheld.written_file = file = self.file
            if file:
                file.seek(log.RING_START + self.ring_place * ERASE_BYTES)
                file.write(sector)
                os.sync()
                self.unsaved = False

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

    def _note(self, kind: int, body: bytes) -> None:
        if self._word(kind, len(body)):
            for byte in body:
                self._byte(byte)
            self._byte(log.COMMIT)

    def _word(self, kind: int, operand: int) -> bool:
        """Log a word, if there is room for it and for the note that it may begin."""
        size = log.WORD_BYTES + (operand + 1 if kind >= log.SETTING else 0)
        self.missed |= operand >= log.OPERANDS or size > self._room()
        self.unsaved = self.missed or not self.appends
        self.changes += 1
        if self.missed:
            return False
        if self.is_empty:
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

    def _room(self) -> int:
        return (len(self.sector) or CAPACITY) - self._end - len(log.OPENING)
