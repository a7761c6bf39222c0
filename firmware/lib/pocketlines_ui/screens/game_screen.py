"""A screen with a game on it. Playing, the demo and the lesson build on this."""

from __future__ import annotations

import os

from pocketlines.game import SEED_COUNT
from pocketlines_boards.handheld import DIRECTIONS, START, B

from .. import panel
from ..draw.layer import KEY, NOTHING
from ..loader import Loan, load_game
from ..system.keys import DIAGONALS
from .screen import DRAWING, IDLE, THINKING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.game import Hint

    from ..draw.view import View
    from .seams import Host, ViewModule

_SEED_BYTES = 3
_THINKING_TAGS = (b"?..", b".?.", b"..?")
_STEPS_A_TAG = 6


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(_SEED_BYTES), "little") % SEED_COUNT


class GameScreen(Screen):
    """`number` is the game's place in the catalogue."""

    restful = False
    repeating = DIRECTIONS | DIAGONALS
    view: View

    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self.number = number
        module: ViewModule = load_game(number, "view")
        self.view = module.make_view(self.layer, host.settings, host.sound)
        self.view.number = number
        self.game = self.view.game
        self.hint: Hint | None = None  # while it thinks
        self._steps = 0
        if panel.TOUCH:
            button = host.theme.sheet("pause")
            self._button = self.view.beside.grid(button, panel.PAUSE_X, panel.PAUSE_Y)

    def target_at(self, x: int, y: int) -> int:
        cell = self.view.target_at(x, y)
        if cell == NOTHING and self.view.trying:
            return KEY + B
        size = panel.PAUSE_SIZE
        if panel.TOUCH and 0 <= x - panel.PAUSE_X < size and 0 <= y - panel.PAUSE_Y < size:
            return KEY + START
        return cell

    def rest(self, elapsed_ms: int) -> int:
        """Let time pass while the board is still. Returns what `tick` should."""
        return IDLE

    def think(self) -> None:
        """Start the hint. It is in RAM only until `suggest` has its move."""
        self.host.acknowledge()
        with Loan():
            self.hint = self.view.make_hint()
        self.hint.start()

    def suggest(self, move: int) -> None:
        self.view.suggest(move)

    def uncover(self) -> None:
        self.view.tick(0, hurry=True)  # a warning may have cut in on a move's script
        self.view.restyle()
        self.view.cursor_frame.hidden = False
        self.view.jump()

    def tick(self, elapsed_ms: int) -> int:
        if panel.TOUCH and self._button[0] != self.view.trying:  # in a trial it is a cross
            self._button[0] = int(self.view.trying)
        # Keys wait for the board, but never for long: one that is waiting hurries it.
        self.ready = not self.view.tick(elapsed_ms, hurry=self.host.keys.waiting > 0)
        if not self.ready:
            return DRAWING
        if not self.hint:
            return self.rest(elapsed_ms)
        if self.hint.step():
            self.suggest(self.hint.move)
            self.hint = None
            return DRAWING
        self.show_thought()
        return THINKING

    def show_thought(self) -> None:
        self._steps += 1
        self.view.tag(_THINKING_TAGS[self._steps // _STEPS_A_TAG % len(_THINKING_TAGS)])
