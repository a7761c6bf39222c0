"""One game's own menu."""

from __future__ import annotations

from pocketlines import catalogue
from pocketlines.fields import LESSONS_OFFERED
from pocketlines.game import SEED_COUNT

from ..loader import load_game
from .game_screen import fresh_seed
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Cover, Host

_SEED_NOTE = "One number gives one deal, on every board."
_PRACTICE_NOTE = "A practice game sets no high score."


class Lobby(Page):
    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self._number = number
        self._cover: Cover = load_game(number, "cover")
        self._score = host.autosave.overview(number).score
        items: list[Item] = [
            ("New game", lambda: self._start(fresh_seed(), 0)),
            ("Game by number", lambda: self._ask_seed(0, 0)),
        ]
        if self._score is not None:
            items.insert(0, (f"Continue: {self._score} pts", lambda: host.go("play", number)))
        option = self._cover.OPTION
        if option:
            items.append(("Practice", lambda: self._ask_option(*option)))
        if self._cover.LESSON:
            items.append(("Lesson", lambda: host.go("lesson", number)))
        items += [
            ("Help", lambda: host.open("help", number)),
            ("High scores", lambda: host.open("scores", number)),
        ]
        self.add_heading(catalogue.TITLES[number])
        self.add_menu(items)

    def _ask_option(self, name: str, standard: int, highest: int) -> None:
        self.host.open("number", name, _PRACTICE_NOTE, 1, standard, highest, self._option_given)

    def _option_given(self, option: int) -> None:
        self._ask_seed(fresh_seed(), option)

    def _ask_seed(self, seed: int, option: int) -> None:
        def given(seed: int) -> None:
            self._start(seed, option)

        self.host.open("number", "Game number", _SEED_NOTE, 0, seed, SEED_COUNT - 1, given)

    def _start(self, seed: int, option: int) -> None:
        host = self.host
        number = self._number

        def play() -> None:
            host.go("play", number, seed, option)

        def learn() -> None:
            host.go("lesson", number, seed, option)

        if self._score is not None:
            choices: list[Item] = [("Keep it", None), ("Start a new game", play)]
            host.open("dialog", f"Give up your game of {self._score} points?", choices)
        elif self._cover.LESSON and not host.settings[LESSONS_OFFERED] >> number & 1:
            host.settings[LESSONS_OFFERED] |= 1 << number
            host.autosave.changed()
            text = f"New to {catalogue.TITLES[number]}? A lesson takes two minutes."
            host.open("dialog", text, [("Take the lesson", learn), ("Skip it", play)], 1)
        else:
            play()
