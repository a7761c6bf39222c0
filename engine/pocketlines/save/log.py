"""The log of changes since a frame, and reading a save back from the two. It needs no game's rules.

A word is `kind * OPERANDS + operand`, which takes 13 bits, in two bytes. The first byte holds the
low eight and is written first. The second is one of `SEALS`.
"""

from __future__ import annotations

from ..fields import ASSISTED, LAST_GAME, RING_FILE_BYTES, SEAL_SHIFT, SEALS, UNDONE
from ..history import SPACING
from .frame import CAPACITY, CHECKSUM_BYTES, ERASE_BYTES, FORMAT_VERSION
from .packed import NUMBER_BYTES, Packed, number_at, parse
from .payload import Save, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .buffers import Image
    from .frame import Frame

OPERANDS = 81

# A kind below OPERANDS is the high byte of a move, and the operand is its low byte. Then:
UNDO = 81  # the operand is the cursor's cell
CURSOR = 82  # likewise
FLAGS = 83  # the match's flags
DROP = 84  # the history has let go of its oldest span
OPEN = 85  # a log's first word

# A note is a word, as many bytes as its operand says, and then COMMIT.
SETTING = 90  # a place, and the values from there on
DEAL = 91  # the seed and the flags
ENTRY = 92  # the score
CHECKPOINT = 93  # the span's number and the squeezed position
MATCH = 94  # a whole new match, where a seed is not enough

WORD_BYTES = 2
BLANK = 0xFF
COMMIT = 0
OPENING = b"\xe5\xd2"  # the bytes of the word OPEN

# A sector of the ring has a tally, the checksum of its frame, and the whole log since that frame.
# The tally is how far the bytes after it fall short of all being blank. So a cut breaks it as it
# does a seal, and the longest log has the highest.
SECTOR_BYTES = 512
TALLY_BYTES = 3
BLANK_TOTAL = (SECTOR_BYTES - TALLY_BYTES) * BLANK
SECTOR_LOG = TALLY_BYTES + CHECKSUM_BYTES
RING_START = 5 * ERASE_BYTES
RING_SECTORS = (RING_FILE_BYTES - RING_START) // ERASE_BYTES

_NO_CURSOR = 0xFF  # off every board, so a match resumes with it in the middle
_MOST_SPANS = 0xFF


def read_save(frame: Frame | None, sector: bytes | bytearray = b"") -> tuple[Save, int]:
    """The save that a frame holds, with the log that follows it and then the one in a sector.

    Also returns where the last of those ends. Nonsense raises ValueError.
    """
    save = Save(frame.payload() if frame else b"")
    end = 0
    if frame:
        stop = min(len(frame.image), frame.offset + CAPACITY)
        end = _Replay(save).run(frame.image, frame.end, stop)
        if frame.version < FORMAT_VERSION:
            from .migration import upgrade

            upgrade(save, frame.version)
    if sector:
        end = _Replay(save).run(sector, SECTOR_LOG, SECTOR_BYTES)
    return save, end


def newest_sector(file: Image, frame: Frame) -> tuple[bytes, int]:
    """The longest whole log of a frame in the file's ring, and its place there. It may be empty."""
    checksum = frame.checksum()
    tallies = []
    for place in range(RING_SECTORS):
        start = RING_START + place * ERASE_BYTES
        head = file[start : start + SECTOR_LOG]
        if head[TALLY_BYTES:] == checksum:
            tallies.append((number_at(head, 0), place))
    for tally, place in sorted(tallies, reverse=True):
        start = RING_START + place * ERASE_BYTES
        sector = bytes(file[start : start + SECTOR_BYTES])
        if tally == BLANK_TOTAL - sum(sector[TALLY_BYTES:]):
            return sector, place
    return b"", frame.sequence % RING_SECTORS  # so that no part of the ring wears first


class _Replay:
    """Does what a log records to a save. The log speaks of the game last played."""

    def __init__(self, save: Save) -> None:
        self._save = save

    def run(self, image: Image, at: int, stop: int) -> int:
        """Returns where the log ends: where it would start, if there is none."""
        if image[at : at + WORD_BYTES] != OPENING:
            return at
        self._take_up()
        last = stop - WORD_BYTES
        while at <= last:
            low = image[at]
            seal = image[at + 1]
            if seal == BLANK and low == BLANK:
                break
            at += WORD_BYTES
            if seal != SEALS[seal >> SEAL_SHIFT]:  # torn by a power cut
                continue
            word = seal >> SEAL_SHIFT << 8 | low
            kind = word // OPERANDS
            operand = word % OPERANDS
            if kind < OPERANDS:
                self._move(kind, operand)
            elif kind < SETTING:
                self._word(kind, operand)
            else:
                commit = at + operand
                if commit < stop and image[commit] != BLANK and operand:
                    self._note(kind, bytes(image[at:commit]))
                at = commit + 1
        self._put_down()
        return at

    def _take_up(self) -> None:
        """If the game has no match here, what is logged of it is passed over."""
        slots = self._save.slots
        number = self._save.settings[LAST_GAME]
        self._slot = slots[number] if number < len(slots) else Slot()
        self._begin(self._slot.match)

    def _begin(self, data: bytes) -> None:
        self._match: Packed | None = None
        try:
            self._match = parse(data)
            self._moves = self._match.moves = bytearray(self._match.moves)
        except (ValueError, IndexError):
            pass

    def _put_down(self) -> None:
        if self._match:
            self._slot.match = self._match.to_bytes()

    def _move(self, high: int, low: int) -> None:
        """As `History.play`: a move that isn't the one to redo ends any other future."""
        match = self._match
        if not match:
            return
        moves = self._moves
        wide = match.move_bytes > 1
        at = match.index * match.move_bytes
        if at < len(moves) and (moves[at] != low or (wide and moves[at + 1] != high)):
            moves[at:] = b""
            match.checkpoints = match.checkpoints[: match.index // SPACING + 1]
        if at == len(moves):
            moves.append(low)
            if wide:
                moves.append(high)
        match.index += 1
        match.cursor = low
        match.present = b""

    def _word(self, kind: int, operand: int) -> None:
        match = self._match
        if not match:
            return
        if kind == UNDO and match.index:
            match.index -= 1
            match.flags |= UNDONE
            match.present = b""
        if kind in (UNDO, CURSOR):
            match.cursor = operand
        elif kind == FLAGS:
            match.flags |= operand & ASSISTED
        elif kind == DROP and match.index >= SPACING and len(match.checkpoints) > 1:
            match.checkpoints.pop(0)
            self._moves[: SPACING * match.move_bytes] = b""
            match.index -= SPACING

    def _note(self, kind: int, body: bytes) -> None:
        match = self._match
        if kind == SETTING:
            self._settings(body[0], body[1:])
        elif kind == MATCH:
            self._begin(body)
        elif not match or len(body) < NUMBER_BYTES:
            pass
        elif kind == DEAL:
            match = self._match = Packed(match.position_bytes, match.move_bytes, number_at(body, 0))
            self._moves = match.moves = bytearray()
            match.cursor = _NO_CURSOR
            match.flags = sum(body[NUMBER_BYTES:]) & ASSISTED  # format 2 has no such byte
        elif kind == ENTRY:
            self._slot.enter_score(match, number_at(body, 0), match.seed)
        elif kind == CHECKPOINT and body[0] == len(match.checkpoints) < _MOST_SPANS:
            match.checkpoints.append(body[1:])

    def _settings(self, place: int, values: bytes) -> None:
        settings = self._save.settings
        game = settings[LAST_GAME]
        if place + len(values) <= len(settings):
            settings[place : place + len(values)] = values
        if settings[LAST_GAME] != game:
            self._put_down()
            self._take_up()
