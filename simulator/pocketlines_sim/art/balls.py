"""The sheets of Lines 98.

Pieces: an empty cell, then the seven balls three times: plain, small and selected. The second
palette shows their symbols. Marks: none, cursor, hint, refused, just dropped, within reach.
"""

import math

from pocketlines_sim.art import marks
from pocketlines_sim.art.lettering import Pen, enlarged
from pocketlines_sim.art.picture import (
    BLACK,
    CLEAR,
    DRAWINGS,
    WHITE,
    Picture,
    Pixel,
    blank,
    centred,
    coverage,
    mix,
    recoloured,
    stamp,
)

# Red, green, blue, yellow, violet, cyan and brown, set apart in lightness as well as in hue.
COLOURS = (0xF74424, 0x2FC46E, 0x3852E8, 0xFFEC3C, 0xC874E8, 0x94E4E8, 0x7C482C)
_SYMBOL_INKS = (WHITE, BLACK, WHITE, BLACK, BLACK, BLACK, WHITE)
CELL = 0x383A40
_GRID = 0x1C1D21
_LIT_CELL = 0xB4B8C4

_SHADES = (-0.55, -0.36, -0.17, 0, 0.14, 0.42, 0.8)  # towards black, or towards white
_LIGHT = (-0.45, -0.55, 0.70)


def ball(size: int, radius: float, colour: int, under: int = CELL) -> Picture:
    """A sphere lit from the top left, in a few flat shades, on a clear square."""

    def pixel(x: float, y: float) -> Pixel:
        covered = coverage(lambda x, y: math.hypot(x, y) <= radius, x, y)
        if covered < 0.3:
            return CLEAR
        if covered < 0.7:
            return mix(mix(colour, BLACK, 0.35), under, 0.45)
        height = math.sqrt(max(radius**2 - x**2 - y**2, 0))
        lit = (x * _LIGHT[0] + y * _LIGHT[1] + height * _LIGHT[2]) / radius
        shade = _SHADES[sum(lit > step for step in (0.05, 0.32, 0.56, 0.82, 0.925, 0.975))]
        return mix(colour, BLACK if shade < 0 else WHITE, abs(shade))

    return centred(size, pixel)


def pieces(pitch: int) -> list[Picture]:
    side = pitch - 1
    radius = side * 0.44

    def cell(floor: int, content: Picture) -> Picture:
        return stamp(stamp(blank(pitch, pitch, _GRID), blank(side, side, floor)), content)

    marked = [_with_symbol(ball(side, radius, colour), n) for n, colour in enumerate(COLOURS)]
    return [
        cell(CELL, []),
        *(cell(CELL, picture) for picture in marked),
        *(cell(CELL, ball(side, radius * 0.55, colour)) for colour in COLOURS),
        *(cell(_LIT_CELL, picture) for picture in marked),
    ]


def overlays(pitch: int) -> list[Picture]:
    side = pitch - 1
    nick = side * 0.27
    edge = (side - 1) / 2
    pictures = [
        [],
        marks.frame(side, pitch // 14 + pitch // 22, WHITE),
        centred(side, lambda x, y: marks.HINT if abs(x) + abs(y) < side * 0.3 else CLEAR),
        marks.cross(side),
        centred(side, lambda x, y: WHITE if 2 * edge - x + y < nick - 1 else CLEAR),
        centred(side, lambda x, y: 0x8A90A0 if math.hypot(x, y) < side * 0.12 else CLEAR),
    ]
    return [stamp(blank(pitch, pitch), picture) for picture in pictures]


def mono_pieces() -> list[Picture]:
    plain = [stamp(blank(7, 7, BLACK), DRAWINGS[f"ball{n}"], 1, 1) for n in range(1, 8)]
    return [
        stamp(blank(7, 7, BLACK), DRAWINGS["empty"]),
        *plain,
        *[stamp(blank(7, 7, BLACK), DRAWINGS["small"])] * len(plain),
        *(recoloured(picture, {BLACK: WHITE, WHITE: BLACK}) for picture in plain),
    ]


def mono_overlays() -> list[Picture]:
    return [blank(7, 7), *(DRAWINGS[n] for n in ("cursor", "hint", "refused", "dropped", "reach"))]


def _with_symbol(picture: Picture, index: int) -> Picture:
    symbol = DRAWINGS[f"ball{index + 1}"]
    if len(picture) > 15:
        places = (0.5, 2.25, 4, 5.75, 7.5)
        symbol = enlarged(symbol, Pen(9, 9, places, places, 2.4, smooth=False))
    corner = (len(picture) - len(symbol)) // 2
    for y, row in enumerate(symbol, corner):
        for x, ink in enumerate(row, corner):
            shade = picture[y][x]
            if ink != CLEAR and isinstance(shade, int):
                picture[y][x] = shade, _SYMBOL_INKS[index]
    return picture
