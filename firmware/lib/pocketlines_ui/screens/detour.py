"""Keeps a game's menu's place while a page is shown, so that the two are never in RAM together."""

from __future__ import annotations

from .game_screen import fresh_seed
from .screen import DRAWING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host, Sitting


class Detour(Screen):
    """Opens the page of a menu's `item`, and afterwards the menu again, a frame later each time."""

    ready = restful = False

    def __init__(self, host: Host, play: Sitting, item: str) -> None:
        super().__init__(host)
        self.covers = item == "Scores"  # as the menu that has it does
        self._play = play
        self._item = item
        self._returning = False

    def tick(self, elapsed_ms: int) -> int:
        host = self.host
        play = self._play
        item = self._item
        if self._returning:
            host.close()
            if item == "Scores":
                play.pause(item)
            else:
                host.open("more", play, item)
        elif item == "Scores":
            host.open("scores", play.number)
        elif item == "Help":
            host.open("help", play.number)
        elif item == "Settings":
            host.open("settings")
        elif item == "Record":
            host.open("printer", play.match.history)
        elif play.match.game.over:
            self._new_game()
        else:
            choices: list[Item] = [("Keep playing", None), ("Start a new game", self._new_game)]
            host.open("dialog", "Give up this game?", choices)
        self._returning = True
        return DRAWING

    def _new_game(self) -> None:
        self._play.deal(fresh_seed())
        self.host.close()
