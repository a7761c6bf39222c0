"""Keeps a game's menu's place while a page is shown, so that the two are never in RAM together."""

from __future__ import annotations

from . import roles
from .game_screen import fresh_seed
from .screen import DRAWING, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host, Sitting


class OpenPage(Screen):
    """Opens the page of the item with some role, and then the menu again, a frame later each."""

    ready = restful = False

    def __init__(self, host: Host, play: Sitting, role: int) -> None:
        super().__init__(host)
        self.covers = role == roles.SCORES  # as the menu that has it does
        self._play = play
        self._role = role
        self._returning = False

    def tick(self, elapsed_ms: int) -> int:
        host = self.host
        play = self._play
        role = self._role
        if self._returning:
            host.close()
            if role == roles.SCORES:
                play.pause(role)
            else:
                host.open("more", play, role)
        elif role == roles.SCORES:
            host.open("scores", play.number)
        elif role == roles.HELP:
            host.open("help", play.number)
        elif role == roles.SETTINGS:
            host.open("settings")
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
