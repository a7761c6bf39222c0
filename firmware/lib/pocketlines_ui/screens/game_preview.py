"""A page that shows a game in small beside its menu, with its score and the best."""

from __future__ import annotations

from pocketlines.catalogue import NAMES

from .. import panel
from ..draw.menu import Menu
from ..draw.sheet import Sheet
from ..draw.theme import DIM, FAINT, TEXT
from ..loader import load_game
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from ..saving.saved_games import Overview
    from .seams import Cover

_FIGURES_HEIGHT = 2 * panel.LINE


class GamePreview(Page):
    menu: Menu

    def add_preview(
        self, number: int, saved: Overview, items: list[Item], top: int, bottom: int
    ) -> str:
        """Fill the body. A game that has never been played shows a sample of its pieces.

        Returns the words for the best score if there was no room for them, or else "".
        """
        layer = self.layer
        cover: Cover = load_game(number, "cover")
        sheet = Sheet(NAMES[number] + "_mini")  # not the theme's, which would outlast this screen
        side = cover.SIDE * sheet.width
        height = side + panel.BAR_RISE + 2 + _FIGURES_HEIGHT  # of the picture and its figures
        menu_height = len(items) * panel.ROW
        room = bottom - top
        if panel.MENU_BELOW:
            top += max(room - height - menu_height, 0) // 3
            menu_y = top + height + panel.BAR_RISE
        else:
            menu_y = top + max(room - menu_height, 0) // 3
            top += max(bottom - top - height, 0) // 3
        self.menu = Menu(
            layer, self.host.sound, items, panel.MENU_LEFT, menu_y, panel.MENU_WIDTH, bottom
        )

        picture_x = panel.MINI_X - side // 2
        picture_y = top + 1
        figures_y = top + height - _FIGURES_HEIGHT
        layer.box(picture_x - 1, picture_y - 1, side + 2, side + 2, FAINT)
        picture = layer.grid(sheet, picture_x, picture_y, cover.SIDE, cover.SIDE)
        tiles = cover.thumbnail(saved, self.host.autosave.match)
        for cell in range(len(tiles)):
            picture[cell] = tiles[cell]
        score = f"{saved.score} pts" if saved.started else "No game"
        best = f"best {saved.clean[0][0]}" if saved.clean else ""
        layer.text(panel.MINI_X, figures_y, score, TEXT if saved.started else DIM)
        if figures_y + panel.LINE + panel.FONT_HEIGHT > bottom:
            return best
        layer.text(panel.MINI_X, figures_y + panel.LINE, best, DIM)
        return ""
