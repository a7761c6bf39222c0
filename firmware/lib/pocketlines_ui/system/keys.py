"""Presses and taps in the order that they came, and the repeats of a held key."""

from __future__ import annotations

from pocketlines_boards.handheld import DIRECTIONS, REPEATED

from .. import panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.handheld import Handheld

# Among the keys that a screen repeats: two held directions then come as one press of both.
DIAGONALS = 1024
# A tap is queued as this, plus its row times the panel's width, plus its column.
TAP = 1024

_QUEUE = 16
_REPEAT_DELAY_MS = 350
_REPEAT_MS = 90
_LONGEST_IDLE_MS = 60 * 60 * 1000  # counting stops here, well short of 30 bits


class Keys:
    """Buttons are read every frame, ready or not, because a stick keeps no queue of its own."""

    def __init__(self, handheld: Handheld) -> None:
        self.waiting = 0
        self.idle_ms = 0  # since the last press or repeat
        self._buttons = handheld.buttons
        self._touch = handheld.touch
        self._queue = [0] * _QUEUE
        self._head = 0
        self._last = 0  # the last key pressed on this screen
        self._held = 0  # that, and the directions pressed just before it, while they stay down
        self._repeat_ms = 0
        self._repeat_waits = False  # at the head of the queue, since it joins only an empty one

    def read(self, elapsed_ms: int, repeating: int) -> None:
        self.idle_ms = 0 if self.waiting else min(self.idle_ms + elapsed_ms, _LONGEST_IDLE_MS)
        self._repeat_ms -= elapsed_ms
        while self.waiting < _QUEUE:
            key = self._buttons.poll()
            if not key:
                break
            if key & REPEATED:
                self._repeat(key & self._last & repeating)
                continue
            self._last = key
            self._held = key | (self._held & DIRECTIONS if key & DIRECTIONS else 0)
            self._add(key, _REPEAT_DELAY_MS)
        if panel.TOUCH and self._touch and self.waiting < _QUEUE and self._touch.poll():
            x = min(self._touch.x // panel.SCALE, panel.WIDTH - 1)
            self._add(TAP + self._touch.y // panel.SCALE * panel.WIDTH + x, 0)

        self._held &= self._buttons.held
        held = self._held & repeating
        if not repeating & DIAGONALS:
            held &= self._last
        if not held:
            self._repeat_ms = _REPEAT_DELAY_MS
        elif self._repeat_ms <= 0:
            self._repeat(held)

    def take(self) -> int:
        """The oldest press, or 0."""
        if not self.waiting:
            return 0
        key = self._queue[self._head]
        self._head = (self._head + 1) % _QUEUE
        self.waiting -= 1
        self._repeat_waits = False
        return key

    def swallow(self) -> None:
        """Drop the oldest press, and don't repeat it."""
        self.take()
        self.let_go()

    def let_go(self) -> None:
        """Keys that are down now say no more until they are pressed again."""
        self._held = self._last = 0
        if self._repeat_waits:
            self.take()

    def _repeat(self, key: int) -> None:
        if key and not self.waiting:
            self._add(key, _REPEAT_MS)
            self._repeat_waits = True

    def _add(self, key: int, repeat_ms: int) -> None:
        self._queue[(self._head + self.waiting) % _QUEUE] = key
        self.waiting += 1
        self._repeat_ms = repeat_ms
        self.idle_ms = 0
