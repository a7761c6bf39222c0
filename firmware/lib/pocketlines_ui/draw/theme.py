"""How things look on the panel in hand: its font, its inks and its art."""

from __future__ import annotations

from displayio import Palette

from .. import panel
from .sheet import Sheet

TEXT = 0
DIM = 1
FAINT = 2
ACCENT = 3
GOOD = 4
ON_ACCENT = 5  # the first of the dark inks
CARD = 6

# Each ink's colour, and that of a pixel that it half covers. In monochrome the dark inks are unlit.
_FULL = (0xF4F4F0, 0x9CA0AC, 0x5C606C, 0xFFC83C, 0x58D070, 0x181408, 0x1C1E26)
_HALF = (0x8C8C8C, 0x585C64, 0x383C44, 0x907024, 0x347844, 0x907024, 0x1C1E26)
_WHITE = 0xFFFFFF


def make_inks(on_card: bool = False) -> list[Palette]:
    """A palette for each ink: the ground, the ink, and a pixel that it half covers.

    On a card the ground is opaque, so that displayio need not look under the letters.
    """
    inks = []
    for ink in range(len(_FULL)):
        palette = Palette(3)
        if on_card:
            palette[0] = _colour(ACCENT if ink == ON_ACCENT else CARD)
        else:
            palette.make_transparent(0)
        palette[1] = _colour(ink)
        palette[2] = _HALF[ink]
        inks.append(palette)
    return inks


def _colour(ink: int) -> int:
    return _WHITE * (ink < ON_ACCENT) if panel.MONOCHROME else _FULL[ink]


class Theme:
    def __init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self.font = self.sheet("font")
        self.inks = make_inks()

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = Sheet(name)
        return self._sheets[name]

    def forget_sheets(self) -> None:
        self._sheets = {"font": self.font}
