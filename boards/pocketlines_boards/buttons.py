"""Buttons behind one of `keypad`'s scanners, which queues presses while Python is busy."""

from __future__ import annotations

import keypad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin

    Scanner = keypad.Keys | keypad.ShiftRegisterKeys

# Longer than a button bounces. `keypad`'s own 20 ms would be half of a cursor's step.
SCAN_SECONDS = 0.01


class ScannedButtons:
    """`keys` says which key each of the scanner's key numbers is, or 0 for none."""

    def __init__(self, scanner: Scanner, keys: Sequence[int]) -> None:
        self.held = 0
        self._scanner = scanner
        self._keys = keys
        self._event = keypad.Event()

    def poll(self) -> int:
        key = self._next_press()
        events = self._scanner.events
        if not key and events.overflowed:
            # A release may be among the lost events, so ask afresh what is down. The answer
            # comes as presses, which are not new ones.
            self.held = 0
            events.clear()
            self._scanner.reset()
            while self._next_press():
                pass
        return key

    def _next_press(self) -> int:
        event = self._event
        while self._scanner.events.get_into(event):
            key = self._keys[event.key_number]
            if key and event.pressed:
                self.held |= key
                return key
            self.held &= ~key
        return 0


def grounding(pins: dict[int, Pin]) -> ScannedButtons:
    """Buttons that each join a pin of their own to ground. `pins` maps keys to pins."""
    scanner = keypad.Keys(
        tuple(pins.values()), value_when_pressed=False, pull=True, interval=SCAN_SECONDS
    )
    return ScannedButtons(scanner, tuple(pins))


def shift_register(clock: Pin, data: Pin, latch: Pin, keys: Sequence[int]) -> ScannedButtons:
    """Buttons that read high from a shift register, which gives them in the order of `keys`."""
    scanner = keypad.ShiftRegisterKeys(
        clock=clock,
        data=data,
        latch=latch,
        key_count=len(keys),
        value_when_pressed=True,
        interval=SCAN_SECONDS,
    )
    return ScannedButtons(scanner, keys)
