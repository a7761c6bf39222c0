"""A game's help pages, each with a picture made of its own tiles."""

from __future__ import annotations

from pocketlines.catalogue import NAMES
from pocketlines_boards.handheld import HINT, LEFT, REDO, SELECT, START, UP, A, B

from .. import panel
from ..draw.prose import name_controls, wrap, write
from ..draw.tiles import Tiles
from ..loader import load_game
from .page import BOTTOM, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Guide, Host

_SHORTCUTS = ((START, "pause"), (SELECT, "undo"), (REDO, "redo"), (HINT, "hint"))
_PAUSE_BY_TOUCH = " Tap the two bars to pause, undo or get a hint."


class Help(Page):
    """A page whose text is too long for the panel goes on without its picture."""

    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self._name = NAMES[number]
        guide: Guide = load_game(number, "guide")
        labels = host.handheld.labels
        controls = guide.TAPS + _PAUSE_BY_TOUCH
        if labels:
            keys = ((A, guide.A_DOES), (B, guide.B_DOES)) + _SHORTCUTS
            rows = [f"{labels[key]}: {does}" for key, does in keys if key in labels]
            controls = "\n".join([labels.get(UP, "D-pad") + ": move cursor"] + rows)
        self._pages = guide.PAGES + (("Controls", controls, (), ()),)
        self._turn_to(0)

    def press(self, key: int) -> None:
        if key == B or (key == A and self._at_the_end):
            self.host.close()
        elif key & (LEFT | UP):
            self._turn_to(self._index if self._continued else self._index - 1)
        elif self._rows:
            self._draw(continued=True)
        else:
            self._turn_to(self._index + 1)

    def _turn_to(self, index: int) -> None:
        self._index = index % len(self._pages)
        text = name_controls(self._pages[self._index][1], self.host.handheld.labels)
        self._rows = wrap(self.layer, text)  # those still to be read
        self._draw(continued=False)

    def _draw(self, continued: bool) -> None:
        layer = self.layer
        layer.clear()
        heading, _, pieces, marks = self._pages[self._index]
        pitch = layer.theme.sheet(self._name).width
        picture = pitch + 2 * panel.MARGIN - 1 if pieces and not continued else 0
        room = BOTTOM - panel.BODY - picture
        rows = self._rows[: room // panel.LINE]
        self._rows = self._rows[len(rows) :]
        self._continued = continued
        number = self._index + 1
        self._at_the_end = number == len(self._pages) and not self._rows
        note = f"{number}/{len(self._pages)}" + ("`" if self._rows else "")
        self.add_heading(heading, "Done" if self._at_the_end else "Next", note)

        y = panel.BODY + (room - len(rows) * panel.LINE) // 3
        count = min(len(pieces), panel.WIDTH // pitch)
        left = (panel.WIDTH - count * pitch) // 2
        for suffix, numbers in ("", pieces[:count]), ("_marks", marks[:count]):
            if numbers and picture:
                tiles = Tiles(
                    layer, layer.theme.sheet(self._name + suffix), left, y, len(numbers), 1
                )
                tiles.tiles = bytearray(numbers)
                tiles.flush()
        write(layer, y + picture, rows)
