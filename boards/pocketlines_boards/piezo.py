"""Notes from a piezo on a PWM pin."""

from __future__ import annotations

from pwmio import PWMOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_DUTY_CYCLES = (0, 0x300, 0x900, 0x2000, 0x8000)  # by volume: a narrower pulse is quieter


class Piezo:
    def __init__(self, pin: Pin) -> None:
        self._output = PWMOut(pin, duty_cycle=0, variable_frequency=True)

    def tone(self, hertz: int, volume: int) -> None:
        self._output.frequency = hertz
        self._output.duty_cycle = _DUTY_CYCLES[volume]

    def rest(self) -> None:
        self._output.duty_cycle = 0
