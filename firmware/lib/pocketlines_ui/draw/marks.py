"""What lies over a board's cells."""

from __future__ import annotations

from .layer import NOTHING, park
from .tiles import UNLIMITED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layer import Layer
    from .sheet import Sheet


class Marks:
    """As `Tiles`, but for a few cells at a time: the `most` that may have any tile but 0.

    A transparent tile takes as long to draw as any other, so only a marked cell gets a grid.
    """

    def __init__(self, layer: Layer, sheet: Sheet, x: int, y: int, side: int, most: int) -> None:
        self.tiles = bytearray(side * side)
        self._shown = bytearray(self.tiles)
        self._grids = [layer.sprite(sheet) for _ in range(most)]
        self._cells = [NOTHING] * most  # where each of those is
        self._left = x
        self._top = y
        self._side = side

    def clear(self) -> None:
        if any(self.tiles):
            for cell in range(len(self.tiles)):
                self.tiles[cell] = 0

    def flush(self, budget: int = UNLIMITED) -> int:
        """Redraw at most `budget` cells. Returns what is left of that, or -1 if more must wait."""
        tiles = self.tiles
        shown = self._shown
        if tiles == shown:
            return budget
        for cell in self._cells:  # first those that may give up their grids
            if cell != NOTHING and tiles[cell] != shown[cell]:
                budget = self._show(cell, budget)
        for cell in range(len(tiles)):
            if tiles[cell] != shown[cell]:
                budget = self._show(cell, budget)
        return budget

    def _show(self, cell: int, budget: int) -> int:
        if budget <= 0:
            return -1
        index = self._cells.index(cell if self._shown[cell] else NOTHING)
        grid = self._grids[index]
        grid[0] = self._shown[cell] = tile = self.tiles[cell]
        self._cells[index] = cell if tile else NOTHING
        if tile:
            grid.x = self._left + cell % self._side * grid.tile_width
            grid.y = self._top + cell // self._side * grid.tile_width
            grid.hidden = False
        else:
            park(grid)
        return budget - 1
