"""Rows of tiles, sent to the panel a few at a time."""

from __future__ import annotations

from .layer import park

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layer import Layer
    from .sheet import Sheet

UNLIMITED = 1 << 16

_SPARSE_SPAN = 3  # fewer would draw faster, but a grid takes 96 bytes


class Tiles:
    """Write to `tiles`, and `flush` makes the panel catch up.

    A TileGrid redraws one rectangle around all its changes, so none spans more than a row.
    If the sheet has grounds, tile n is figure `n % figures` on ground `n // figures`. A ground is
    a palette, so each cell is then a grid of its own.

    In `sparse` tiles, such as marks, 0 is clear. That takes as long to draw as any other tile, so
    they have short grids, which are parked while they hold nothing else.
    """

    def __init__(
        self,
        layer: Layer,
        sheet: Sheet,
        x: int,
        y: int,
        columns: int,
        rows: int,
        sparse: bool = False,
    ) -> None:
        self.sheet = sheet
        self.tiles = bytearray(columns * rows)
        self._shown = bytearray(self.tiles if sparse else b"\xff" * len(self.tiles))
        self._left = x
        self._columns = columns
        self._sparse = sparse
        span = _SPARSE_SPAN if sparse else 1 if sheet.grounds else columns
        self._grids = []
        for row in range(rows):
            for column in range(0, columns, span):
                left = x + column * sheet.width
                grid = layer.grid(sheet, left, y + row * sheet.height, min(span, columns - column))
                self._grids.append(grid)
                if sparse:
                    park(grid)

    def clear(self) -> None:
        if any(self.tiles):
            for cell in range(len(self.tiles)):
                self.tiles[cell] = 0

    def flush(self, budget: int = UNLIMITED) -> int:
        """Redraw at most `budget` tiles. Returns what is left of that, or -1 if more must wait."""
        tiles = self.tiles
        shown = self._shown
        if tiles == shown:
            return budget
        sheet = self.sheet
        start = 0  # the grid's first cell
        for grid in self._grids:
            end = start + grid.width
            first = last = -1  # of its cells that have changed
            filled = 0
            for cell in range(start, end):
                filled |= tiles[cell]
                if tiles[cell] != shown[cell]:
                    last = cell
                    if first < 0:
                        first = cell
            if first >= 0:
                toggled = self._sparse and grid.hidden == bool(filled)
                budget -= grid.width if toggled else last + 1 - first
                if budget < 0:
                    return -1
                for cell in range(first, last + 1):
                    shown[cell] = tile = tiles[cell]
                    grid[cell - start] = tile % sheet.figures
                    if sheet.grounds:
                        grid.pixel_shader = sheet.grounds[tile // sheet.figures]
                if toggled and filled:
                    grid.x = self._left + start % self._columns * sheet.width
                    grid.hidden = False
                elif toggled:
                    park(grid)
            start = end
        return budget
