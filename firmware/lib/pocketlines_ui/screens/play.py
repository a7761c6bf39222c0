"""A game being played."""

from __future__ import annotations

from gc import mem_alloc  # type: ignore[attr-defined]

from pocketlines.fields import ASSISTED, HINTED, PRACTICE, UNDONE
from pocketlines.match import Match
from pocketlines_boards.handheld import DIRECTIONS, HINT, REDO, SELECT, A, B

from .. import panel
from ..draw.layer import Layer
from ..draw.view import NO_MOVE
from ..loader import SCREENS, Loan, load
from ..system.sound import GAME_OVER, REFUSE
from . import roles
from .game_screen import GameScreen
from .screen import DRAWING, IDLE, THINKING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host

_LAST_LOOK_MS = 700  # at the final position, during which a late press of A does nothing
_NOT_MEASURING = -1


class Play(GameScreen):
    """The `Sitting` of its menus. Starts the game with a seed, or else continues the saved one."""

    def __init__(self, host: Host, number: int, seed: int | None = None, option: int = 0) -> None:
        super().__init__(host, number)
        self.place = 0  # in its table of scores, once the game has ended
        self.last_role = roles.NONE  # of the item on which the pause menu was left
        self._look_ms = 0
        self._unscored = False
        self._heap_before_move = _NOT_MEASURING
        self.match = Match(self.game)
        host.autosave.take_up(number, self.match)
        if seed is None:
            self.view.point(self.match.cursor)
        else:
            self._begin(seed, option)

    @property
    def option(self) -> int:
        """The changed rule of a practice game, or 0."""
        return self.view.option() if self.match.flags & PRACTICE else 0

    @property
    def assisted(self) -> bool:
        return self.match.flags & ASSISTED != 0

    def deal(self, seed: int) -> None:
        """Start another game under the same rules."""
        self._begin(seed, self.option)

    def press(self, key: int) -> None:
        view = self.view
        if view.trying and not key & (DIRECTIONS | A):
            view.deselect()
            if key & (B | SELECT):  # to drop the trial is all that these meant
                return
        view.tag(b"")
        if self.hint:
            self.hint = None  # any key stops the thinking
        elif key & (SELECT | REDO):
            self.rewind(key == SELECT)
        elif self.game.over:
            pass  # it was meant for the game, which has just ended
        elif key & DIRECTIONS:
            view.steer(key)
        elif key == A:
            self._make(view.choose())
        elif key == HINT:
            self.think()
        elif key == B and view.holding:
            view.deselect()
        else:
            self.pause()
        self.match.cursor = view.cursor

    def rewind(self, back: bool) -> None:
        """Undo or redo one move."""
        history = self.match.history
        if not (history.undo() if back else history.redo()):
            self.host.sound.play(REFUSE)
            return
        self.place = 0
        self.match.flags |= UNDONE
        self.view.jump()
        self._moved()

    def suggest(self, move: int) -> None:
        self.view.suggest(move)
        self.view.tag(b"HINT")
        self.match.cursor = self.view.cursor
        self.match.flags |= HINTED
        self.host.autosave.changed()
        if self.view.explainer:
            self.host.open("own", self.view.explainer, self.number, self, self.hint)

    def remember(self, role: int) -> None:
        """The pause menu is closing with the item of this role lit."""
        self.last_role = role

    def pause(self, lit: int = roles.NONE) -> None:
        """Open the menu, perhaps on the item with some role."""
        self._stop()
        if self.game.over:
            self.host.open("ending", self, lit)
        else:
            self.host.open("pause", self, lit)

    def show_result(self, summary: bool = False) -> None:
        self._stop()
        self.host.open("result", self, summary)

    if panel.MONOCHROME or panel.LARGE:

        def load_ahead(self) -> None:
            """Keep as much of the menus' code as there is room for."""
            if panel.MONOCHROME:
                load(SCREENS + "pause")
                load(SCREENS + "rewind")
                self.view.summarise(Layer(self.layer.theme), panel.WIDTH, panel.HEIGHT)  # its art
            else:
                load(SCREENS + "page")  # for the menu that it imports

    def uncover(self) -> None:
        super().uncover()
        self.view.tag(b"")
        self.view.passing.group.hidden = False
        if panel.MONOCHROME:
            self.view.beside.group.hidden = False

    def rest(self, elapsed_ms: int) -> int:
        if self._heap_before_move != _NOT_MEASURING:
            self.host.note_move(max(mem_alloc() - self._heap_before_move, 0))
            self._heap_before_move = _NOT_MEASURING
        if not self.game.over:
            return THINKING if self.match.history.prepare() else IDLE
        if self._unscored:  # the first still frame comes before any press
            self._enter_score()
        just_ended = self._look_ms > 0
        self._look_ms -= elapsed_ms
        if self._look_ms <= 0:
            self.show_result()
            if just_ended:
                self.host.sound.play(GAME_OVER)
        return DRAWING

    def _begin(self, seed: int, option: int) -> None:
        with Loan():
            from .beginning import begin

            begin(self.host, self, seed, option)
        self.place = 0
        self.last_role = roles.NONE

    def _stop(self) -> None:
        """Make way for another screen. A game that has ended enters its score."""
        self._look_ms = 0
        self.view.catch_up()
        if self.game.over:
            self.view.cursor_frame.hidden = True
            self._enter_score()

    def _enter_score(self) -> None:
        self._unscored = False
        self.place = self.host.autosave.finish() or self.place

    def _make(self, move: int) -> None:
        if move == NO_MOVE:
            return
        heap = mem_alloc()
        if not self.match.history.play(move):
            self.view.refuse()
            return
        self._heap_before_move = heap
        self.view.animate()
        self._moved()

    def _moved(self) -> None:
        self.match.cursor = self.view.cursor
        self._unscored = self.game.over
        self._look_ms = _LAST_LOOK_MS if self.game.over else 0
        self.host.autosave.moved()
