"""Plays the emulated speaker's notes on the desktop, if it has an audio device."""

import contextlib
import math
import time
from array import array
from collections.abc import Sequence

import pygame

from pocketlines_sim.emulator.sound import Tone
from pocketlines_sim.player.window.desktop import hushed

_SAMPLES_A_SECOND = 44100
_BUFFER_SAMPLES = 512
_PIECE_SECONDS = 0.025  # longer than a frame
_PEAK = 12000  # of 32767
_LINGER_SECONDS = 10  # of silence before the device is let go: an open one keeps a computer awake


class Speaker:
    """A note is a chain of pieces that start and end at zero. One that was cut off would click."""

    def __init__(self) -> None:
        self._pieces: dict[tuple[int, float], pygame.mixer.Sound] = {}
        self._note = (0, 0.0)
        self._needed_until: float | None = None

    def follow(self, tones: Sequence[Tone]) -> None:
        """Call after each frame, with the changes since the last call."""
        if tones:
            self._note = (tones[-1].hertz, tones[-1].level)
        if self._note[0]:
            if self._needed_until is None:
                self._open()
            self._needed_until = time.monotonic() + _LINGER_SECONDS
        elif self._needed_until is not None and time.monotonic() >= self._needed_until:
            self._close()
        if (tones or self._note[0]) and pygame.mixer.get_init():
            if self._note not in self._pieces:
                self._pieces[self._note] = _piece(*self._note)
            pygame.mixer.Channel(0).queue(self._pieces[self._note])  # in place of any that waits

    def _open(self) -> None:
        with hushed(), contextlib.suppress(pygame.error):
            pygame.mixer.init(_SAMPLES_A_SECOND, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)

    def _close(self) -> None:
        self._needed_until = None
        self._pieces.clear()
        pygame.mixer.quit()


def _piece(hertz: int, level: float) -> pygame.mixer.Sound:
    cycles = math.ceil(hertz * _PIECE_SECONDS)
    length = round(cycles * _SAMPLES_A_SECOND / hertz) if hertz else 1
    peak = _PEAK * math.sqrt(level)  # or the quietest level would be lost in a room
    wave = (round(peak * math.sin(math.tau * cycles * at / length)) for at in range(length))
    return pygame.mixer.Sound(buffer=array("h", wave))
