"""The pause menu folded away, so that the board shows while Undo or Redo is repeated."""

from __future__ import annotations

from pocketlines_boards.handheld import DIRECTIONS, DOWN, LEFT, RIGHT, SELECT, UP, A, B

from ..draw.layer import KEY, NOTHING
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host, Sitting


class Rewind(Screen):
    covers = False
    restful = False
    repeating = DIRECTIONS | A | SELECT

    def __init__(self, host: Host, play: Sitting, back: bool) -> None:
        super().__init__(host)
        self._play = play
        play.view.cursor_frame.hidden = True
        self._step(back)

    def press(self, key: int) -> None:
        if key == A:
            self._step(self._back)
        elif key & (LEFT | RIGHT | SELECT):
            self._step(key != RIGHT)
        else:
            self._play.view.tag(b"")
            self.host.close()
            if key & (UP | DOWN):  # as if the menu, which starts with Undo and Redo, had stayed
                self._play.pause((not self._back) + (1 if key == DOWN else -1))

    def target_at(self, x: int, y: int) -> int:
        """The board resumes play, and the tag beside it repeats."""
        return KEY + (A if self._play.view.target_at(x, y) == NOTHING else B)

    def _step(self, back: bool) -> None:
        self._back = back
        self._play.rewind(back)
        self._play.view.tag(b"<UNDO" if back else b"REDO>")
