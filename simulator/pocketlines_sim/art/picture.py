"""Pictures as rows of pixels, and the few things that the art does with them."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files

# A colour is 0xRRGGBB. A tuple gives a pixel one colour in each of a sheet's palettes.
Pixel = int | tuple[int, ...]
Picture = list[list[Pixel]]
Shape = Callable[[float, float], bool]

CLEAR = 0xFF00FF  # the firmware shows this colour as transparent
BLACK = 0x000000
WHITE = 0xFFFFFF

SAMPLES = (-0.375, -0.125, 0.125, 0.375)  # where a pixel is looked at, each way from its middle
SAMPLED = 0.54  # the farthest of those from the middle


def blank(width: int, height: int, colour: Pixel = CLEAR) -> Picture:
    return [[colour] * width for _ in range(height)]


def centred(size: int, pixel: Callable[[float, float], Pixel]) -> Picture:
    """A square picture from a function of each pixel's offset from the middle."""
    middle = (size - 1) / 2
    return [[pixel(x - middle, y - middle) for x in range(size)] for y in range(size)]


def length(x: float, y: float) -> float:
    """As `math.hypot`, whose last digit differs between computers."""
    return math.sqrt(x * x + y * y)


def within_circle(radius: float, x: float, y: float) -> float:
    """How much of the pixel centred on (x, y) lies in a circle about the origin."""
    outside = length(x, y) - radius
    if abs(outside) > SAMPLED:
        return float(outside < 0)
    inside = sum(length(x + across, y + down) <= radius for across in SAMPLES for down in SAMPLES)
    return inside / len(SAMPLES) ** 2


@cache
def mix(colour: int, other: int, share: float) -> int:
    """A colour moved part of the way to another."""
    channels = zip(colour.to_bytes(3), other.to_bytes(3), strict=True)
    return int.from_bytes(bytes(round(old + (new - old) * share) for old, new in channels))


def stamp(onto: Picture, picture: Picture, left: int = 0, top: int = 0) -> Picture:
    """Draw a picture's solid pixels onto another, and return that."""
    for y, row in enumerate(picture):
        for x, pixel in enumerate(row):
            if pixel != CLEAR:
                onto[top + y][left + x] = pixel
    return onto


def stamp_middle(onto: Picture, picture: Picture) -> Picture:
    left, top = (len(onto[0]) - len(picture[0])) // 2, (len(onto) - len(picture)) // 2
    return stamp(onto, picture, left, top)


def inverted(picture: Picture) -> Picture:
    return recoloured(picture, {BLACK: WHITE, WHITE: BLACK})


def recoloured(picture: Picture, colours: dict[Pixel, Pixel]) -> Picture:
    return [[colours.get(pixel, pixel) for pixel in row] for row in picture]


def turned_clockwise(picture: Picture, quarters: int) -> Picture:
    for _ in range(quarters % 4):
        picture = [list(column) for column in zip(*reversed(picture), strict=True)]
    return picture


def read_drawings(package: str, file_name: str) -> dict[str, Picture]:
    """The drawings of a text file in a package, by name, in white and black on clear."""
    inks = {"#": WHITE, "o": BLACK, ".": CLEAR}
    drawings: dict[str, Picture] = {}
    for block in files(package).joinpath(file_name).read_text("utf-8").split("\n\n"):
        names, *rows = block.splitlines()
        if rows and all(re.fullmatch("[#o. ]+", row) for row in rows):
            columns: Sequence[Sequence[str]] = list(zip(*map(str.split, rows), strict=True))
            for name, drawing in zip(names.split(), columns, strict=True):
                drawings[name] = [[inks[mark] for mark in row] for row in drawing]
    return drawings
