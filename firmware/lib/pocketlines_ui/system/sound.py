"""Short cues, played a note at a time from the main loop."""

from __future__ import annotations

from pocketlines.fields import VOLUME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.handheld import Speaker

    Cue = tuple[int, ...]  # for each note, its hertz and then its milliseconds

SELECT = (880, 30)
REFUSE = (220, 70, 165, 110)
LINE = (659, 60, 784, 60, 1047, 110)
DRIVE_STEP = (587, 25)
COMPLETE = (523, 80, 659, 80, 784, 80, 1047, 80, 1319, 200)
GAME_OVER = (523, 160, 440, 160, 349, 160, 262, 320)


class Sound:
    def __init__(self, speaker: Speaker | None, settings: bytearray) -> None:
        self._speaker = speaker
        self._settings = settings
        self._cue: Cue = ()
        self._next = 0
        self._note_ms = 0

    def play(self, cue: Cue) -> None:
        """Start a cue, in place of any other, if the volume is up."""
        if self._settings[VOLUME]:
            self._cue = cue
            self._next = self._note_ms = 0

    def tick(self, elapsed_ms: int) -> bool:
        """Returns whether a cue is playing."""
        speaker = self._speaker
        if not (speaker and self._cue):
            return False
        self._note_ms -= elapsed_ms
        if self._note_ms <= 0:
            if self._next == len(self._cue):
                self.stop()
            else:
                speaker.tone(self._cue[self._next], self._settings[VOLUME])
                self._note_ms = self._cue[self._next + 1]
                self._next += 2
        return True

    def stop(self) -> None:
        """Fall silent. Do so before slow work, through which a note would drone on."""
        if self._speaker and self._cue:
            self._speaker.rest()
        self._cue = ()
