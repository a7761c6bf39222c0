"""`microcontroller.Pin`, `digitalio` and `analogio`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from pocketlines_sim.emulator.machine import Machine


class Pin:
    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"board.{self._name}"


class Peripheral:
    """Something that holds pins until `deinit`. Each machine has its own subclasses."""

    _machine: Machine

    def _claim(self, *pins: Pin) -> None:
        holders = self._machine.holders
        for count, pin in enumerate(pins):
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin in holders or pin in pins[:count]:
                raise ValueError(f"{pin._name} in use")
        holders.update(dict.fromkeys(pins, self))

    def deinit(self) -> None:
        holders = self._machine.holders
        for pin in [pin for pin, holder in holders.items() if holder is self]:
            del holders[pin]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.deinit()


class DigitalInOut(Peripheral):
    """Only outputs are emulated."""

    def __init__(self, pin: Pin) -> None:
        self._claim(pin)
        self.value = False

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value


class AnalogIn(Peripheral):
    reference_voltage = 3.3
    _TWELVE_BITS = 0xFFF0

    def __init__(self, pin: Pin) -> None:
        self._claim(pin)
        self._part = self._machine.part_on(pin)

    @property
    def value(self) -> int:
        machine = self._machine
        volts = machine.battery_volts / machine.model.battery_divider
        readings = {
            "stick_x": machine.stick[0],
            "stick_y": machine.stick[1],
            "battery": min(0xFFFF, round(volts / self.reference_voltage * 0xFFFF)),
        }
        return readings.get(self._part, 0) & self._TWELVE_BITS
