"""A message or a question, on a card."""

from __future__ import annotations

from pocketlines_boards.handheld import A, B

from .. import panel
from ..draw.prose import wrap, write
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..draw.menu import Item, Menu
    from .seams import Host


class Dialog(Page):
    """Every choice closes it. B takes the one at `escape`."""

    restful = False
    risky = True
    menu: Menu

    def __init__(
        self, host: Host, text: str, choices: list[Item] | None = None, escape: int = 0
    ) -> None:
        super().__init__(host)
        self._escape = escape
        self._choices = choices or [("OK", None)]
        rows = wrap(self.layer, text)
        height = len(rows) * panel.LINE + len(self._choices) * panel.ROW + 3 * panel.PADDING
        height = min(height, panel.HEIGHT)
        top = (panel.HEIGHT - height) // 2
        self.layer.card(0, top, panel.WIDTH, height)
        y = write(self.layer, top + panel.PADDING + panel.BAR_RISE // 2, rows)
        items: list[Any] = [(choice[0], self._close) + choice[2:] for choice in self._choices]
        self.add_menu(items, y + panel.PADDING // 2, panel.HEIGHT)

    def press(self, key: int) -> None:
        if key == B:
            self.menu.aim(self._escape)
            key = A
        self.menu.press(key)

    def _close(self) -> None:
        self.host.close()
        action = self._choices[self.menu.index][1]
        if action:
            action()
