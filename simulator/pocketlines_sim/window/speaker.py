"""Plays the emulated speaker's notes on the desktop, if it has an audio device."""

import contextlib
import math
from array import array

import pygame

from pocketlines_sim.hardware.sound import Tone
from pocketlines_sim.window.hush import hushed

_SAMPLES_A_SECOND = 44100
_BUFFER_SAMPLES = 512
_LOOP_SECONDS = 0.05
_FADE_MS = 12  # a note that started or stopped at once would click
_PEAK = 12000  # of 32767


class Speaker:
    def __init__(self) -> None:
        self._waves: dict[int, pygame.mixer.Sound] = {}
        self._channel: pygame.mixer.Channel | None = None
        with hushed(), contextlib.suppress(pygame.error):
            pygame.mixer.init(_SAMPLES_A_SECOND, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)

    def play(self, tone: Tone) -> None:
        if not pygame.mixer.get_init():
            return
        if self._channel:
            self._channel.fadeout(_FADE_MS)
        self._channel = None
        if tone.hertz:
            if tone.hertz not in self._waves:
                self._waves[tone.hertz] = _sine(tone.hertz)
            wave = self._waves[tone.hertz]
            wave.set_volume(math.sqrt(tone.level))  # the quietest would be lost in a room
            self._channel = wave.play(loops=-1, fade_ms=_FADE_MS)


def _sine(hertz: int) -> pygame.mixer.Sound:
    """A whole number of cycles, so that it loops without a seam."""
    cycles = math.ceil(hertz * _LOOP_SECONDS)
    length = round(cycles * _SAMPLES_A_SECOND / hertz)
    wave = (round(_PEAK * math.sin(math.tau * cycles * at / length)) for at in range(length))
    return pygame.mixer.Sound(buffer=array("h", wave))
