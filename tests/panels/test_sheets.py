"""The art of any panel is legible, and small enough for a board."""

import pytest

from panels import sizes
from pocketlines_sim.art.lettering import ASCII, FONTS, TINY
from pocketlines_sim.art.picture import CLEAR
from pocketlines_sim.build import contents, target
from pocketlines_sim.build.panel import Panel, files, layouts
from pocketlines_sim.device import Device

MOST_DRIVE_BYTES = 115_000
# Those with the largest art: the last that are drawn unscaled, and the largest of all.
HEAVIEST = [Panel(290, 255), Panel(800, 480)]


def dots(glyph):
    return {(x, y) for y, row in enumerate(glyph) for x, ink in enumerate(row) if ink != CLEAR}


def is_one_piece(glyph):
    left = dots(glyph)
    reached = [left.pop()]
    for x, y in reached:
        near = {(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)} & left
        left -= near
        reached += near
    return not left


@pytest.mark.parametrize(
    "panel", [Panel(128, 64, mono=True), *sizes.sample(seed=98, count=12)], ids=sizes.name
)
def test_the_scores_figures_are_whole_and_differ(panel):
    frame, _ = layouts(panel)
    for pen in frame.wide_digits, frame.narrow_digits:
        figures = pen.write("0123456789", smooth=not panel.mono)
        assert all(map(is_one_piece, figures))
        assert len({frozenset(dots(figure)) for figure in figures}) == 10


@pytest.mark.parametrize("font", [font for font in FONTS if font is not TINY])
def test_a_font_has_every_character(font):
    assert all(map(dots, font.write(ASCII.strip(), smooth=False)))


@pytest.mark.parametrize("panel", HEAVIEST, ids=sizes.name)
def test_the_heaviest_panels_fit_on_a_drive(panel):
    drive = contents.files(target.choose(None, panel))
    assert sum(map(len, drive.values())) <= MOST_DRIVE_BYTES


def bitmap_bytes(sheet):
    """As displayio holds it: rows of 32-bit words."""
    width, height, figures, _, _, colours = sheet[:6]
    depth = next(bits for bits in (1, 2, 4, 8) if colours <= 1 << bits)
    return -(-width * figures * depth // 32) * 4 * height


def heaviest_game(panel):
    """The RAM of all the sheets that one game may hold at once, in play or in a menu over it."""
    sheets = {path.rpartition("/")[2]: data for path, data in files(panel).items()}
    sizes = {name: bitmap_bytes(data) for name, data in sheets.items() if name.endswith(".bin")}
    others = {"lines": ("coolline", "logo"), "coolline": ("lines", "logo", "coolline_study")}
    return max(
        sum(size for name, size in sizes.items() if not name.startswith(unused))
        for unused in others.values()
    )


@pytest.mark.parametrize("panel", HEAVIEST, ids=sizes.name)
def test_no_panels_art_takes_much_more_heap_than_one_that_the_vm_weighs(panel):
    assert heaviest_game(panel) <= heaviest_game(Panel(320, 240)) * 1.2


class BitmapBefore92(bytearray):
    """At under 8 bits a pixel it fills each little-endian word from the highest bit down."""

    def __init__(self, width, height, colours):
        super().__init__(bitmap_bytes((width, height, 1, 0, 1, colours)))
        self.first_byte = 0 if colours > 16 else 3

    def __setitem__(self, index, value):
        assert index == 0
        super().__setitem__(self.first_byte, value)


@pytest.mark.parametrize(("name", "order"), [("font", -1), ("coolline", -1), ("lines", 1)])
def test_art_is_read_in_the_order_of_an_older_circuitpython(name, order):
    with Device(render=False) as device:
        sheets = device.load("pocketlines_ui.draw.sheet")
        usual = bytes(memoryview(sheets.Sheet(name).bitmap))
        sheets.Bitmap = BitmapBefore92
        words = (usual[at : at + 4] for at in range(0, len(usual), 4))
        assert sheets.Sheet(name).bitmap == b"".join(word[::order] for word in words)
