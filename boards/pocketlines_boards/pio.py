"""Notes from an RP2's state machine, for a speaker whose pin can't have PWM."""

from __future__ import annotations

from array import array

from rp2pio import StateMachine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_PROGRAM = (
    0xA022,  # mov x, y
    0xE001,  # set pins, 1
    0x0042,  # jmp x--, here
    0xFF00,  # set pins, 0, and wait 31
)
_CYCLES = 35  # of one pass, and y more. The pin is high for y + 2 of them.
_SET_Y = 0xE040
_SET_LOW = 0xE000
_WIDTHS = (0, 0, 2, 7, 31)  # y, by volume: a narrower pulse is quieter
_SLOWEST_HERTZ = 2500  # the clock's divider has 16 bits


class Pulses:
    def __init__(self, pin: Pin) -> None:
        self._instruction = array("H", [0])
        self._machine = StateMachine(array("H", _PROGRAM), _SLOWEST_HERTZ, first_set_pin=pin)
        self.rest()

    def tone(self, hertz: int, volume: int) -> None:
        width = _WIDTHS[volume]
        self._run(_SET_Y | width)
        self._machine.frequency = max(_SLOWEST_HERTZ, hertz * (_CYCLES + width))
        self._machine.restart()

    def rest(self) -> None:
        self._machine.stop()
        self._run(_SET_LOW)

    def _run(self, instruction: int) -> None:
        self._instruction[0] = instruction
        self._machine.run(self._instruction)
