"""A guided lesson: set positions, in each of which the player makes one move."""

from __future__ import annotations

from pocketlines.fields import LESSONS_OFFERED
from pocketlines_boards.handheld import DIRECTIONS, A

from ...screens.game_screen import GameScreen
from ...screens.screen import DRAWING, IDLE
from .lesson_steps import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...draw.menu import Item
    from ...screens.seams import Host

# Where a step has got to.
_NEW = 0
_ASKED = 1
_MOVED = 2

_LOOK_MS = 1200  # at the move's result, before the card covers some of it


class Lesson(GameScreen):
    """A step is a seed, its moves, and a text before and after the last, which is the player's.

    The lesson leads on to a new game if it was given one's seed, and else to the title.
    """

    def __init__(self, host: Host, number: int, seed: int | None = None, option: int = 0) -> None:
        super().__init__(host, number)
        self._seed = seed
        self._option = option
        self._stage = _NEW
        self._wait_ms = 0
        host.settings[LESSONS_OFFERED] |= 1 << number
        host.autosave.changed()
        self._set_out(0)

    def press(self, key: int) -> None:
        view = self.view
        if self._stage != _ASKED:
            self._wait_ms = 0
        elif key & DIRECTIONS:
            view.steer(key)
        elif key != A:
            self._ask()
        elif view.choose() == self._move:
            self.game.play(self._move)
            view.animate()
            self._stage = _MOVED
            self._wait_ms = _LOOK_MS
        else:
            view.refuse()

    def uncover(self) -> None:
        super().uncover()
        if self._stage != _MOVED:
            cursor = self.view.cursor
            self.view.suggest(self._move)
            self.view.point(cursor)
            self.view.steer(0)

    def rest(self, elapsed_ms: int) -> int:
        if self._wait_ms > 0:
            self._wait_ms -= elapsed_ms
        elif self._stage == _NEW:
            self._stage = _ASKED
            self._ask()
        elif self._stage == _MOVED:
            choices: list[Item] = [
                ("Go on", self._go_on),
                ("Try it again", lambda: self._set_out(self._index)),
            ]
            self.host.open("dialog", self._after, choices)
        else:
            return IDLE
        return DRAWING

    def _set_out(self, index: int) -> None:
        self._index = index
        seed, moves, self._before, self._after = STEPS[index]
        self.game.start(seed)
        for move in moves[:-1]:
            self.game.play(move)
        self._move = moves[-1]
        self._stage = _NEW
        self.view.point(self.game.SIDE**2 // 2)
        self.view.tag(bytes(f"{index + 1}of{len(STEPS)}", "utf-8"))
        self.uncover()

    def _ask(self) -> None:
        text = self._before.format(A=self.host.handheld.labels.get(A, "it"))
        self.host.open("dialog", text, [("Try it", None), ("End the lesson", self._leave)])

    def _go_on(self) -> None:
        if self._index + 1 < len(STEPS):
            self._set_out(self._index + 1)
        else:
            self._leave()

    def _leave(self) -> None:
        if self._seed is None:
            self.host.go("title")
        else:
            self.host.go("play", self.number, self._seed, self._option)
