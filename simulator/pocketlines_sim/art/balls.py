"""The balls of Lines 98, which the title shows too."""

import math

from pocketlines_sim.art.picture import (
    BLACK,
    CLEAR,
    WHITE,
    Picture,
    Pixel,
    centred,
    mix,
    within_circle,
)

# Red, green, blue, yellow, violet, cyan and brown, set apart in lightness as well as in hue.
COLOURS = (0xF74424, 0x2FC46E, 0x3852E8, 0xFFEC3C, 0xC874E8, 0x94E4E8, 0x7C482C)
CELL = 0x383A40

_SHADES = (-0.55, -0.36, -0.17, 0, 0.14, 0.42, 0.8)  # towards black, or towards white
_SMALL_SHADES = (-0.25, -0.25, 0, 0, 0, 0, 0.55)  # a few pixels must still show their colour
_SMALL_RADIUS = 3
_LIGHT = (-0.45, -0.55, 0.70)


def ball(size: int, radius: float, colour: int, under: int = CELL) -> Picture:
    """A sphere lit from the top left, in a few flat shades, on a clear square."""
    shades = _SMALL_SHADES if radius < _SMALL_RADIUS else _SHADES

    def pixel(x: float, y: float) -> Pixel:
        covered = within_circle(radius, x, y)
        if covered < 0.3:
            return CLEAR
        if covered < 0.7:
            return mix(mix(colour, BLACK, 0.35), under, 0.45)
        height = math.sqrt(max(radius * radius - x * x - y * y, 0))
        lit = (x * _LIGHT[0] + y * _LIGHT[1] + height * _LIGHT[2]) / radius
        shade = shades[sum(lit > step for step in (0.05, 0.32, 0.56, 0.82, 0.925, 0.975))]
        return mix(colour, BLACK if shade < 0 else WHITE, abs(shade))

    return centred(size, pixel)
