"""A speaker behind an amplifier that can be switched off."""

from __future__ import annotations

from digitalio import DigitalInOut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from pocketlines_boards.handheld import Speaker


class Amplified:
    """The amplifier is on while `enable` is high, which it is only during a cue."""

    def __init__(self, source: Speaker, enable: Pin) -> None:
        self._source = source
        self._amplifier = DigitalInOut(enable)
        self._amplifier.switch_to_output(False)

    def tone(self, hertz: int, volume: int) -> None:
        self._source.tone(hertz, volume)
        self._amplifier.value = True

    def rest(self) -> None:
        self._amplifier.value = False
        self._source.rest()
