"""The hint plays, game after game, until a key is pressed. Nothing is saved."""

from __future__ import annotations

from .game_screen import GameScreen, fresh_seed
from .screen import DRAWING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host

_SUGGESTION_MS = 450
_ENDING_MS = 4000


class Demo(GameScreen):
    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host, number)
        self._player = self.view.make_hint()
        self._suggested = False
        self._wait_ms = 0
        self.game.start(fresh_seed())
        self.view.tag(b"DEMO")

    def press(self, key: int) -> None:
        self.host.go("title")

    def show_thought(self) -> None:
        """The tag goes on saying that this is the demo."""

    def suggest(self, move: int) -> None:
        self.view.suggest(move)
        self._suggested = True
        self._wait_ms = _SUGGESTION_MS

    def rest(self, elapsed_ms: int) -> int:
        game = self.game
        self._wait_ms -= elapsed_ms
        if self._wait_ms > 0:
            return DRAWING
        self._wait_ms = 0
        if self._suggested:
            self._suggested = False
            game.play(self._player.move)
            self.view.animate()
            if game.over:
                self._wait_ms = _ENDING_MS
        elif game.over:
            game.start(fresh_seed())
            self.view.jump()
        else:
            self.hint = self._player
            self.hint.start()
        return DRAWING
