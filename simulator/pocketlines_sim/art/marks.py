"""Marks that any game may lay over its board, and the pause control."""

from pocketlines_sim.art.picture import BLACK, CLEAR, WHITE, Picture, Pixel, Shape, centred, length

HINT = 0xFFC83C
_RED = 0xFF4040
_BUTTON = 0x30333C
_BUTTON_EDGE = 0x5C606C


def frame(size: int, thickness: int, colour: int) -> Picture:
    inside = size / 2 - thickness
    return centred(size, lambda x, y: colour if max(abs(x), abs(y)) > inside else CLEAR)


def cross(size: int, colour: int = _RED) -> Picture:
    """A cross with a white core, so that it shows in greyscale too."""

    def pixel(x: float, y: float) -> Pixel:
        off = abs(abs(x) - abs(y))
        if max(abs(x), abs(y)) > size * 0.33 or off > max(size * 0.1, 1):
            return CLEAR
        return colour if off else WHITE

    return centred(size, pixel)


def pause(size: int, mono: bool) -> list[Picture]:
    """A button with two bars, and the same with a cross, which drops a move on trial."""

    def bars(x: float, y: float) -> bool:
        return size * 0.06 < abs(x) < size * 0.2 and abs(y) < size * 0.23

    def crossed(x: float, y: float) -> bool:
        return abs(abs(x) - abs(y)) < size * 0.08 and abs(x) + abs(y) < size * 0.45

    return [_button(size, mono, sign) for sign in (bars, crossed)]


def _button(size: int, mono: bool, sign: Shape) -> Picture:
    corner = size / 5

    def pixel(x: float, y: float) -> Pixel:
        straight = size / 2 - corner
        outside = length(max(abs(x) - straight, 0), max(abs(y) - straight, 0)) - corner
        if outside > 0:
            return CLEAR
        if outside > -1:
            return WHITE if mono else _BUTTON_EDGE
        if sign(x, y):
            return WHITE
        return BLACK if mono else _BUTTON

    return centred(size, pixel)
