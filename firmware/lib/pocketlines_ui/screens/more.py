"""What is seldom wanted in a game. It takes the place of the menu that leads here."""

from __future__ import annotations

from pocketlines_boards.handheld import START, B

from .game_screen import fresh_seed
from .pause import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host, Sitting


class More(Pause):
    def __init__(self, host: Host, play: Sitting) -> None:
        super().__init__(host, play)

    def items(self) -> list[Item]:
        host = self.host
        play = self.play
        return [
            ("New game", self._again if play.match.game.over else self._ask_first),
            ("Help", lambda: host.open("help", play.number)),
            ("Settings", lambda: host.open("settings")),
            ("Record", lambda: host.open("printer", play.match.history)),
            ("Quit", lambda: host.go("title")),
        ]

    def press(self, key: int) -> None:
        if key & (B | START):
            self.host.close()
            if key == B:
                self.play.pause("More")
        else:
            self.menu.press(key)

    def _ask_first(self) -> None:
        choices: list[Item] = [("Keep playing", None), ("Start a new game", self._again)]
        self.host.open("dialog", "Give up this game?", choices)

    def _again(self) -> None:
        self.play.deal(fresh_seed())
        self.host.close()
