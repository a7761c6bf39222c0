"""A message or a question, on a card: by itself, or at the foot of a board."""

from __future__ import annotations

from pocketlines_boards.handheld import A, B

from ..draw.prose import wrap, write
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..draw.menu import Item, Menu


class Dialog(Page):
    """Every choice closes it. B takes the one at `escape`."""

    restful = False
    menu: Menu

    def __init__(
        self, app: App, text: str, choices: list[Item] | None = None, escape: int = 0
    ) -> None:
        super().__init__(app)
        self._escape = escape
        self._choices = choices or [("OK", None)]
        layout = self.layout
        rows = wrap(self.layer, text)
        height = (len(rows) + len(self._choices)) * layout.LINE + 3 * layout.PADDING
        self.covers = not app.screen.view or layout.HEIGHT - height < layout.LINE * 3 // 2
        top = (layout.HEIGHT - height) // (2 if self.covers else 1)
        self.layer.card(0, top, layout.WIDTH, height)
        y = write(self.layer, top + layout.PADDING + layout.BAR_RISE // 2, rows)
        items: list[Item] = [(choice[0], self._close) for choice in self._choices]
        self.add_menu(items, y + layout.PADDING // 2, layout.HEIGHT)

    def press(self, key: int) -> None:
        if key == B:
            self.menu.select(self._escape)
            key = A
        self.menu.press(key)

    def _close(self) -> None:
        self.app.close()
        action = self._choices[self.menu.index][1]
        if action:
            action()
