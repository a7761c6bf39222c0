"""`audiocore`, `audioio` and `pwmio`, as far as they make steady notes."""

from __future__ import annotations

import math
from array import array
from typing import NamedTuple

from pocketlines_sim.emulator.models import SAMD51
from pocketlines_sim.emulator.pins import DigitalInOut, Peripheral, Pin

_FULL_SCALE = 0xFFFF


class Tone(NamedTuple):
    """What the speaker does from `at_ms` on. Silence has 0 for `hertz` and `level`."""

    at_ms: float
    hertz: int
    level: float  # of the loudest that it can make
    channels: int = 1


class RawSample:
    def __init__(
        self, buffer: array[int], *, channel_count: int = 1, sample_rate: int = 8000
    ) -> None:
        if memoryview(buffer).format != "H":
            raise ValueError("the simulator plays only samples of type 'H'")
        self._buffer = buffer
        self.channel_count = channel_count
        self.sample_rate = sample_rate


class AudioOut(Peripheral):
    """Takes a looped sample to be one cycle of a wave."""

    _MOST_SAMPLES_A_SECOND = 1_000_000

    def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
        pins = [left_channel, right_channel] if right_channel else [left_channel]
        if self._machine.part_on(left_channel) != "speaker":
            raise ValueError("Invalid left_channel pin")
        if right_channel and right_channel is not self._machine.pins.get("A1"):
            raise ValueError("Invalid right_channel pin")
        self._claim(*pins)
        self._channels = len(pins)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        if not 1 <= sample.sample_rate <= self._MOST_SAMPLES_A_SECOND:
            raise ValueError(f"sample_rate must be 1-{self._MOST_SAMPLES_A_SECOND}")
        wave = sample._buffer
        level = (max(wave) - min(wave)) / _FULL_SCALE if loop and self._amplified() else 0
        hertz = sample.sample_rate * sample.channel_count // len(wave)
        self._machine.sound(hertz, level, min(self._channels, sample.channel_count))

    def _amplified(self) -> bool:
        machine = self._machine
        if "amplifier" not in machine.model.wiring:
            return True
        enable = machine.holder_of("amplifier")
        return isinstance(enable, DigitalInOut) and enable.value


class PWMOut(Peripheral):
    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._audible = self._machine.part_on(pin) == "speaker"
        if self._audible and self._machine.model.chip is SAMD51:
            raise ValueError("Invalid pin")  # the DAC's pin has no timer
        self._claim(pin)
        self._variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError("Invalid variable_frequency")
        if hertz < 1:
            raise ValueError("Invalid frequency")
        self._frequency = hertz
        self._sound()

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        if not 0 <= duty_cycle <= _FULL_SCALE:
            raise ValueError(f"duty_cycle must be 0-{_FULL_SCALE}")
        self._duty_cycle = duty_cycle
        self._sound()

    def _sound(self) -> None:
        if self._audible:
            fundamental = math.sin(math.pi * self._duty_cycle / _FULL_SCALE)
            self._machine.sound(self._frequency, round(fundamental, 4))
