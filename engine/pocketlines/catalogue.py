"""The games, and loading their modules on demand so that only one game is in RAM."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A game's place in this list is its number in a save: add to the end, and never reorder.
GAMES = (
    ("lines", "Lines 98"),
    ("coolline", "Cool Line"),
)
NAMES = tuple(name for name, _ in GAMES)
TITLES = tuple(title for _, title in GAMES)


def load(module: str) -> Any:
    """Import a module by its dotted name."""
    __import__(module)
    return sys.modules[module]


def unload(module: str) -> None:
    """Forget a module and all under it, so that the collector can free them."""
    for name in list(sys.modules):
        if (name + ".").startswith(module + "."):
            del sys.modules[name]
    # The parent package holds the module too. Reduced builds have no `delattr`.
    parent, child = module.rsplit(".", 1)
    setattr(sys.modules[parent], child, None)


def part(game: str, name: str) -> Any:
    """A game's "rules", "hint" or "notation" module."""
    return load(f"pocketlines.{game}.{name}")
