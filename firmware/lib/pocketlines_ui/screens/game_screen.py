"""A screen with a game on it. Playing, the demo and the lesson build on this."""

from __future__ import annotations

import os

from pocketlines import catalogue
from pocketlines.game import SEED_COUNT

from .screen import DRAWING, THINKING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines.game import Game

    from ..app import App
    from ..draw.view import View

_THINKING_TAGS = (b"?..", b".?.", b"..?")
_STEPS_A_TAG = 6


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(3), "little") % SEED_COUNT


class GameScreen(Screen):
    """`number` is the game's place in the catalogue."""

    restful = False
    view: View

    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        self.number = number
        name = catalogue.NAMES[number]
        self.game: Game = catalogue.part(name, "rules").Rules()
        self.view = catalogue.load(f"pocketlines_ui.games.{name}.view").Board(self, self.game)
        self.hint: Any = None  # a started hint, which is stepped until `suggest` gets its move
        self._steps = 0

    if TYPE_CHECKING:  # each table has those that it needs, so they take no RAM here

        def rest(self, elapsed_ms: int) -> int:
            """Let time pass while the board is still. Returns what `tick` should."""

        def suggest(self, move: int) -> None:
            """The hint has its answer."""

    def uncover(self) -> None:
        self.view.tick(0, True)  # a warning may have cut in on a move's script
        self.view.restyle()
        self.view.cursor_frame.hidden = False
        self.view.jump()

    def tick(self, elapsed_ms: int) -> int:
        # Keys wait for the board, but never for long: one that is waiting hurries it.
        self.ready = not self.view.tick(elapsed_ms, self.app.keys.waiting > 0)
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
