"""A screen with a game on it. Playing, the demo and the lesson build on this."""

from __future__ import annotations

import os

from pocketlines import catalogue
from pocketlines.game import SEED_COUNT
from pocketlines_ui.screen import DRAWING, IDLE, THINKING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.game import Game
    from pocketlines_ui.app import App
    from pocketlines_ui.view import View

_THINKING_TAGS = (b"?....", b".?...", b"..?..", b"...?.", b"....?")
_STEPS_A_TAG = 6


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(3), "little") % SEED_COUNT


class Table(Screen):
    """`number` is the game's place in the catalogue."""

    restful = False
    view: View

    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        self.number = number
        name = catalogue.NAMES[number]
        self.game: Game = catalogue.part(name, "rules").Rules()
        self.view = catalogue.load(f"pocketlines_ui.{name}.view").Board(self, self.game)
        self.hint = catalogue.part(name, "hint").Hint(self.game)
        self.thinking = 0  # the number of the hint's next step, while it is being worked out

    def think(self) -> None:
        """Start on a hint. `suggest` is called when it is ready."""
        self.hint.start()
        self.thinking = 1

    def suggest(self, move: int) -> None:
        self.view.suggest(move)

    def rest(self, elapsed_ms: int) -> int:
        """Let time pass while the board is still. Returns what `tick` should."""
        return IDLE

    def uncover(self) -> None:
        self.view.restyle()
        self.view.cursor_frame.hidden = False
        self.view.jump()

    def tick(self, elapsed_ms: int) -> int:
        # Keys wait for the board, but never for long: one that is waiting hurries it.
        self.ready = not self.view.tick(elapsed_ms, self.app.keys.waiting > 0)
        if not self.ready:
            return DRAWING
        if not self.thinking:
            return self.rest(elapsed_ms)
        if self.hint.step():
            self.thinking = 0
            self.suggest(self.hint.move)
            return DRAWING
        self.show_thought()
        self.thinking += 1
        return THINKING

    def show_thought(self) -> None:
        self.view.tag(_THINKING_TAGS[self.thinking // _STEPS_A_TAG % len(_THINKING_TAGS)])
