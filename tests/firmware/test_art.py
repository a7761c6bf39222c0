"""The colours can be told apart."""

import itertools

import pytest

from pocketlines_sim.art.balls import CELL, COLOURS
from pocketlines_sim.art.discs import BROWN, FACE, GREEN, RED

# On linear RGB, from Viénot, Brettel and Mollon (1999).
VISIONS = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.1124, 0.8876, 0), (0.1124, 0.8876, 0), (0.004, -0.004, 1)),
    "deuteranopia": ((0.2928, 0.7072, 0), (0.2928, 0.7072, 0), (-0.0223, 0.0223, 1)),
}
GREYSCALE = ((0.2126, 0.7152, 0.0722),) * 3
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0178, 0.1095, 0.8727))


def transformed(matrix, vector):
    return [max(sum(a * b for a, b in zip(row, vector, strict=True)), 0) for row in matrix]


def lab(colour, vision):
    linear = [(channel / 255) ** 2.2 for channel in colour.to_bytes(3)]
    xyz = transformed(TO_XYZ, transformed(vision, linear))
    x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest(colours, vision):
    """The smallest CIE76 difference between any two. About 2 is the least that can be seen."""
    pairs = itertools.combinations([lab(colour, vision) for colour in colours], 2)
    return min(sum((a - b) ** 2 for a, b in zip(*pair, strict=True)) ** 0.5 for pair in pairs)


@pytest.mark.parametrize("vision", VISIONS)
def test_the_balls_differ_without_their_symbols(vision):
    assert closest((*COLOURS, CELL), VISIONS[vision]) > 18


def test_the_balls_differ_in_lightness_too():
    assert closest((*COLOURS, CELL), GREYSCALE) > 5


@pytest.mark.parametrize("vision", [*VISIONS.values(), GREYSCALE])
def test_brown_green_and_the_red_sector_stand_out(vision):
    assert closest((BROWN, GREEN, FACE), vision) > 18
    assert closest((RED, FACE), vision) > 40
