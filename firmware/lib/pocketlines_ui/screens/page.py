"""A screen that fills the panel: a heading, perhaps a menu, and a footer."""

from __future__ import annotations

from pocketlines_boards.handheld import A, B

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.layer import KEY
from ..draw.menu import Menu
from ..draw.theme import ACCENT, DIM, FAINT
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item

BOTTOM = panel.FOOTER or panel.HEIGHT  # of a page's body

_SELECT = "" if panel.TOUCH else "Select"  # a finger selects the item itself


class Page(Screen):
    _a_does: str | None = None  # as the footer says, if there is one

    def add_heading(self, heading: str, a_does: str = _SELECT, note: str = "") -> None:
        """Draw a heading with a note at its right, and a footer that names the buttons."""
        layer = self.layer
        right = panel.WIDTH - panel.MARGIN
        rule = panel.BODY - panel.PADDING - 1
        top = (rule - layer.theme.font.height + 1) // 2
        layer.text(panel.MARGIN, top, heading, ACCENT, FLUSH_LEFT)
        layer.text(right, top, note, DIM, FLUSH_RIGHT)
        layer.box(panel.MARGIN, rule, right - panel.MARGIN, 1, FAINT)
        if panel.FOOTER:
            self._a_does = a_does
            labels = self.host.handheld.labels
            back = labels.get(B, "<") + " Back"
            onward = labels[A] + " " + a_does if A in labels else a_does + " >"
            if a_does and len(back + onward) >= panel.COLUMNS:  # the keys have long names
                back = "<" + labels.get(B, "")
            ink = ACCENT if panel.TOUCH else DIM
            layer.text(panel.MARGIN, panel.FOOTER, back, ink, FLUSH_LEFT)
            if a_does:
                layer.text(right, panel.FOOTER, onward, ink, FLUSH_RIGHT)

    def add_menu(self, items: list[Item], top: int = panel.BODY, bottom: int = BOTTOM) -> None:
        """Give the screen a menu that is as wide as a page."""
        left = panel.MARGIN - panel.PADDING
        width = panel.WIDTH - 2 * left
        self.menu = Menu(self.layer, self.host.sound, items, left, top, width, bottom)

    def target_at(self, x: int, y: int) -> int:
        if self._a_does is not None and y >= panel.FOOTER - panel.BAR_RISE:
            return KEY + (A if self._a_does and x >= panel.WIDTH // 2 else B)
        return super().target_at(x, y)
