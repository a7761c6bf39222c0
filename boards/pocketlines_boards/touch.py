"""A four-wire resistive touch screen: two plates that a finger presses together."""

from __future__ import annotations

from analogio import AnalogIn
from digitalio import DigitalInOut, Pull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_X_READINGS = (5200, 59000)  # at the display's edges, as Adafruit gives them for its PyPortals
_Y_READINGS = (5800, 57000)
_STEADY = 1500  # two readings that differ by more are of a finger that is still landing
_LIFTED_POLLS = 3  # a contact that breaks for fewer is the same tap


class NoButtons:
    """The `Buttons` of a board that has none."""

    held = 0

    def poll(self) -> int:
        return 0


class Resistive:
    """A `Touch`. Waiting allocates nothing, but a tap takes four small objects: two pins must
    be outputs and then analogue inputs, and CircuitPython has no one object that can be both.
    """

    def __init__(self, xl: Pin, xr: Pin, yd: Pin, yu: Pin, width: int, height: int) -> None:
        self.x = self.y = 0
        self._width = width
        self._height = height
        self._xr = xr
        self._yu = yu
        self._xl = DigitalInOut(xl)
        self._yd = DigitalInOut(yd)
        self._listen()
        self._polls_to_lift = 0 if self._yd.value else _LIFTED_POLLS  # down already is no tap

    def poll(self) -> bool:
        if self._yd.value:
            self._polls_to_lift = max(0, self._polls_to_lift - 1)
            return False
        tapped = not self._polls_to_lift
        if tapped and not self._locate():
            return False
        self._polls_to_lift = _LIFTED_POLLS
        return tapped

    def _listen(self) -> None:
        """Ground one plate and pull the other up, so that it reads low while they touch."""
        self._xl.switch_to_output(False)
        self._yd.switch_to_input(Pull.UP)

    def _locate(self) -> bool:
        # The pins' names are the plates' own, and the display lies across them.
        self._xl.switch_to_input()
        x = _measure(self._yd, self._yu, self._xr)
        y = _measure(self._xl, self._xr, self._yu)
        self._listen()
        self.x = _pixel(x, _X_READINGS, self._width)
        self.y = _pixel(y, _Y_READINGS, self._height)
        return x >= 0 and y >= 0 and not self._yd.value


def _measure(low: DigitalInOut, high_pin: Pin, probe_pin: Pin) -> int:
    """Put the supply across one plate, and read it through the other. -1 if it isn't steady."""
    high = DigitalInOut(high_pin)
    probe = AnalogIn(probe_pin)
    high.switch_to_output(True)
    low.switch_to_output(False)
    first = probe.value
    second = probe.value
    low.switch_to_input()
    high.deinit()
    probe.deinit()
    return (first + second) // 2 if abs(first - second) < _STEADY else -1


def _pixel(reading: int, edges: tuple[int, int], pixels: int) -> int:
    return max(0, min(pixels - 1, (reading - edges[0]) * pixels // (edges[1] - edges[0])))
