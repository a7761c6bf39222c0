"""A game's help pages, each with a picture made of its own tiles."""

from __future__ import annotations

from pocketlines import catalogue
from pocketlines_boards.handheld import LEFT, SELECT, START, UP, A, B

from .. import panel
from ..draw.label import FLUSH_RIGHT
from ..draw.prose import wrap, write
from ..draw.theme import DIM
from ..draw.tiles import Tiles
from ..loader import load_game
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Guide, Host

_ACTIONS = ((START, "pause"), (SELECT, "undo"))


class Help(Page):
    """A page is a heading, a text, and the pieces and the marks of its picture."""

    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self._name = catalogue.NAMES[number]
        guide: Guide = load_game(number, "guide")
        labels = host.handheld.labels
        buttons = [guide.BUTTONS] + [
            f"{labels[key]}: {does}" for key, does in _ACTIONS if key in labels
        ]
        self._pages = guide.PAGES + (("Buttons", "\n".join(buttons), (), ()),)
        self._index = 0
        self._draw()

    def press(self, key: int) -> None:
        if key == B or (key == A and self._index == len(self._pages) - 1):
            self.host.close()
        elif not key & (START | SELECT):
            self._index = (self._index + (-1 if key & (LEFT | UP) else 1)) % len(self._pages)
            self._draw()

    def _draw(self) -> None:
        layer = self.layer
        heading, text, pieces, marks = self._pages[self._index]
        layer.clear()
        number = self._index + 1
        top = self.add_heading(heading, "Done" if number == len(self._pages) else "Next")
        layer.text(
            panel.WIDTH - panel.MARGIN, top, f"{number}/{len(self._pages)}", DIM, FLUSH_RIGHT
        )
        labels = self.host.handheld.labels
        rows = wrap(layer, text.format(A=labels[A], B=labels[B]))
        pitch = layer.theme.sheet(self._name).width
        picture = pitch + 2 * panel.MARGIN - 1 if pieces else 0
        spare = (panel.FOOTER or panel.HEIGHT) - panel.BODY - picture - len(rows) * panel.LINE
        y = panel.BODY + spare // 3
        left = (panel.WIDTH - len(pieces) * pitch) // 2
        for suffix, tiles in ("", pieces), ("_marks", marks):
            if tiles:
                field = Tiles(layer, layer.theme.sheet(self._name + suffix), left, y, len(tiles), 1)
                field.tiles = bytearray(tiles)
                field.flush()
        write(layer, y + picture, rows)
