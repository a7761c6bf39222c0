"""Importing by name, for programs that use `catalogue.load`, `catalogue.part` or `catalogue.Loan`.

The firmware has its own loader, and the simulator a typed registry, so neither needs this.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
                    _detach(sys.modules[package], child)


def _detach(package: object, child: str) -> None:
    """A package holds its modules too. This is `delattr`, which reduced builds lack."""
    exec("del package." + child, {"package": package})


def part(game: str, name: str) -> Any:
    """A game's "rules", "hint" or "notation" module."""
    return load(f"pocketlines.{game}.{name}")
