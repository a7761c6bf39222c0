"""A panel's files: the firmware's `panel` module and the sheets of art, derived from its size."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial

from pocketlines_sim.art import card, marks
from pocketlines_sim.art.boxes import Constants, Layout
from pocketlines_sim.art.frame import Frame, frame, place_result
from pocketlines_sim.art.game import GameArt
from pocketlines_sim.art.lettering import ASCII, CAPITALS, Font
from pocketlines_sim.art.logo import logo
from pocketlines_sim.art.page import Page
from pocketlines_sim.art.sheets import Sheet, lettering
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.registry import KITS

MODULE = "lib/pocketlines_ui/panel.py"
FOLDER = "lib/pocketlines_ui/art/"

_LARGEST = (800, 480)
_DOUBLED_FROM = 256  # the short side whose own art would outgrow the heap and the drive
_SPELLING = re.compile(r"([0-9]{1,6})[x\u00d7]([0-9]{1,6})(,mono)?(?:,x([1-9]))?")
_DIGITS = " 0123456789"


@dataclass(frozen=True)
class Panel:
    """`scale` is how many pixels each way stand for one of the art's. With 0 it is chosen."""

    width: int
    height: int
    mono: bool = False
    touch: bool = False
    scale: int = 0

    def __post_init__(self) -> None:
        size = f"{self.width}x{self.height}"
        short, long = sorted((self.width, self.height))
        if long > _LARGEST[0] or short > _LARGEST[1]:
            raise UserError(f"a {size} panel is too large; set the display to 800x480 or less")
        if not _is_large_enough(self.width, self.height, self.mono):
            if self.mono and _is_large_enough(self.height, self.width, mono=True):
                raise UserError(f"{size} is too narrow for text; turn the panel to {long}x{short}")
            least = "128x64" if self.mono else "128x128 or 160x80 (128x64 with ,mono)"
            raise UserError(f"a {size} panel is too small for the games; they need {least}")
        page = self.page
        if self.scale < 0 or not _is_large_enough(page.width, page.height, self.mono):
            raise UserError(f"{size} is too small to scale by {self.scale}; use a smaller scale")
        if page.short_side >= _DOUBLED_FROM:
            raise UserError(f"unscaled art for {size} would not fit in a board; use a scale of 2")

    @classmethod
    def parse(cls, text: str) -> "Panel":
        """A size as a board file or `--panel` gives it. A bare 128x64 is monochrome."""
        found = _SPELLING.fullmatch("".join(text.lower().split()))
        if not found:
            raise UserError(f"{text[:40]!r} is not a panel's size; write 320x240, or 128x64,mono")
        size = int(found[1]), int(found[2])
        return cls(*size, mono=bool(found[3]) or size == (128, 64), scale=int(found[4] or 0))

    @property
    def factor(self) -> int:
        """The scale that is used."""
        return self.scale or 1 + (min(self.width, self.height) >= _DOUBLED_FROM)

    @property
    def page(self) -> Page:
        return Page(self.width // self.factor, self.height // self.factor, self.mono, self.touch)


def _is_large_enough(width: int, height: int, mono: bool) -> bool:
    short, long = sorted((width, height))
    if mono:
        return long >= 128 and height >= 64 and width >= 80
    return short >= 128 or (short >= 80 and long >= 160)


def _game_art() -> dict[str, GameArt]:
    return {kit.name: kit.art() for kit in KITS}


@cache
def layouts(panel: Panel) -> tuple[Frame, Mapping[str, Layout]]:
    """What the playing screens share, and each game's own part."""
    games = _game_art()
    shared = frame(panel.page, [partial(art.extent, panel.page) for art in games.values()])
    own = {name: art.lay_out(shared) for name, art in games.items()}
    shared.layout.constants |= card.lay_out(shared, own.values())
    place_result(shared, shared.layout, "RESULT")
    return shared, own


def constants(panel: Panel) -> dict[str, int | str]:
    """The names and values of the firmware's `panel` module."""
    return {
        name: _sheet_name(panel, value) if isinstance(value, Font) else value
        for name, value in _constants(panel).items()
    }


def files(panel: Panel) -> dict[str, bytes]:
    """Each path on the drive, and its bytes. The module is source."""
    return dict(_files(panel))


@cache
def _files(panel: Panel) -> Mapping[str, bytes]:
    source = "".join(f"{name} = {value!r}\n" for name, value in constants(panel).items())
    made = {f"{FOLDER}{name}.bin": sheet.encode() for name, sheet in _sheets(panel).items()}
    return {MODULE: source.encode(), **dict(sorted(made.items()))}


def _constants(panel: Panel) -> Constants:
    shared, games = layouts(panel)
    found: Constants = {"FOLDER": f"/{FOLDER}", "SCALE": panel.factor, **panel.page.constants()}
    found["NARROW_DIGITS"] = "narrow_" * (shared.narrow_digits != shared.wide_digits) + "digits"
    for layout in shared.layout, *games.values():
        found |= {name: value for name, value in layout.constants.items() if name[0] != "_"}
    return found


def _sheet_name(panel: Panel, font: Font) -> str:
    return "font" if font is panel.page.font else f"font_{font.width}x{font.height}"


def _sheets(panel: Panel) -> dict[str, Sheet]:
    shared, games = layouts(panel)
    page = panel.page
    smooth = not page.mono
    found = _constants(panel)
    sheets = {
        "digits": lettering(shared.wide_digits.write(_DIGITS, smooth)),
        str(found["NARROW_DIGITS"]): lettering(shared.narrow_digits.write(_DIGITS, smooth)),
        "logo": Sheet([logo(page)]),
    }
    for_prose = {page.font, *(found[name] for name in found if name.endswith("PROSE_FONT"))}
    for font in {page.font, *found.values()}:
        if isinstance(font, Font):
            characters = ASCII if font in for_prose else CAPITALS
            sheets[_sheet_name(panel, font)] = lettering(font.write(characters, smooth))
    if page.touch:
        sheets["pause"] = Sheet(marks.pause(shared.layout.number("PAUSE_SIZE"), page.mono))
    for name, art in _game_art().items():
        sheets |= art.sheets(shared, games[name])
    return sheets
