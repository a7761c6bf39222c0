"""The desktop's kit for each game of the catalogue: the `KIT` in its folder's `kit.py`."""

import importlib
from typing import Any

from pocketlines import catalogue
from pocketlines.game import Game
from pocketlines_sim.games.kit import Kit, Rules
from pocketlines_sim.text import squeezed

# Each kit is checked against its own rules. The two look-ups below pair it with a game of those.
KITS: list[Kit[Any]] = [
    importlib.import_module(f"pocketlines_sim.games.{name}.kit").KIT for name in catalogue.NAMES
]


def kit_named(name: str) -> Kit[Game]:
    """The kit for one of `catalogue.NAMES`."""
    return {kit.name: kit for kit in KITS}[name]


def kit_of(game: Rules) -> Kit[Rules]:
    return {kit.name: kit for kit in KITS}[game.NAME]


def name_meant(text: str) -> str | None:
    """The name of the game that someone means by its name or its title, if there is one."""
    for name, title in catalogue.GAMES:
        if squeezed(text) in (name, squeezed(title)):
            return name
    return None
