"""The hint plays until a key is pressed. Its game is not saved."""

from __future__ import annotations

from pocketlines.familiar import note_watched
from pocketlines_boards.handheld import B

from ..draw.layer import KEY
from .game_screen import GameScreen, fresh_seed
from .screen import DRAWING, IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host

_SUGGESTION_MS = 450
_ENDING_MS = 4000


class Demo(GameScreen):
    """Given the seed of the game just played, it plays that one and leads back to it.

    Otherwise it plays game after game, and leads to the title.
    """

    def __init__(self, host: Host, number: int, seed: int | None = None, option: int = 0) -> None:
        super().__init__(host, number)
        self._player = self.view.make_hint()
        self._endless = seed is None
        self._suggested = False
        self._wait_ms = 0
        self.game.start(fresh_seed() if seed is None else seed)
        if seed is not None:  # other deals have a number that is never shown
            note_watched(host.settings, number, seed)
            host.autosave.changed()
        if option:
            self.view.set_option(option)
        self.view.tag(b"DEMO")

    def press(self, key: int) -> None:
        if self._endless:
            self.host.go("title")
        else:
            self.host.go("play", self.number)

    def tick(self, elapsed_ms: int) -> int:
        pace = super().tick(elapsed_ms)
        if pace:
            self.host.keys.idle_ms = 0  # someone is watching, so the panel stays lit
        return pace

    def target_at(self, x: int, y: int) -> int:
        return KEY + B

    def show_thought(self) -> None:
        """The tag goes on saying that this is the demo."""

    def suggest(self, move: int) -> None:
        self.view.suggest(move)
        self._suggested = True
        self._wait_ms = _SUGGESTION_MS

    def rest(self, elapsed_ms: int) -> int:
        game = self.game
        if game.over and not self._endless:
            return IDLE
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
