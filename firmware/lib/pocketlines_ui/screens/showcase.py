"""A page that shows a game in small beside its menu, with its score and the best."""

from __future__ import annotations

from pocketlines.catalogue import NAMES

from .. import panel
from ..draw.menu import Menu
from ..draw.theme import DIM, FAINT, TEXT
from ..loader import load_game
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from ..system.store import Overview
    from .seams import Cover

_MENU_COLUMNS = 11  # the longest item, and an arrow
_FIGURE_COLUMNS = 10  # "best 99999"
_FIGURE_ROWS = 2


class Showcase(Page):
    menu: Menu

    def add_showcase(
        self, number: int, saved: Overview, items: list[Item], top: int, bottom: int
    ) -> None:
        """Fill the body. A game that has never been played shows a sample of its pieces."""
        layer = self.layer
        cover: Cover = load_game(number, "cover")
        sheet = layer.theme.sheet(NAMES[number] + "_mini")
        side = cover.SIDE * sheet.width
        letter = layer.theme.font.width
        figures_height = _FIGURE_ROWS * panel.LINE

        left = panel.MARGIN - panel.PADDING
        width = _MENU_COLUMNS * letter + 2 * panel.PADDING
        room = panel.WIDTH - left - width
        if room >= max(side + 2, _FIGURE_COLUMNS * letter):  # side by side, the figures under it
            spare = max(room - max(side, _FIGURE_COLUMNS * letter) - 4 * panel.MARGIN, 0)
            left += spare // 2
            middle = (panel.WIDTH + left + width - spare // 2) // 2
            picture_x = middle - side // 2
            picture_y = top + 1 + max(bottom - top - side - figures_height - panel.LINE, 0) // 3
            figures_y = picture_y + side + panel.BAR_RISE + 1
            menu_y = top + max(bottom - top - len(items) * panel.ROW - panel.LINE, 0) // 3
        else:  # one above the other
            middle = panel.WIDTH // 2
            picture_x = middle - side // 2
            picture_y = top + 1
            figures_y = picture_y + side + panel.BAR_RISE + 1
            menu_y = figures_y + figures_height + panel.BAR_RISE
            left = middle - width // 2
        self.menu = Menu(layer, self.host.sound, items, left, menu_y, width, bottom)

        layer.box(picture_x - 1, picture_y - 1, side + 2, side + 2, FAINT)
        picture = layer.grid(sheet, picture_x, picture_y, cover.SIDE, cover.SIDE)
        tiles = cover.thumbnail(saved.position)
        for cell in range(len(tiles)):
            picture[cell] = tiles[cell]
        score = f"{saved.score} pts" if saved.started else "No game"
        best = f"best {saved.clean[0][0]}" if saved.clean else ""
        for text, ink in (score, TEXT if saved.started else DIM), (best, DIM):
            if figures_y + layer.theme.font.height <= bottom:
                layer.text(middle, figures_y, text, ink)
            figures_y += panel.LINE
