"""How things look on the panel in hand: its layout, its font, its inks and its art."""

from __future__ import annotations

from displayio import Palette

from pocketlines import catalogue
from pocketlines_ui.sheet import Sheet

TEXT = 0
DIM = 1
FAINT = 2
ACCENT = 3
ON_ACCENT = 4
GOOD = 5
CARD = 6

# For each ink: its colour, that of a pixel it half covers, and whether it is lit in monochrome.
_INKS = (
    (0xF4F4F0, 0x8C8C8C, True),
    (0x9CA0AC, 0x585C64, True),
    (0x5C606C, 0x383C44, True),
    (0xFFC83C, 0x907024, True),
    (0x181408, 0x907024, False),
    (0x58D070, 0x347844, True),
    (0x1C1E26, 0x1C1E26, False),
)
_WHITE = 0xFFFFFF


class Theme:
    def __init__(self, width: int, height: int) -> None:
        self.layout = layout = catalogue.load(f"pocketlines_ui.panel_{width}x{height}")
        self._sheets: dict[str, Sheet] = {}
        self.font = self.sheet("font")
        self.inks = []
        for full, half, lit in _INKS:
            palette = Palette(3)
            palette.make_transparent(0)
            palette[1] = _WHITE * lit if layout.MONOCHROME else full
            palette[2] = half
            self.inks.append(palette)

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            folder = self.layout.__file__[: -len("__init__.py")]
            self._sheets[name] = Sheet(f"{folder}{name}.bin")
        return self._sheets[name]

    def forget_sheets(self) -> None:
        self._sheets.clear()
