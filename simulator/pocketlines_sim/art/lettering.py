"""The fonts. A larger letter is drawn with a round pen through the dots of the plain one."""

import math
from dataclasses import dataclass, replace
from functools import cache

from pocketlines_sim.art.picture import (
    CLEAR,
    SAMPLED,
    SAMPLES,
    WHITE,
    Picture,
    Pixel,
    blank,
    length,
    read_drawings,
    stamp,
)

HALF = 0x808080  # a pixel that the pen half covers
INKS = (CLEAR, WHITE, HALF)  # the order of the firmware's text palettes
ASCII = "".join(map(chr, range(ord(" "), ord("~") + 1)))
CAPITALS = ASCII[: ASCII.index("Z") + 1]  # with the digits and the signs of arithmetic

_Point = tuple[float, float]
_SAMPLES_A_PIXEL = len(SAMPLES) ** 2


@dataclass(frozen=True)
class Pen:
    """Where the font's five columns and eight rows fall in a cell, and the stroke's width."""

    width: int
    height: int
    columns: tuple[float, ...]
    rows: tuple[float, ...]
    stroke: float

    @classmethod
    def filling(cls, width: int, height: int, gap: int, stroke: float) -> "Pen":
        """A pen whose capitals fill a cell, but for a gap on the right."""
        inset = (stroke - 1) / 2
        right, bottom = width - gap - 1 - inset, height - 1 - inset
        columns = tuple(inset + (right - inset) * step / 4 for step in range(5))
        rows = tuple(inset + (bottom - inset) * step / 6 for step in range(8))
        return cls(width, height, columns, rows, stroke)

    def on_pixels(self) -> "Pen":
        """Where there are no shades, a thin stroke between two pixels would light neither."""
        columns, rows = (tuple(map(round, places)) for places in (self.columns, self.rows))
        return replace(self, columns=columns, rows=rows)

    def write(self, text: str, smooth: bool = True) -> list[Picture]:
        return [self.trace(_glyphs("font.txt")[letter], smooth) for letter in text]

    def trace(self, drawing: Picture, smooth: bool = True) -> Picture:
        inked = 0
        for start, end in _strokes(drawing):
            inked |= _samples_under(self, start, end)

        def pixel(x: int, y: int) -> Pixel:
            samples = inked >> (y * self.width + x) * _SAMPLES_A_PIXEL
            covered = (samples & (1 << _SAMPLES_A_PIXEL) - 1).bit_count() / _SAMPLES_A_PIXEL
            if not smooth:
                return WHITE if covered > 0.5 else CLEAR
            return WHITE if covered > 0.7 else HALF if covered > 0.3 else CLEAR

        return [[pixel(x, y) for x in range(self.width)] for y in range(self.height)]


@dataclass(frozen=True)
class Font:
    """`width` and `height` are a cell's, whose last column is blank. `capital` is a height."""

    width: int
    height: int
    capital: int
    source: str | Pen

    def write(self, text: str, smooth: bool = True) -> list[Picture]:
        if isinstance(self.source, Pen):
            return self.source.write(text, smooth)
        glyphs = _glyphs(self.source)
        drawn = [glyphs.get(letter) or glyphs.get(letter.upper(), []) for letter in text]
        return [stamp(blank(self.width, self.height), glyph) for glyph in drawn]


TINY = Font(4, 5, 5, "tiny_font.txt")
NARROW = Font(4, 8, 7, "narrow_font.txt")
PLAIN = Font(6, 8, 7, "font.txt")
MEDIUM = Font(
    7, 11, 9, Pen(7, 11, (0.1, 1.1, 2.5, 3.9, 4.9), (0.1, 1.2, 2.6, 4, 5.4, 6.8, 7.9, 9.9), 1.35)
)
LARGE = Font(
    9, 14, 12, Pen(9, 14, (0.3, 1.6, 3.3, 5, 6.3), (0.3, 1.7, 3.3, 5.3, 7, 8.7, 10.3, 12.3), 1.7)
)
FONTS = (LARGE, MEDIUM, PLAIN, NARROW, TINY)


@cache
def _glyphs(file_name: str) -> dict[str, Picture]:
    glyphs = read_drawings("pocketlines_sim.art", file_name)
    glyphs[" "] = glyphs.pop("space")
    return glyphs


def _strokes(drawing: Picture) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Join each dot to its neighbours; across a corner only where no square step joins them."""
    dots = {(x, y) for y, row in enumerate(drawing) for x, ink in enumerate(row) if ink != CLEAR}
    strokes = []
    for x, y in dots:
        for across, down in (0, 0), (1, 0), (0, 1), (1, 1), (-1, 1):
            stepped = across and down and {(x + across, y), (x, y + down)} & dots
            if (x + across, y + down) in dots and not stepped:
                strokes.append(((x, y), (x + across, y + down)))
    return strokes


@cache
def _samples_under(pen: Pen, one_dot: tuple[int, int], other_dot: tuple[int, int]) -> int:
    """A bit for each sample of each pixel of the cell. Letters share most of their strokes."""
    start, end = ((pen.columns[x], pen.rows[y]) for x, y in (one_dot, other_dot))
    radius = pen.stroke / 2

    def near(axis: int, size: int) -> range:
        low, high = sorted((start[axis], end[axis]))
        reach = radius + SAMPLED
        return range(max(math.ceil(low - reach), 0), min(math.floor(high + reach) + 1, size))

    inked = 0
    for y in near(1, pen.height):
        for x in near(0, pen.width):
            points = ((x + across, y + down) for across in SAMPLES for down in SAMPLES)
            for bit, point in enumerate(points, (y * pen.width + x) * _SAMPLES_A_PIXEL):
                if _distance(point, start, end) <= radius:
                    inked |= 1 << bit
    return inked


def _distance(point: _Point, start: _Point, end: _Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along = min(max((x * across + y * down) / (across * across + down * down or 1), 0), 1)
    return length(x - along * across, y - along * down)
