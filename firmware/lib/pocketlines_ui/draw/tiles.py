"""Rows of tiles, sent to the panel a few at a time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layer import Layer
    from .sheet import Sheet

UNLIMITED = 1 << 16


class Tiles:
    """Write to `tiles`, and `flush` makes the panel catch up.

    A TileGrid redraws one rectangle around all its changes, so each row is a grid of its own.
    If the sheet has grounds, tile n is figure `n % figures` on ground `n // figures`. A ground is
    a palette, so each cell is then a grid of its own.
    """

    def __init__(self, layer: Layer, sheet: Sheet, x: int, y: int, columns: int, rows: int) -> None:
        self.sheet = sheet
        self.tiles = bytearray(columns * rows)
        self._shown = bytearray(b"\xff" * len(self.tiles))
        self._span = span = 1 if sheet.grounds else columns  # of a grid
        self._grids = [
            layer.grid(sheet, x + column * sheet.width, y + row * sheet.height, span)
            for row in range(rows)
            for column in range(0, columns, span)
        ]

    def flush(self, budget: int = UNLIMITED) -> int:
        """Redraw at most `budget` tiles. Returns what is left of that, or -1 if more must wait."""
        tiles = self.tiles
        shown = self._shown
        if tiles == shown:
            return budget
        span = self._span
        figures = self.sheet.figures
        grounds = self.sheet.grounds
        last = -span
        for cell in range(len(tiles)):
            tile = tiles[cell]
            if tile != shown[cell]:
                budget -= cell - last if cell // span == last // span else 1
                if budget < 0:
                    return -1
                grid = self._grids[cell // span]
                grid[cell % span] = tile % figures
                if grounds:
                    grid.pixel_shader = grounds[tile // figures]
                shown[cell] = tile
                last = cell
        return budget
