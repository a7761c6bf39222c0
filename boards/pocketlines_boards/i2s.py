"""Notes for an I2S amplifier. Those take only standard sample rates, so `synthio` makes them."""

# The stubs leave `Synthesizer` out of what can be played.
# mypy: disable-error-code="arg-type"

from __future__ import annotations

from audiobusio import I2SOut
from synthio import Note, Synthesizer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_AMPLITUDES = (0.0, 0.02, 0.05, 0.13, 0.33)  # by volume, about 8 dB apart


class I2s:
    """The clock stops between cues, which puts the amplifier to sleep."""

    def __init__(self, clock: Pin, word_select: Pin, data: Pin, rate: int = 16000) -> None:
        self._output = I2SOut(clock, word_select, data)
        self._note = Note(frequency=1, amplitude=0.0)
        self._synthesizer = Synthesizer(sample_rate=rate)
        self._synthesizer.press(self._note)
        self._output.play(self._synthesizer)  # only the first `play` allocates
        self.rest()

    def tone(self, hertz: int, volume: int) -> None:
        self._note.frequency = hertz
        self._note.amplitude = _AMPLITUDES[volume]
        self._output.play(self._synthesizer)  # afresh, as an ESP32 still has the last note queued

    def rest(self) -> None:
        self._output.stop()
