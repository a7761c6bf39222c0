"""Notes from a SAMD's DAC: one cycle of a sine wave, looped at the rate that gives the pitch."""

from __future__ import annotations

from array import array

from audiocore import RawSample
from audioio import AudioOut
from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_SINE = (0, 49, 90, 117, 127, 117, 90, 49, 0, -49, -90, -117, -127, -117, -90, -49)
_GAINS = (0, 6, 16, 40, 100)  # by volume, about 8 dB apart
_MIDDLE = 0x8000
_SETTLING_RATE = 250000  # a sample is out before Python can make its next call


class Dac:
    """`right` is a second channel's pin, and `enable` the amplifier's.

    Nothing runs between cues: audio DMA beside the display's has hung a PyGamer.
    """

    def __init__(self, left: Pin, right: Pin | None = None, enable: Pin | None = None) -> None:
        self._channels = channels = 2 if right else 1
        # Unsigned samples are played straight from this buffer, so it can be edited in place.
        self._wave = array("H", [_MIDDLE] * (len(_SINE) * channels))
        self._volume = 0
        self._sample = RawSample(self._wave, channel_count=channels)
        # Of the same length, or `play` would allocate each time and not only the first.
        self._flat = RawSample(self._wave[:], channel_count=channels, sample_rate=_SETTLING_RATE)
        self._amplifier = DigitalInOut(enable) if enable else None
        if self._amplifier:  # first, because the DAC pops as it starts
            self._amplifier.switch_to_output(False)
        self._output = AudioOut(left, right_channel=right)
        self.rest()

    def tone(self, hertz: int, volume: int) -> None:
        if volume != self._volume:
            self._volume = volume
            for at in range(len(self._wave)):
                self._wave[at] = _MIDDLE + _SINE[at // self._channels] * _GAINS[volume]
        self._sample.sample_rate = hertz * len(_SINE)
        self._output.play(self._sample, loop=True)
        if self._amplifier:
            self._amplifier.value = True

    def rest(self) -> None:
        # Stopping in mid-wave would leave the DAC off centre, to click at the next note.
        self._output.play(self._flat, loop=True)
        if self._amplifier:
            self._amplifier.value = False
        self._output.stop()
