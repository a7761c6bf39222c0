"""What is seldom wanted in a game. It takes the place of the menu that leads here."""

from __future__ import annotations

from pocketlines_boards.handheld import START, B

from .game_screen import fresh_seed
from .pause import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item


class More(Pause):
    def items(self) -> list[Item]:
        return [
            ("New game", self._again if self.play.match.game.over else self._ask_first),
            ("Help", self._show_page),
            ("Settings", self._show_page),
            ("Record", self._show_page),
            ("Quit", lambda: self.host.go("title")),
        ]

    def press(self, key: int) -> None:
        if key & (B | START):
            self.host.close()
            if key == B:
                self.play.pause("More")
        else:
            self.menu.press(key)

    def _show_page(self) -> None:
        self.host.close()
        self.host.open("detour", self.play, self.menu.items[self.menu.index][0])

    def _ask_first(self) -> None:
        choices: list[Item] = [("Keep playing", None), ("Start a new game", self._again)]
        self.host.open("dialog", "Give up this game?", choices)

    def _again(self) -> None:
        self.play.deal(fresh_seed())
        self.host.close()
