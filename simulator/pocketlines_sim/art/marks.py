"""Marks that both games lay over their boards."""

from pocketlines_sim.art.picture import CLEAR, WHITE, Picture, Pixel, centred

HINT = 0xFFC83C
_RED = 0xFF4040


def frame(size: int, thickness: int, colour: int) -> Picture:
    inside = size / 2 - thickness
    return centred(size, lambda x, y: colour if max(abs(x), abs(y)) > inside else CLEAR)


def cross(size: int, colour: int = _RED) -> Picture:
    """A cross with a white core, so that it shows in greyscale too."""

    def pixel(x: float, y: float) -> Pixel:
        off = abs(abs(x) - abs(y))
        if max(abs(x), abs(y)) > size * 0.33 or off > size * 0.1:
            return CLEAR
        return colour if off else WHITE

    return centred(size, pixel)
