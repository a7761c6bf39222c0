"""What is seldom wanted in a game. It takes the place of the menu that leads here."""

from __future__ import annotations

from pocketlines_boards.handheld import START, B

from .pause import Pause

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item


class More(Pause):
    def items(self) -> list[Item]:
        return [
            ("New game", self._show_page),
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
