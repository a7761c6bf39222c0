"""The discs of Cool Line, which the title shows too. Their sizes are odd."""

import math

from pocketlines.coolline.rules import WAY, shown
from pocketlines_sim.art.lettering import HALF, PLAIN, TINY, Pen
from pocketlines_sim.art.picture import (
    BLACK,
    CLEAR,
    WHITE,
    Picture,
    Pixel,
    centred,
    length,
    mix,
    recoloured,
    stamp,
    within_circle,
)

BROWN = 0x684020
GREEN = 0x48C460
FACE = 0xF4EEDC
RED = 0xD81E28
SPOKE = 0xC4BCA8
WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))

_NUMBER = 0x181818
_ZERO = 0xA49C8C
_SPOKES_FROM = 21
_PLAIN_FROM = 23
# The pens of larger numbers, by the size of disc from which each is used.
_PENS = (
    (45, Pen(11, 15, (1, 2.6, 5, 7.4, 9), (1, 2.6, 4.8, 7, 9.2, 11.4, 13, 14), 2.7)),
    (37, Pen(9, 13, (1, 2.2, 4, 5.8, 7), (1, 2.4, 4.2, 6, 7.8, 9.6, 11, 12), 2.2)),
    (31, Pen(7, 9, (0.4, 1.4, 3, 4.6, 5.6), (0.3, 1.3, 2.7, 4, 5.3, 6.7, 7.7, 8), 1.7)),
)
_SLANT = math.sqrt(0.5)
_SINES = (0, _SLANT, 1, _SLANT, 0, -_SLANT, -1, -_SLANT)  # of each eighth of a turn


def rim_radius(size: int) -> float:
    """It keeps two discs from running together, unless their numbers need every pixel."""
    return size / 2 - (size // 20 or 0.6 * (size > 15))


def face(size: int, red_eighths: int, rim: Pixel, radius: float = 0) -> Picture:
    """A disc without numbers, its red sector so many eighths of a turn clockwise from north."""
    radius = radius or rim_radius(size)
    sine, cosine = _SINES[red_eighths % 8], _SINES[(red_eighths + 2) % 8]

    def pixel(x: float, y: float) -> Pixel:
        covered = within_circle(radius, x, y)
        if covered < 0.7:
            return rim if covered > 0.3 else CLEAR
        ahead, aside = x * sine - y * cosine, abs(x * cosine + y * sine)
        if ahead > aside - 0.1:
            return RED
        return SPOKE if size >= _SPOKES_FROM and abs(abs(ahead) - aside) < 0.1 else FACE

    return centred(size, pixel)


def numbered(size: int, disc: int, rim: Pixel) -> Picture:
    picture = face(size, 2 * (disc & WAY), rim)
    for way in range(4):
        red = way == disc & WAY
        ink, under = (WHITE, RED) if red else (_NUMBER if shown(disc, way) else _ZERO, FACE)
        _number(picture, disc, way, {WHITE: ink, HALF: mix(ink, under, 0.5)})
    return picture


def outline(size: int, red_eighths: int) -> Picture:
    """A disc in monochrome: a ring, with its red sector lit."""
    rim = size / 2 - 0.3
    picture = centred(size, lambda x, y: WHITE if rim - 1 < length(x, y) < rim else CLEAR)
    sector = face(size, red_eighths, CLEAR, rim - 0.5)
    return stamp(picture, recoloured(sector, {RED: WHITE, FACE: CLEAR, SPOKE: CLEAR}))


def numbered_outline(size: int, disc: int) -> Picture:
    picture = outline(size, 2 * (disc & WAY))
    for way in range(4):
        _number(picture, disc, way, {WHITE: BLACK if way == disc & WAY else WHITE}, smooth=False)
    return recoloured(picture, {BLACK: CLEAR})


def _number(
    picture: Picture, disc: int, way: int, inks: dict[Pixel, Pixel], smooth: bool = True
) -> None:
    size = len(picture)
    digit = str(shown(disc, way))
    # Without shades to soften it, a pen looks well only at the larger sizes.
    pen = next((pen for least, pen in _PENS[: None if smooth else -1] if size >= least), None)
    if pen:
        (glyph,) = pen.write(digit, smooth)
    else:
        font = PLAIN if size >= _PLAIN_FROM + 2 * (not smooth) else TINY
        glyph = [row[:-1] for row in font.write(digit)[0][: font.capital]]
    across, down = WAYS[way]
    out = round(size * (0.275 if smooth or size > 30 else 0.25))
    left = size // 2 + across * out - len(glyph[0]) // 2
    stamp(picture, recoloured(glyph, inks), left, size // 2 + down * out - len(glyph) // 2)
