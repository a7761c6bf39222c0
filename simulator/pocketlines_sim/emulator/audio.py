"""`audiocore`, `audioio`, `audiobusio`, `synthio` and `pwmio`, as far as they make steady notes."""

from __future__ import annotations

import math
from array import array

from pocketlines_sim.emulator.machine import Machine, Pin
from pocketlines_sim.emulator.models import SAMD51
from pocketlines_sim.emulator.pins import Peripheral

_FULL_SCALE = 0xFFFF


class RawSample:
    def __init__(
        self, buffer: array[int], *, channel_count: int = 1, sample_rate: int = 8000
    ) -> None:
        if memoryview(buffer).format != "H":
            raise ValueError("the simulator plays only samples of type 'H'")
        self._buffer = buffer
        self.channel_count = channel_count
        self.sample_rate = sample_rate


class _Player(Peripheral):
    """An output that plays by DMA until it is stopped."""

    @property
    def playing(self) -> bool:
        return self._machine.streaming

    def _start(self, hertz: int, level: float, channels: int = 1) -> None:
        self._require_alive()
        self._machine.streaming = True
        self._machine.sound(hertz, level, channels)

    def stop(self) -> None:
        self._require_alive()
        self._machine.streaming = False
        self._machine.sound(0, 0)


class AudioOut(_Player):
    """Takes a looped sample to be one cycle of a wave."""

    _MOST_SAMPLES_A_SECOND = 1_000_000

    def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
        pins = [left_channel, right_channel] if right_channel else [left_channel]
        if not _is_dac(self._machine, left_channel):
            raise ValueError("Invalid left_channel pin")
        if right_channel and right_channel is not self._machine.pins.get("A1"):
            raise ValueError("Invalid right_channel pin")
        self._claim(*pins)
        self._channels = len(pins)

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        if not 1 <= sample.sample_rate <= self._MOST_SAMPLES_A_SECOND:
            raise ValueError(f"sample_rate must be 1-{self._MOST_SAMPLES_A_SECOND}")
        wave = sample._buffer
        level = (max(wave) - min(wave)) / _FULL_SCALE if loop else 0
        hertz = sample.sample_rate * sample.channel_count // len(wave)
        self._start(hertz, level, min(self._channels, sample.channel_count))


def _is_dac(machine: Machine, pin: Pin) -> bool:
    return machine.model.chip is SAMD51 and pin is machine.pins.get("SPEAKER")


class Note:
    def __init__(self, frequency: float, *, amplitude: float = 1.0) -> None:
        self.frequency = frequency
        self.amplitude = amplitude


class Synthesizer:
    """One note at a time, which is heard as it was when `play` was called."""

    def __init__(self, *, sample_rate: int = 11025) -> None:
        self.sample_rate = sample_rate
        self._note = Note(0, amplitude=0)

    def press(self, note: Note) -> None:
        self._note = note


class I2SOut(_Player):
    _AMPLIFIERS_RATES = (8000, 16000, 32000, 44100, 48000)  # a MAX98357's

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        self._claim(bit_clock, word_select, data)
        parts = [self._machine.part_on(pin) for pin in (bit_clock, word_select, data)]
        self._wired = parts == ["i2s_clock", "i2s_word", "i2s_data"]

    def play(self, sample: Synthesizer, *, loop: bool = False) -> None:
        codec = self._machine.codec
        rate = sample.sample_rate
        heard = self._wired and (codec.plays(rate) if codec else rate in self._AMPLIFIERS_RATES)
        self._start(round(sample._note.frequency), sample._note.amplitude if heard else 0)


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
        if pin is self._machine.pins.get(self._machine.model.no_pwm):
            raise ValueError("Invalid pin")
        self._claim(pin)
        if self._machine.codec and self._machine.part_on(pin) == "codec_clock" and duty_cycle:
            self._machine.codec.master_hertz = frequency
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
