"""A screen that fills the panel with text: a heading, perhaps a menu, and a footer."""

from __future__ import annotations

from pocketlines_boards.handheld import A, B

from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.menu import Menu
from ..draw.theme import ACCENT, DIM, FAINT
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item


class Page(Screen):
    def add_heading(self, heading: str, a_does: str = "Select") -> int:
        """Draw a heading, and a footer that names the buttons. Returns the heading's top."""
        layout = self.layout
        margin = layout.MARGIN
        rule = layout.BODY - layout.PADDING - 1
        top: int = (rule - self.layer.theme.font.height + 1) // 2
        self.layer.text(margin, top, heading, ACCENT, FLUSH_LEFT)
        self.layer.box(margin, rule, layout.WIDTH - 2 * margin, 1, FAINT)
        if layout.FOOTER:
            labels = self.app.handheld.labels
            self.layer.text(margin, layout.FOOTER, f"{labels[B]} Back", DIM, FLUSH_LEFT)
            if a_does:
                right = layout.WIDTH - margin
                self.layer.text(right, layout.FOOTER, f"{labels[A]} {a_does}", DIM, FLUSH_RIGHT)
        return top

    def add_menu(self, items: list[Item], top: int = 0, bottom: int = 0) -> None:
        """Give the screen a menu that is as wide as a page."""
        layout = self.layout
        left = layout.MARGIN - layout.PADDING
        bottom = bottom or layout.FOOTER or layout.HEIGHT
        self.menu = Menu(self, items, left, top or layout.BODY, layout.WIDTH - 2 * left, bottom)
