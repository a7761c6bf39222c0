"""A battery's charge, judged from its voltage."""

from __future__ import annotations

from analogio import AnalogIn

from pocketlines_boards.handheld import NO_BATTERY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_REFERENCE_MV = 3300
_FULL_MV = 4100
_ABSENT_MV = 2000  # no cell that still powers a board reads lower
_READINGS = 4  # averaged, since one alone is noisy
_FULL_SCALE = 0x10000


class Gauge:
    """`pin` sees the battery's voltage divided by `divider`."""

    def __init__(self, pin: Pin, divider: int, empty_mv: int = 3400) -> None:
        self._input = AnalogIn(pin)
        self._divider = divider
        self._empty_mv = empty_mv
        self._range_mv = _FULL_MV - empty_mv

    def percent(self) -> int:
        total = 0
        for _ in range(_READINGS):
            total += self._input.value
        battery_mv = total // _READINGS * _REFERENCE_MV // _FULL_SCALE * self._divider
        if battery_mv < _ABSENT_MV:
            return NO_BATTERY
        return max(0, min(100, (battery_mv - self._empty_mv) * 100 // self._range_mv))
