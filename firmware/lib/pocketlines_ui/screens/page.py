"""A screen that fills the panel with text: a heading, perhaps a menu, and a footer."""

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


class Page(Screen):
    _has_footer = False

    def add_heading(self, heading: str, a_does: str = "Select") -> int:
        """Draw a heading, and a footer that names the buttons. Returns the heading's top."""
        margin = panel.MARGIN
        rule = panel.BODY - panel.PADDING - 1
        top: int = (rule - self.layer.theme.font.height + 1) // 2
        self.layer.text(margin, top, heading, ACCENT, FLUSH_LEFT)
        self.layer.box(margin, rule, panel.WIDTH - 2 * margin, 1, FAINT)
        if panel.FOOTER:
            self._has_footer = True
            labels = self.host.handheld.labels
            self.layer.text(margin, panel.FOOTER, f"{labels[B]} Back", DIM, FLUSH_LEFT)
            if a_does:
                right = panel.WIDTH - margin
                self.layer.text(right, panel.FOOTER, f"{labels[A]} {a_does}", DIM, FLUSH_RIGHT)
        return top

    def target_at(self, x: int, y: int) -> int:
        if self._has_footer and y >= panel.FOOTER:
            return KEY + (B if x < panel.WIDTH // 2 else A)
        return super().target_at(x, y)

    def add_menu(self, items: list[Item], top: int = 0, bottom: int = 0) -> None:
        """Give the screen a menu that is as wide as a page."""
        left = panel.MARGIN - panel.PADDING
        bottom = bottom or panel.FOOTER or panel.HEIGHT
        self.menu = Menu(
            self.layer,
            self.host.sound,
            items,
            left,
            top or panel.BODY,
            panel.WIDTH - 2 * left,
            bottom,
        )
