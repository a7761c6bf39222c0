"""What a game supplies so as to be shown on any panel."""

from collections.abc import Mapping
from typing import Protocol

from pocketlines_sim.art.boxes import Layout
from pocketlines_sim.art.frame import Frame
from pocketlines_sim.art.page import Page
from pocketlines_sim.art.sheets import Sheet


class GameArt(Protocol):
    """The module `art` in a game's folder in `games`."""

    def extent(self, page: Page, room: int, /) -> int:
        """How many pixels across the board is, in a square of so many."""

    def lay_out(self, frame: Frame, /) -> Layout:
        """Where the game's own things go. `panel.pyi` declares the constants."""

    def sheets(self, frame: Frame, layout: Layout, /) -> Mapping[str, Sheet]:
        """At least GAME, GAME_marks and GAME_mini."""
