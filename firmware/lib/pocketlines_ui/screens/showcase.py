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

_MENU_WIDTH = len("Watch hint`") * panel.FONT_WIDTH + 2 * panel.PADDING  # an item and an arrow
_FIGURES_WIDTH = len("best 99999") * panel.FONT_WIDTH
_FIGURES_HEIGHT = 2 * panel.LINE


class Showcase(Page):
    menu: Menu

    def add_showcase(
        self, number: int, saved: Overview, items: list[Item], top: int, bottom: int
    ) -> str:
        """Fill the body. A game that has never been played shows a sample of its pieces.

        Returns the words for the best score if there was no room for them, or else "".
        """
        layer = self.layer
        cover: Cover = load_game(number, "cover")
        sheet = layer.theme.sheet(NAMES[number] + "_mini")
        side = cover.SIDE * sheet.width

        left = panel.MARGIN - panel.PADDING
        room = panel.WIDTH - left - _MENU_WIDTH
        if room >= max(side + 2, _FIGURES_WIDTH):  # side by side, the figures under the picture
            spare = max(room - max(side, _FIGURES_WIDTH) - 4 * panel.MARGIN, 0)
            middle = panel.WIDTH - room // 2
            left += spare // 2
            picture_y = top + 1 + max(bottom - top - side - _FIGURES_HEIGHT - panel.LINE, 0) // 3
            figures_y = picture_y + side + panel.BAR_RISE + 1
            menu_y = top + max(bottom - top - len(items) * panel.ROW - panel.LINE, 0) // 3
        else:  # one above the other
            middle = panel.WIDTH // 2
            picture_y = top + 1
            figures_y = picture_y + side + panel.BAR_RISE + 1
            menu_y = figures_y + _FIGURES_HEIGHT + panel.BAR_RISE
            left = middle - _MENU_WIDTH // 2
        self.menu = Menu(layer, self.host.sound, items, left, menu_y, _MENU_WIDTH, bottom)

        picture_x = middle - side // 2
        layer.box(picture_x - 1, picture_y - 1, side + 2, side + 2, FAINT)
        picture = layer.grid(sheet, picture_x, picture_y, cover.SIDE, cover.SIDE)
        tiles = cover.thumbnail(saved.position)
        for cell in range(len(tiles)):
            picture[cell] = tiles[cell]
        score = f"{saved.score} pts" if saved.started else "No game"
        best = f"best {saved.clean[0][0]}" if saved.clean else ""
        layer.text(middle, figures_y, score, TEXT if saved.started else DIM)
        if figures_y + panel.LINE + panel.FONT_HEIGHT > bottom:
            return best
        layer.text(middle, figures_y + panel.LINE, best, DIM)
        return ""
