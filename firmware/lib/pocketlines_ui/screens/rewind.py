"""The menu folded away, so that the board shows while Undo or Redo is repeated."""

from __future__ import annotations

from pocketlines_boards.handheld import DIRECTIONS, DOWN, LEFT, REDO, RIGHT, SELECT, UP, A, B

from ..draw.layer import KEY, NOTHING
from . import roles
from .screen import IDLE, THINKING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host, Sitting

_BACK = LEFT | SELECT
_FORTH = RIGHT | REDO


class Rewind(Screen):
    covers = False
    restful = False
    repeating = DIRECTIONS | A | SELECT | REDO

    def __init__(self, host: Host, play: Sitting, back: bool) -> None:
        super().__init__(host)
        self._play = play
        self._role = roles.UNDO if back else roles.REDO  # of the item that was lit in the menu
        play.view.cursor_frame.hidden = True
        self._step(back)

    def press(self, key: int) -> None:
        if key == A:
            self._step(self._back)
        elif key & (_BACK | _FORTH):
            self._step(key & _BACK != 0)
        else:
            self.host.close()
            if key & (UP | DOWN):
                self._play.pause(self._role)

    def tick(self, elapsed_ms: int) -> int:
        return THINKING if self._play.match.history.prepare() else IDLE

    def target_at(self, x: int, y: int) -> int:
        """The board resumes play, and the tag beside it repeats."""
        return KEY + (A if self._play.view.target_at(x, y) == NOTHING else B)

    def _step(self, back: bool) -> None:
        self._back = back
        self._play.rewind(back)
        self._play.view.tag(b"<UNDO" if back else b"REDO>")
