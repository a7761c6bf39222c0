"""`rp2pio`, with the few instructions that it takes to make a steady note."""

import math
from array import array

from pocketlines_sim.emulator.machine import Pin
from pocketlines_sim.emulator.pins import Peripheral

_CLOCK_HERTZ = 150_000_000
_LARGEST_DIVIDER = 0x10000
_DELAY = 0x1F00
_OPERAND = 0x1F
_MOV_X_Y = 0xA022
_JMP_X_DOWN = 0x0040
_SET_PINS = 0xE000
_SET_Y = 0xE040


class StateMachine(Peripheral):
    """Its program is taken to be one cycle of a wave."""

    def __init__(self, program: "array[int]", frequency: int, *, first_set_pin: Pin) -> None:
        self._claim(first_set_pin)
        self._audible = self._machine.part_on(first_set_pin) == "speaker"
        self._program = list(program)
        self._x = self._y = self._pin = self._next = 0
        self._running = True
        self.frequency = frequency

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not _CLOCK_HERTZ / _LARGEST_DIVIDER <= hertz <= _CLOCK_HERTZ:
            raise ValueError("frequency out of range")
        self._frequency = hertz
        self._sound()

    def run(self, instructions: "array[int]") -> None:
        for instruction in instructions:
            self._execute(instruction)

    def restart(self) -> None:
        self._running = True
        self._sound()

    def stop(self) -> None:
        self._running = False
        self._sound()

    def _execute(self, instruction: int) -> int:
        """Returns the cycles that it takes."""
        operation, operand = instruction & ~(_DELAY | _OPERAND), instruction & _OPERAND
        if operation | operand == _MOV_X_Y:
            self._x = self._y
        elif operation == _JMP_X_DOWN:
            self._next = operand if self._x else self._next
            self._x -= 1
        elif operation == _SET_PINS:
            self._pin = operand & 1
        elif operation == _SET_Y:
            self._y = operand
        else:
            raise NotImplementedError(f"the simulator has no PIO instruction {instruction:#06x}")
        return 1 + ((instruction & _DELAY) >> 8)

    def _sound(self) -> None:
        levels: list[int] = []
        self._next = 0
        while self._running and self._next < len(self._program):
            self._next += 1
            cycles = self._execute(self._program[self._next - 1])
            levels += [self._pin] * cycles
        if self._audible:
            fundamental = math.sin(math.pi * sum(levels) / (len(levels) or 1))
            self._machine.sound(self._frequency // (len(levels) or 1), round(fundamental, 4))
