"""Keys typed on the serial console, or on a USB keyboard, which CircuitPython feeds into it."""

from __future__ import annotations

import sys

from supervisor import runtime

from pocketlines_boards.handheld import DOWN, HINT, LEFT, REDO, RIGHT, SELECT, START, UP, A, B
from pocketlines_boards.repeats import Repeats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.handheld import Buttons

LABELS = {UP: "Arrows", A: "Enter", B: "Esc", START: "P", SELECT: "U", HINT: "H", REDO: "R"}

_CHARACTERS = b"wsad\n zxpu\b\x7fhr"  # `sys.stdin` gives a carriage return as a line feed
_KEYS = (UP, DOWN, LEFT, RIGHT, A, A, A, B, START, SELECT, SELECT, SELECT, HINT, REDO)
_ARROWS = (UP, DOWN, RIGHT, LEFT)  # by the letter that ends the sequence, from A
_LETTER_A = 0x41
_LETTER_Z = 0x5A
_TO_LOWER_CASE = 0x20
_LINE_FEED = 0x0A
_ESCAPE = 0x1B
_OPENERS = (0x5B, 0x4F)  # "[" or "O" after an escape begins a sequence
_FIRST_CLOSER = 0x40  # and any character from "@" on ends it

_PLAIN = 0
_ESCAPED = 1
_IN_SEQUENCE = 2


class Console:
    """A `Buttons`, beside any real ones. A typed key is never held: the keyboard repeats it.

    `more` maps further characters to keys. With `joins_line_ends`, two Enters that arrive together
    are one press, since a terminal's CR LF looks just like that.
    """

    def __init__(
        self,
        buttons: Buttons | None = None,
        more: dict[int, int] | None = None,
        joins_line_ends: bool = False,
    ) -> None:
        self.held = 0
        self._joins_line_ends = joins_line_ends
        self._buttons = buttons
        self._keys = dict(zip(_CHARACTERS, _KEYS))
        self._keys.update(more or {})
        self._byte = bytearray(1)
        self._repeats = Repeats(self._typed)
        self._state = _PLAIN
        self._unread = False  # whether `_byte` is still to be looked at

    def poll(self) -> int:
        key = 0
        if self._buttons:
            key = self._buttons.poll()
            self.held = self._buttons.held
        return key or self._repeats.poll()

    def _typed(self) -> int:
        if self._state == _ESCAPED and not runtime.serial_bytes_available:
            self._state = _PLAIN  # a frame has passed, so it was the Esc key itself
            return B
        while self._unread or runtime.serial_bytes_available:
            if not self._unread:
                self._read()
            self._unread = False
            key = self._interpret(self._byte[0])
            ends_line = key == A and self._byte[0] == _LINE_FEED
            if ends_line and self._joins_line_ends and runtime.serial_bytes_available:
                self._unread = self._read() != _LINE_FEED
            if key:
                return key
        return 0

    def _read(self) -> int:
        sys.stdin.readinto(self._byte)  # type: ignore[union-attr]
        return self._byte[0]

    def _interpret(self, character: int) -> int:
        if self._state == _ESCAPED:
            if character in _OPENERS:
                self._state = _IN_SEQUENCE
                return 0
            self._state = _PLAIN
            self._unread = True
            return B
        if self._state == _IN_SEQUENCE:
            if character >= _FIRST_CLOSER:
                self._state = _PLAIN
            arrow = character - _LETTER_A
            return _ARROWS[arrow] if 0 <= arrow < len(_ARROWS) else 0
        if character == _ESCAPE:
            self._state = _ESCAPED
        elif _LETTER_A <= character <= _LETTER_Z:
            character += _TO_LOWER_CASE
        return self._keys.get(character, 0)
