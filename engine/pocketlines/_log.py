"""Reading a log: what it records is done to the save that it follows, without any game's rules."""

from __future__ import annotations

from . import _words as words
from ._packed import NUMBER_BYTES, Packed, number_at, parse
from .fields import LAST_GAME
from .history import SPACING
from .save import ASSISTED, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._buffers import Image
    from .save import Save

_NO_CURSOR = 0xFF  # off every board, so a match resumes with it in the middle
_MOST_SPANS = 0xFF


class Replay:
    """Applies the log at `start` to a save. The log stops at `end`."""

    def __init__(self, save: Save, image: Image, start: int) -> None:
        self._save = save
        self._take_up()
        last = len(image) - words.WORD_BYTES
        at = start
        while at <= last:
            low = image[at]
            seal = image[at + 1]
            if seal == words.BLANK and low == words.BLANK:
                break
            at += words.WORD_BYTES
            if seal != words.SEALS[seal >> words.SEAL_SHIFT]:  # torn by a power cut
                continue
            word = seal >> words.SEAL_SHIFT << 8 | low
            kind = word // words.OPERANDS
            operand = word % words.OPERANDS
            if kind < words.OPERANDS:
                self._move(kind, operand)
            elif kind < words.SETTING:
                self._word(kind, operand)
            else:
                commit = at + operand
                if commit < len(image) and image[commit] != words.BLANK and operand:
                    self._note(kind, bytes(image[at:commit]))
                at = commit + 1
        self.end = at
        self._put_down()

    def _take_up(self) -> None:
        """The log speaks of the game last played. If that has no match here, it is passed over."""
        slots = self._save.slots
        number = self._save.settings[LAST_GAME]
        self._slot = slots[number] if number < len(slots) else Slot()
        self._begin(self._slot.match)

    def _begin(self, data: bytes) -> None:
        self._match: Packed | None = None
        try:
            self._match = parse(memoryview(data))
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
        if kind == words.UNDO and match.index:
            match.index -= 1
            match.present = b""
        if kind == words.UNDO or kind == words.CURSOR:
            match.cursor = operand
        elif kind == words.FLAGS:
            match.flags |= operand & ASSISTED
        elif kind == words.DROP and match.index >= SPACING and len(match.checkpoints) > 1:
            match.checkpoints.pop(0)
            self._moves[: SPACING * match.move_bytes] = b""
            match.index -= SPACING

    def _note(self, kind: int, body: bytes) -> None:
        match = self._match
        settings = self._save.settings
        if kind == words.SETTING and body[0] < len(settings):
            settings[body[0]] = body[-1]
            if body[0] == LAST_GAME:
                self._put_down()
                self._take_up()
        elif kind == words.MATCH:
            self._begin(body)
        elif not match or len(body) < NUMBER_BYTES:
            pass
        elif kind == words.DEAL:
            match = self._match = Packed(match.position_bytes, match.move_bytes, number_at(body, 0))
            self._moves = match.moves = bytearray()
            match.cursor = _NO_CURSOR
        elif kind == words.ENTRY:
            score = number_at(body, 0)
            self._slot.rank((score, match.seed, match.flags & ASSISTED), match.entered)
            match.entered = score
        elif kind == words.CHECKPOINT and body[0] == len(match.checkpoints) < _MOST_SPANS:
            match.checkpoints.append(body[1:])
