"""The games, and loading their modules on demand so that only what is in use is in RAM."""

from __future__ import annotations

import gc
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


class Loan:
    """Our modules that are imported during a loan are forgotten at its end.

    Each is freed once nothing uses it.
    """

    def __init__(self) -> None:
        gc.collect()  # so that what is loaded fills the heap's gaps, and doesn't make more
        self._kept = tuple(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.end()

    def end(self) -> None:
        for name in tuple(sys.modules):
            if name not in self._kept and name.startswith("pocketlines"):
                del sys.modules[name]
                package, child = name.rsplit(".", 1)
                if package in self._kept:
                    # The package holds the module too, and reduced builds have no `delattr`.
                    exec("del package." + child, {"package": sys.modules[package]})


def part(game: str, name: str) -> Any:
    """A game's "rules", "hint" or "notation" module."""
    return load(f"pocketlines.{game}.{name}")
