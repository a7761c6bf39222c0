"""Sparing the battery, and noticing when it is low."""

from __future__ import annotations

from pocketlines.fields import BRIGHTNESS
from pocketlines_boards.handheld import NO_BATTERY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.handheld import Handheld

AWAKE = 0
DIMMED = 1
DARK = 2

_DIM_MS = 60 * 1000
_DARK_MS = 5 * 60 * 1000
_BRIGHTNESSES = (0.12, 0.3, 0.6, 1.0)  # by the setting
_BATTERY_CHECK_MS = 10 * 1000
_LOW_PERCENT = 10
_RECHARGED_PERCENT = 30


class Power:
    def __init__(self, handheld: Handheld, settings: bytearray) -> None:
        self._handheld = handheld
        self._settings = settings
        self._check_ms = _BATTERY_CHECK_MS
        self._warned = False
        self.enter(AWAKE)

    def state_after(self, idle_ms: int) -> int:
        if idle_ms >= _DARK_MS:
            return DARK
        return DIMMED if idle_ms >= _DIM_MS and self._handheld.dims else AWAKE

    def enter(self, state: int) -> None:
        """Light the panel for a state, as the settings now ask."""
        self.state = state
        if self._handheld.dims:
            awake = _BRIGHTNESSES[self._settings[BRIGHTNESS]]
            lower = self._handheld.dimmed if state == DIMMED else 0.0
            self._handheld.display.brightness = awake if state == AWAKE else lower

    def battery_fell(self, elapsed_ms: int) -> bool:
        """True once each time that the battery runs low."""
        battery = self._handheld.battery
        if not battery:
            return False
        self._check_ms -= elapsed_ms
        if self._check_ms > 0:
            return False
        self._check_ms = _BATTERY_CHECK_MS
        warned = self._warned
        self._warned = (
            NO_BATTERY < battery.percent() <= (_RECHARGED_PERCENT if warned else _LOW_PERCENT)
        )
        return self._warned and not warned
