"""`digitalio` and `analogio`, and what all that holds a pin has in common."""

from enum import Enum
from typing import Self

from pocketlines_sim.emulator.machine import Machine, Pin


class Peripheral:
    """Something that holds pins until `deinit`. Each machine has its own subclasses."""

    _machine: Machine
    _deinited = False

    def _claim(self, *pins: Pin) -> None:
        self._require_free(*pins)
        self._machine.holders.update(dict.fromkeys(pins, self))

    def _require_free(self, *pins: Pin) -> None:
        for count, pin in enumerate(pins):
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin in self._machine.holders or pin in pins[:count]:
                raise ValueError(f"{pin._name} in use")

    def _require_alive(self) -> None:
        if self._deinited:
            raise ValueError("Object has been deinitialized and can no longer be used.")

    def deinit(self) -> None:
        self._deinited = True
        holders = self._machine.holders
        for pin in [pin for pin, holder in holders.items() if holder is self]:
            del holders[pin]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


class Pull(Enum):
    UP = 1
    DOWN = 0


class DigitalInOut(Peripheral):
    def __init__(self, pin: Pin) -> None:
        self._claim(pin)
        self._part = self._machine.part_on(pin)
        self._driven: bool | None = None
        self._pull: Pull | None = None

    def deinit(self) -> None:
        if not self._deinited:
            self._drive(None)
        super().deinit()

    def switch_to_output(self, value: bool = False) -> None:
        self._drive(bool(value))

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._drive(None)
        self._pull = pull

    @property
    def value(self) -> bool:
        self._require_alive()
        if self._driven is not None:
            return self._driven
        level = self._machine.level_of(self._part)
        return self._pull is Pull.UP if level is None else level > 0.5

    @value.setter
    def value(self, value: bool) -> None:
        if self._driven is None:
            raise AttributeError("Cannot set value when direction is input.")
        self._drive(bool(value))

    def _drive(self, value: bool | None) -> None:
        self._require_alive()
        self._driven = value
        self._machine.drive(self._part, value)


class AnalogIn(Peripheral):
    reference_voltage = 3.3
    _FULL_SCALE = 0xFFFF
    _TWELVE_BITS = 0xFFF0

    def __init__(self, pin: Pin) -> None:
        self._claim(pin)
        self._part = self._machine.part_on(pin)

    @property
    def value(self) -> int:
        self._require_alive()
        level = self._machine.level_of(self._part) or 0
        return round(min(level, 1) * self._FULL_SCALE) & self._TWELVE_BITS
