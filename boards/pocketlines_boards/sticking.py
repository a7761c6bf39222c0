"""Explaining a key that sticks. An RP2350's own pull-down can't bring a pin back from high."""

from __future__ import annotations

import time

import displayio
from supervisor import ticks_ms

from pocketlines_boards.clock import TICKS_MASK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from pocketlines_boards.handheld import Buttons

_STUCK_MS = 5000
_WAITING_SECONDS = 0.05
# Five rows of the smallest panel's console, which has 21 columns.
_STUCK = """
{} is stuck down.
On an RP2350, each
key needs a resistor
of 8.2k or less from
its pin to GND."""


class Watched:
    """A `Buttons` that shows the console, once for each key that stays down for long."""

    def __init__(self, buttons: Buttons, names: dict[int, str], display: BusDisplay) -> None:
        while buttons.poll():  # keys that were down before are held, but are no presses
            pass
        self.held = 0
        self._buttons = buttons
        self._names = names
        self._display = display
        self._staying = 0  # the keys that have been down since `_since_ms`
        self._since_ms = 0
        self._explained = 0

    def poll(self) -> int:
        key = self._buttons.poll()
        self.held = self._buttons.held
        self._staying &= self.held
        if not self._staying:
            self._staying = self.held & ~self._explained
            self._since_ms = ticks_ms()
        elif (ticks_ms() - self._since_ms) & TICKS_MASK >= _STUCK_MS:
            self._explain(self._staying & -self._staying)  # the lowest bit
        return key

    def _explain(self, key: int) -> None:
        """Until that key comes up, or another goes down."""
        self._explained |= self._staying
        self._staying = 0
        display = self._display
        scene = display.root_group
        display.root_group = displayio.CIRCUITPYTHON_TERMINAL
        print(_STUCK.format(self._names[key]), end="")
        display.refresh()
        while not self._buttons.poll() and self._buttons.held & key:
            time.sleep(_WAITING_SECONDS)
        display.root_group = scene
        display.refresh()
