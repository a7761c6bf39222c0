"""Telling a keyboard's own repeats from presses. It sends both alike, and never a release."""

from __future__ import annotations

from supervisor import ticks_ms

from pocketlines_boards.clock import TICKS_MASK
from pocketlines_boards.handheld import DIRECTIONS, REPEATED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# CircuitPython repeats a USB keyboard's key after 500 ms, and then every 50. Terminals vary.
_SOONEST_FIRST_MS = 200
_SOONEST_FIRST_DIRECTION_MS = 450  # so that quick steps of the cursor never wait
_LATEST_FIRST_MS = 700
_LONGEST_GAP_MS = 70

_UP = 0
_IN_DOUBT = 1
_HELD = 2


class Repeats:
    """A key that comes again when a first repeat would waits a moment, to see if more follow."""

    def __init__(self, typed: Callable[[], int]) -> None:
        self._typed = typed
        self._last = 0
        self._last_ms = 0
        self._state = _UP  # of the last key
        self._next = 0  # a key that was read early

    def poll(self) -> int:
        """The next press, or a key plus `REPEATED`, or 0."""
        key = self._next or self._typed()
        now_ms = ticks_ms()
        gap_ms = (now_ms - self._last_ms) & TICKS_MASK
        self._next = 0
        if key and key == self._last:
            self._last_ms = now_ms
            return self._again(gap_ms)
        if not key and gap_ms <= _LONGEST_GAP_MS:
            return 0
        was_a_press = self._state == _IN_DOUBT
        self._state = _UP
        if was_a_press:
            self._next = key
            return self._last
        if key:
            self._last = key
            self._last_ms = now_ms
        return key

    def _again(self, gap_ms: int) -> int:
        key = self._last
        if self._state != _UP:
            self._state = _HELD
            return key | REPEATED
        soonest_ms = _SOONEST_FIRST_DIRECTION_MS if key & DIRECTIONS else _SOONEST_FIRST_MS
        if soonest_ms <= gap_ms <= _LATEST_FIRST_MS:
            self._state = _IN_DOUBT
            return 0
        return key
