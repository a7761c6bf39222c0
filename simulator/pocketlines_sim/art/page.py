"""The measures of text and menus on a panel."""

from dataclasses import dataclass

from pocketlines_sim.art.boxes import Constants
from pocketlines_sim.art.lettering import LARGE, NARROW, PLAIN, Font

COLUMNS = 20  # every screen is written to fit so many characters across

_LARGE_FROM = 200  # the short side that takes the large font
_PLAIN_FROM = 128  # the width that takes the plain font
_ROOMY_FROM = 100  # the height that leaves room for a footer, and for air between rows
_FINGER_SHARE = 0.117  # of the short side: six rows fit between a heading and a footer
_CARD_COLUMNS = 11  # the longest item, and an arrow


@dataclass(frozen=True)
class Page:
    """A panel as the firmware sees it: in scaled units."""

    width: int
    height: int
    mono: bool = False
    touch: bool = False

    @property
    def short_side(self) -> int:
        return min(self.width, self.height)

    @property
    def large(self) -> bool:
        return self.short_side >= _LARGE_FROM

    @property
    def roomy(self) -> bool:
        return self.height >= _ROOMY_FROM

    @property
    def font(self) -> Font:
        if self.large:
            return LARGE
        return PLAIN if self.width >= _PLAIN_FROM else NARROW

    @property
    def line(self) -> int:
        return 18 if self.large else 10 if self.roomy else min(self.height // 8, 9)

    @property
    def margin(self) -> int:
        wanted = 8 if self.large else 4 if self.roomy else 2 if self.height >= 80 else 1
        return max(min(wanted, (self.width - COLUMNS * self.font.width) // 2), 1)

    @property
    def padding(self) -> int:
        return 6 if self.large else min(self.margin, 3)

    @property
    def bar_rise(self) -> int:
        return 4 if self.large else 2 if self.roomy else 1

    @property
    def finger(self) -> int:
        return max(int(self.short_side * _FINGER_SHARE), self.line + 1)

    @property
    def card_width(self) -> int:
        return _CARD_COLUMNS * self.font.width + self.padding

    @property
    def logo_top(self) -> int:
        return 16 - 8 * self.touch if self.large else 5 if self.roomy else int(self.height > 64)

    @property
    def row(self) -> int:
        if self.touch:
            return self.finger
        return 20 if self.large else 11 if self.roomy else self.font.height + 1

    def constants(self) -> Constants:
        font = self.font
        return {
            "WIDTH": self.width,
            "HEIGHT": self.height,
            "MONOCHROME": self.mono,
            "TOUCH": self.touch,
            "LARGE": self.large,
            "FONT_WIDTH": font.width,
            "FONT_HEIGHT": font.height,
            # On the narrowest panels the last character's blank column lies outside.
            "COLUMNS": max((self.width - 2 * self.margin) // font.width, COLUMNS),
            "LINE": self.line,
            "ROW": self.row,
            "ROW_RISE": (self.row - font.capital + self.large) // 2,
            "MARGIN": self.margin,
            "PADDING": self.padding,
            "BAR_RISE": self.bar_rise,
            "BODY": 40 if self.large else 19 if self.roomy else self.line + 2 + self.padding,
            "FOOTER": self.height - self.line - self.large if self.roomy or self.touch else 0,
            "LOGO": self.logo_top,
        }
