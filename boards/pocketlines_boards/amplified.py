"""Notes from a PWM pin that feeds a speaker's amplifier."""

from __future__ import annotations

from digitalio import DigitalInOut

from pocketlines_boards.piezo import Piezo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Amplified:
    """The amplifier is on while `enable` is high, which it is only during a cue."""

    def __init__(self, pin: Pin, enable: Pin) -> None:
        self._amplifier = DigitalInOut(enable)
        self._amplifier.switch_to_output(False)
        self._pulses = Piezo(pin)

    def tone(self, hertz: int, volume: int) -> None:
        self._pulses.tone(hertz, volume)
        self._amplifier.value = True

    def rest(self) -> None:
        self._amplifier.value = False
        self._pulses.rest()
