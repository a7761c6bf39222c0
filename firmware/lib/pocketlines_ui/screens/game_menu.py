"""One game's own menu."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import LESSONS_OFFERED
from pocketlines.game import SEED_COUNT

from .. import panel
from ..loader import load_game
from . import roles
from .dealing import deal
from .game_preview import GamePreview
from .game_screen import fresh_seed
from .page import BOTTOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Cover, Host

_SEED_NOTE = "One number gives one deal, on every board."
_PRACTICE_NOTE = "A practice game sets no high score."


class GameMenu(GamePreview):
    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        cover: Cover = load_game(number, "cover")
        self._number = number
        self._lesson = cover.LESSON
        self._saved = saved = host.autosave.overview(number)
        items: list[Item] = [("New game", lambda: self._start(fresh_seed(), 0), roles.NEW_GAME)]
        if saved.started and not saved.over:
            items.insert(0, ("Continue", lambda: host.go("play", number)))
        if cover.PUZZLES:
            items.append(("Puzzles", lambda: host.go("own", cover.PUZZLES, number)))
        if cover.LESSON:
            items.append(("Lesson", lambda: host.go("own", cover.LESSON, number)))
        items += [
            ("Scores", lambda: host.open("scores", number)),
            ("Help", lambda: host.open("help", number), roles.HELP),
            ("By number", lambda: self._ask_seed(0, 0)),
        ]
        option = cover.OPTION
        if option:
            items.append(("Practice", lambda: self._ask_option(*option)))
        left_out = self.add_preview(number, saved, items, panel.BODY, BOTTOM)
        self.add_heading(TITLES[number], note=left_out)

    def _ask_option(self, name: str, standard: int, highest: int) -> None:
        def given(option: int) -> None:
            self._ask_seed(fresh_seed(), option)

        self.host.open("number", name, _PRACTICE_NOTE, 1, standard, highest, given)

    def _ask_seed(self, seed: int, option: int) -> None:
        def given(seed: int) -> None:
            self._start(seed, option)

        self.host.open("number", "Game number", _SEED_NOTE, 0, seed, SEED_COUNT - 1, given)

    def _start(self, seed: int, option: int) -> None:
        host = self.host
        number = self._number
        offered = host.settings[LESSONS_OFFERED] >> number & 1
        if offered or self._saved.started or not self._lesson:
            deal(host, number, self._saved, seed, option)
            return
        host.settings[LESSONS_OFFERED] |= 1 << number
        host.autosave.changed()
        choices: list[Item] = [
            ("Take the lesson", lambda: host.go("own", self._lesson, number, seed, option)),
            ("Skip it", lambda: host.go("play", number, seed, option)),
        ]
        host.open("dialog", f"New to {TITLES[number]}? A lesson takes a few minutes.", choices, 1)
