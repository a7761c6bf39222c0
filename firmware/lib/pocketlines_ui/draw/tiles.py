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
    If the sheet has grounds, tile n is figure `n % figures` on ground `n // figures`.
    """

    def __init__(self, layer: Layer, sheet: Sheet, x: int, y: int, columns: int, rows: int) -> None:
        self.sheet = sheet
        self.tiles = bytearray(columns * rows)
        self._shown = bytearray(b"\xff" * len(self.tiles))
        self._columns = columns
        tops = range(y, y + rows * sheet.height, sheet.height)
        self._grounds = [layer.grid(sheet, x, top, columns) for top in tops if sheet.grounds]
        self._rows = [layer.grid(sheet, x, top, columns) for top in tops]

    def clear(self) -> None:
        for cell in range(len(self.tiles)):
            self.tiles[cell] = 0

    def flush(self, budget: int = UNLIMITED) -> int:
        """Redraw at most `budget` tiles. Returns what is left of that, or -1 if more must wait."""
        tiles = self.tiles
        shown = self._shown
        if tiles == shown:
            return budget
        columns = self._columns
        figures = self.sheet.figures
        depth = 2 if self._grounds else 1
        last = -columns
        for cell in range(len(tiles)):
            tile = tiles[cell]
            if tile != shown[cell]:
                row = cell // columns
                budget -= depth * (cell - last if row == last // columns else 1)
                if budget < 0:
                    return -1
                self._rows[row][cell % columns] = tile % figures
                if self._grounds:
                    self._grounds[row][cell % columns] = figures + tile // figures
                shown[cell] = tile
                last = cell
        return budget
