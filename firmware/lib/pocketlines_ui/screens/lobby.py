"""One game's own menu."""

from __future__ import annotations

from pocketlines import catalogue
from pocketlines.fields import LESSONS_OFFERED
from pocketlines.game import SEED_COUNT
from pocketlines.packing import unfinished_score

from ..system.store import Store
from .game_screen import fresh_seed
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..draw.menu import Item

_SEED_NOTE = "One number gives one deal, on every board."
_PRACTICE_NOTE = "A practice game sets no high score."


class Lobby(Page):
    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        self._number = number
        self._guide = catalogue.load(f"pocketlines_ui.games.{catalogue.NAMES[number]}.guide")
        self._score = unfinished_score(Store(app.handheld).save.slots[number].match)
        items: list[Item] = [
            ("New game", lambda: self._start(fresh_seed(), 0)),
            ("Game by number", lambda: self._ask_seed(0, 0)),
        ]
        if self._score is not None:
            items.insert(0, (f"Continue: {self._score} pts", lambda: app.go("play", number)))
        if self._guide.OPTION:
            items.append(("Practice", self._ask_option))
        if self._guide.LESSON:
            items.append(("Lesson", lambda: app.go("lesson", number)))
        items += [
            ("Help", lambda: app.open("help", number)),
            ("High scores", lambda: app.open("scores", number)),
        ]
        self.add_heading(catalogue.TITLES[number])
        self.add_menu(items)

    def _ask_option(self) -> None:
        name, standard, highest = self._guide.OPTION
        self.app.open("number", name, _PRACTICE_NOTE, 1, standard, highest, self._option_given)

    def _option_given(self, option: int) -> None:
        self._ask_seed(fresh_seed(), option)

    def _ask_seed(self, seed: int, option: int) -> None:
        def given(seed: int) -> None:
            self._start(seed, option)

        self.app.open("number", "Game number", _SEED_NOTE, 0, seed, SEED_COUNT - 1, given)

    def _start(self, seed: int, option: int) -> None:
        app = self.app
        number = self._number

        def play() -> None:
            app.go("play", number, seed, option)

        def learn() -> None:
            app.go("lesson", number, seed, option)

        if self._score is not None:
            choices = [("Keep it", None), ("Start a new game", play)]
            app.open("dialog", f"Give up your game of {self._score} points?", choices)
        elif self._guide.LESSON and not app.settings[LESSONS_OFFERED] >> number & 1:
            app.settings[LESSONS_OFFERED] |= 1 << number
            app.autosave.unsaved = True
            text = f"New to {catalogue.TITLES[number]}? A lesson takes two minutes."
            app.open("dialog", text, [("Take the lesson", learn), ("Skip it", play)], 1)
        else:
            play()
