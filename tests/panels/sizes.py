"""Seeded panels of every kind that is promised."""

import itertools
import os
import random

from pocketlines_sim.build.panel import Panel
from pocketlines_sim.errors import UserError

# PANELS=200 makes the same tests a longer search.
_MORE = int(os.environ.get("PANELS", "0"))
# Each starts where the font, the rows or the scale changes.
_SHORT_SIDES = ((64, 99), (100, 199), (100, 199), (200, 255), (256, 480))
_SHAPES = (("wide", 1.2, 2.2), ("upright", 1.2, 2.2), ("square", 0.8, 1.25), ("any", 0.2, 5))


def sample(seed, count):
    """In turn wide, upright, nearly square and of any shape."""
    chance = random.Random(seed)
    shapes = itertools.islice(itertools.cycle(_SHAPES), max(count, _MORE))
    return [_panel(chance, *shape) for shape in shapes]


def name(panel):
    return f"{panel.width}x{panel.height}" + ",mono" * panel.mono + ",touch" * panel.touch


def _panel(chance, shape, least, most):
    while True:
        side = chance.randint(*chance.choice(_SHORT_SIDES))
        size = round(side * chance.uniform(least, most)), side
        kind = chance.random()
        try:
            return Panel(*size[:: -1 if shape == "upright" else 1], kind < 0.25, kind > 0.75)
        except UserError:
            continue
