"""What is seldom wanted in a game. It takes the place of the menu that leads here."""

from __future__ import annotations

from pocketlines_boards.handheld import START, B

from . import roles
from .pause import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item


class More(Pause):
    def items(self) -> list[Item]:
        return [
            ("New game", self._show_page, roles.NEW_GAME),
            ("Help", self._show_page, roles.HELP),
            ("Settings", self._show_page, roles.SETTINGS),
            ("Quit", lambda: self.host.go("title"), roles.QUIT),
        ]

    def press(self, key: int) -> None:
        if key & (B | START):
            self.host.close()
            if key == B:
                self.play.pause(roles.MORE)
        else:
            self.menu.press(key)

    def _show_page(self) -> None:
        self.host.close()
        self.host.open("open_page", self.play, self.menu.role)
