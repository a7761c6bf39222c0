"""The font at any size. A larger letter is drawn with a round pen through the small one's dots."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pocketlines_sim.art.picture import (
    CLEAR,
    WHITE,
    Picture,
    Pixel,
    blank,
    coverage,
    read_drawings,
    stamp,
)

HALF = 0x808080  # a pixel that the pen half covers
INKS = (CLEAR, WHITE, HALF)  # the order of the firmware's text palettes
ASCII = "".join(map(chr, range(ord(" "), ord("~") + 1)))
_GLYPHS = read_drawings("font.txt")
_GLYPHS[" "] = _GLYPHS.pop("space")

_SAMPLED = 0.54  # the farthest that `coverage` looks from the middle of a pixel

_Point = tuple[float, float]


@dataclass(frozen=True)
class Pen:
    """Where the font's five columns and eight rows fall in a cell, and the stroke's width."""

    width: int
    height: int
    columns: Sequence[float]
    rows: Sequence[float]
    stroke: float
    smooth: bool = True


def small(character: str) -> Picture:
    """A character as it is drawn, in a cell of 6 by 8."""
    return stamp(blank(6, 8), _GLYPHS[character])


def enlarged(drawing: Picture, pen: Pen) -> Picture:
    strokes = _strokes(drawing, pen)
    radius = pen.stroke / 2

    def pixel(x: int, y: int) -> Pixel:
        near = [stroke for stroke in strokes if _distance((x, y), *stroke) <= radius + _SAMPLED]
        if not near:
            return CLEAR
        covered = coverage(lambda *at: any(_distance(at, *line) <= radius for line in near), x, y)
        if not pen.smooth:
            return WHITE if covered > 0.5 else CLEAR
        return WHITE if covered > 0.7 else HALF if covered > 0.3 else CLEAR

    return [[pixel(x, y) for x in range(pen.width)] for y in range(pen.height)]


def letters(text: str, pen: Pen | None = None) -> list[Picture]:
    return [enlarged(_GLYPHS[letter], pen) if pen else small(letter) for letter in text]


def _strokes(drawing: Picture, pen: Pen) -> list[tuple[_Point, _Point]]:
    """Join each dot to its neighbours; across a corner only where no square step joins them."""
    dots = {(x, y) for y, row in enumerate(drawing) for x, ink in enumerate(row) if ink != CLEAR}
    strokes = []
    for x, y in sorted(dots):
        for across, down in (0, 0), (1, 0), (0, 1), (1, 1), (-1, 1):
            stepped = across and down and {(x + across, y), (x, y + down)} & dots
            if (x + across, y + down) in dots and not stepped:
                start = pen.columns[x], pen.rows[y]
                strokes.append((start, (pen.columns[x + across], pen.rows[y + down])))
    return strokes


def _distance(point: _Point, start: _Point, end: _Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    x, y = point[0] - start[0], point[1] - start[1]
    along = min(max((x * across + y * down) / (across**2 + down**2 or 1), 0), 1)
    return math.hypot(x - along * across, y - along * down)
