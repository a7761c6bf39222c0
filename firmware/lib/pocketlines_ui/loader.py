"""Modules on loan: code takes more of the heap than anything else, so only what is in use stays."""

from __future__ import annotations

import sys

from pocketlines.catalogue import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Literal

# The build sets this when it moves games/lines/view to lines_view, say: each folder costs a load.
_FLATTENED = False
SCREENS = "pocketlines_ui.screens."  # the package of those that all games share


def load(module: str) -> ModuleType:
    """Import a module by its dotted name."""
    if _FLATTENED and module.startswith("pocketlines_ui"):
        module = "pocketlines_ui." + "_".join(module.split(".")[2:])
    __import__(module)
    return sys.modules[module]


def load_game(number: int, part: Literal["cover", "guide", "results", "view"]) -> ModuleType:
    """Import a module of the game at some place in the catalogue. `screens.seams` declares each."""
    return load("pocketlines_ui.games." + NAMES[number] + "." + part)


class Loan:
    """Our modules that are imported during a loan are forgotten at its end.

    Each is freed once nothing uses it.
    """

    def __init__(self) -> None:
        self._kept = tuple(sys.modules)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.end()

    def end(self, spared: Loan | None = None) -> None:
        """What a later loan has imported may be `spared`, until this one is ended again."""
        if len(sys.modules) == len(self._kept):
            return
        held = []  # a package holds its modules too
        for name in set(spared._kept if spared else sys.modules).difference(self._kept):
            if name.startswith("pocketlines"):
                del sys.modules[name]
                if name.rsplit(".", 1)[0] in self._kept:
                    held.append(name)
        if held:
            exec("del " + ",".join(held), dict(sys.modules))  # reduced builds have no `delattr`
