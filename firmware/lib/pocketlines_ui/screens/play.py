"""A game being played."""

from __future__ import annotations

from gc import mem_alloc  # type: ignore[attr-defined]

from pocketlines.fields import HINTED, PRACTICE, UNDONE
from pocketlines.match import Match
from pocketlines_boards.handheld import DIRECTIONS, SELECT, A, B

from ..draw.view import NO_MOVE
from ..system import sound
from .game_screen import GameScreen
from .screen import DRAWING, IDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host

_LAST_LOOK_MS = 700  # at the final position, before the game-over card


class Play(GameScreen):
    """Starts the game with a seed, or else continues the saved one."""

    def __init__(self, host: Host, number: int, seed: int | None = None, option: int = 0) -> None:
        super().__init__(host, number)
        self.place = 0  # in the high scores, once the game has ended
        self._ending_ms = 0
        self._heap_before_move = -1
        self.match = Match(self.game)
        host.autosave.take_up(number, self.match)
        if seed is None:
            self.view.point(self.match.cursor)
        else:
            self.begin(seed, option)

    def begin(self, seed: int, option: int = 0) -> None:
        """Give up any game in progress, and start another. An option makes it a practice."""
        if self.game.score:
            self.host.autosave.finish()
        self.game.start(seed)
        if option:
            self.view.set_option(option)
        self.match.begin(PRACTICE if option else 0)
        self.place = 0
        self.view.point(self.match.cursor)
        self.host.autosave.begun()

    def press(self, key: int) -> None:
        view = self.view
        view.tag(b"")
        if self.hint:
            self.hint = None
        elif key == SELECT:
            self.rewind(True)
        elif key & DIRECTIONS:
            view.steer(key)
        elif key == A and not self.game.over:
            self._make(view.choose())
        elif key == A and self._ending_ms:
            pass  # it was meant for the game, which has just ended
        elif key == B and view.holding:
            view.deselect()
        else:
            self.pause()
        self.match.cursor = view.cursor

    def rewind(self, back: bool) -> None:
        """Undo or redo one move."""
        history = self.match.history
        if not (history.undo() if back else history.redo()):
            self.host.sound.play(sound.REFUSE)
            return
        self.place = 0
        self._ending_ms = _LAST_LOOK_MS * self.game.over
        self.match.flags |= UNDONE
        self.host.autosave.moved()
        self.view.jump()

    def suggest(self, move: int) -> None:
        self.view.suggest(move)
        self.view.tag(b"HINT")
        self.match.cursor = self.view.cursor
        self.match.flags |= HINTED
        self.host.autosave.changed()

    def pause(self, index: int = 0) -> None:
        self._ending_ms = 0
        self.view.tag(b"")
        self.view.cursor_frame.hidden = True
        if self.game.over:
            self.place = self.host.autosave.finish() or self.place
        self.host.open("pause", self, index)

    def rest(self, elapsed_ms: int) -> int:
        if self._heap_before_move >= 0:
            self.host.note_move(max(mem_alloc() - self._heap_before_move, 0))
            self._heap_before_move = -1
        if not self._ending_ms:
            return IDLE
        self._ending_ms = max(self._ending_ms - elapsed_ms, 0)
        if not self._ending_ms:
            self.pause()
            self.host.sound.play(sound.GAME_OVER)
        return DRAWING

    def _make(self, move: int) -> None:
        if move == NO_MOVE:
            return
        heap = mem_alloc()
        if not self.match.history.play(move):
            self.view.refuse()
            return
        self._heap_before_move = heap
        self.host.autosave.moved()
        self.view.animate()
        self._ending_ms = _LAST_LOOK_MS * self.game.over
