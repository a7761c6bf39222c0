"""The sheets of Cool Line.

Pieces: the gap, the twelve discs, then a disc an eighth of a turn counterclockwise from each way.
In colour they stand on two grounds, brown and green; in monochrome each is drawn on both.
Marks: none, cursor, hint, refused, aligned, the drive leaving by each way, and its end.
"""

import math

from pocketlines.coolline.rules import RED_SHIFT, WAY, shown
from pocketlines_sim.art import marks
from pocketlines_sim.art.lettering import HALF, Pen, letters
from pocketlines_sim.art.picture import (
    BLACK,
    CLEAR,
    DRAWINGS,
    WHITE,
    Picture,
    Pixel,
    Shape,
    blank,
    centred,
    coverage,
    mix,
    recoloured,
    stamp,
    turned_clockwise,
)

BROWN = 0x684020
GREEN = 0x48C460
FACE = 0xF4EEDC
RED = 0xD81E28
_SPOKE = 0xC4BCA8
_NUMBER = 0x181818
_ZERO = 0xA49C8C
_BLUE = 0x0068FF

DISCS = range(1 << RED_SHIFT, 4 << RED_SHIFT)
_WAYS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_NUMBER_PEN = Pen(9, 13, (1, 2.2, 4, 5.8, 7), (1, 2.4, 4.2, 6, 7.8, 9.6, 11, 12), 2.2)


def face(size: int, red_eighths: int, rim: Pixel) -> Picture:
    """A disc without numbers, its red sector so many eighths of a turn clockwise from north."""
    radius = size / 2 - size // 18
    cosine = math.cos(red_eighths * math.pi / 4)
    sine = math.sin(red_eighths * math.pi / 4)

    def pixel(x: float, y: float) -> Pixel:
        covered = coverage(lambda x, y: math.hypot(x, y) <= radius, x, y)
        if covered < 0.7:
            return rim if covered > 0.3 else CLEAR
        ahead, aside = x * sine - y * cosine, abs(x * cosine + y * sine)
        if ahead > aside - 0.1:
            return RED
        return _SPOKE if abs(abs(ahead) - aside) < 0.1 else FACE

    return centred(size, pixel)


def numbered(size: int, disc: int, rim: Pixel) -> Picture:
    picture = face(size, 2 * (disc & WAY), rim)
    for way in range(4):
        red = way == disc & WAY
        ink, under = (WHITE, RED) if red else (_NUMBER if shown(disc, way) else _ZERO, FACE)
        _number(picture, disc, way, {WHITE: ink, HALF: mix(ink, under, 0.5)})
    return picture


def pieces(pitch: int) -> list[Picture]:
    rim = mix(mix(BROWN, GREEN, 0.5), _SPOKE, 0.5)
    discs = [numbered(pitch, disc, rim) for disc in DISCS]
    return [blank(pitch, pitch), *discs, *(face(pitch, 2 * way - 1, rim) for way in range(4))]


def squares(pitch: int) -> list[Picture]:
    return [
        stamp(
            blank(pitch, pitch, mix(colour, BLACK, 0.3)), blank(pitch - 2, pitch - 2, colour), 1, 1
        )
        for colour in (BROWN, GREEN)
    ]


def overlays(pitch: int) -> list[Picture]:
    """In three colours and clear: a fifth would double the sheet's RAM."""
    radius = pitch / 2
    thickness = pitch // 18

    def ring(colour: int) -> Picture:
        inner = radius - 1.2 * thickness - 0.8
        return centred(pitch, lambda x, y: colour if inner < math.hypot(x, y) < radius else CLEAR)

    def corners(colour: int, reach: float) -> Picture:
        return centred(pitch, lambda x, y: colour if math.hypot(x, y) > reach else CLEAR)

    def middle(shape: Shape) -> Picture:
        return stamp(ring(_BLUE), centred(pitch, lambda x, y: _BLUE if shape(x, y) else CLEAR))

    tip = pitch // 8

    def diamond(x: float, y: float) -> Pixel:
        return {-1: marks.HINT, 0: _BLUE}.get(max(round(abs(x) + abs(y)) - tip, -1), CLEAR)

    arrow = middle(lambda x, y: y < tip - 1 and abs(x) <= (y + tip) * 0.8)
    return [
        blank(pitch, pitch),
        stamp(marks.frame(pitch, 2 * thickness, _BLUE), marks.frame(pitch, thickness, WHITE)),
        stamp(corners(marks.HINT, radius * 0.84), centred(pitch, diamond)),
        marks.cross(pitch, _BLUE),
        stamp(corners(WHITE, radius), ring(marks.HINT)),
        *(turned_clockwise(arrow, way) for way in range(4)),
        middle(lambda x, y: math.hypot(x, y) < tip - 0.5),
    ]


def mono_pieces() -> list[Picture]:
    """Green squares are white on this panel, and what stands on them is black."""
    # Where the number and the arrow go, for each way that the red sector can face.
    places = (((4, 5), (3, 2)), ((2, 3), (7, 3)), ((4, 2), (3, 8)), ((7, 3), (2, 3)))
    discs = [blank(12, 12)]
    for disc in DISCS:
        number_at, arrow_at = places[disc & WAY]
        picture = stamp(blank(12, 12), DRAWINGS[f"red{disc >> RED_SHIFT}"], *number_at)
        arrow = DRAWINGS[("north", "east", "south", "west")[disc & WAY]]
        discs.append(stamp(picture, arrow, *arrow_at))
    slanted = stamp(blank(12, 12), DRAWINGS["turning"], 3, 3)
    turning = [turned_clockwise(slanted, way) for way in range(4)]

    def on_green(picture: Picture) -> Picture:
        square = stamp(blank(12, 12, BLACK), blank(10, 10, WHITE), 1, 1)
        return stamp(square, recoloured(picture, {WHITE: BLACK}))

    brown = [stamp(blank(12, 12, BLACK), picture) for picture in discs + turning]
    return brown + [on_green(picture) for picture in discs + turning]


def mono_overlays() -> list[Picture]:
    names = ("frame", "corners", "cross", "dashes", *["dots"] * 5)
    return [blank(12, 12), *(DRAWINGS[name] for name in names)]


def mono_lens(size: int) -> list[Picture]:
    """Nothing, then each disc large enough to show all four numbers."""
    tiles = [blank(size, size)]
    rim = size / 2 - 0.3
    sector: dict[Pixel, Pixel] = {RED: WHITE, FACE: CLEAR, _SPOKE: CLEAR}
    for disc in DISCS:
        picture = centred(size, lambda x, y: WHITE if rim - 1 < math.hypot(x, y) < rim else CLEAR)
        stamp(picture, recoloured(face(size, 2 * (disc & WAY), CLEAR), sector))
        for way in range(4):
            _number(picture, disc, way, {WHITE: BLACK if way == disc & WAY else WHITE})
        tiles.append(recoloured(picture, {BLACK: CLEAR}))
    return tiles


def _number(picture: Picture, disc: int, way: int, inks: dict[Pixel, Pixel]) -> None:
    size = len(picture)
    large = size > 35
    (glyph,) = letters(str(shown(disc, way)), _NUMBER_PEN if large else None)
    half_width, half_height = (4, 6) if large else (2, 3)
    across, down = _WAYS[way]
    out = round(size * 0.275)
    left, top = size // 2 + across * out - half_width, size // 2 + down * out - half_height
    stamp(picture, recoloured(glyph, inks), left, top)
