"""A board's worth of tiles, sent to the panel a few at a time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_ui.layer import Layer
    from pocketlines_ui.sheet import Sheet


class Field:
    """Views write to `tiles`, and `flush` makes the panel catch up.

    A TileGrid redraws one rectangle around all its changes, so each row is a grid of its own.
    """

    def __init__(self, layer: Layer, sheet: Sheet, left: int, top: int, side: int) -> None:
        self.sheet = sheet
        self.tiles = bytearray(side * side)
        self._shown = bytearray(side * side)
        self._side = side
        self._rows = [
            layer.grid(sheet, left, top + row * sheet.height, side) for row in range(side)
        ]

    def clear(self) -> None:
        for cell in range(len(self.tiles)):
            self.tiles[cell] = 0

    def flush(self, budget: int) -> int:
        """Redraw at most `budget` cells. Returns what is left of that, or -1 if more must wait."""
        tiles = self.tiles
        shown = self._shown
        if tiles == shown:
            return budget
        side = self._side
        last = -side
        for cell in range(len(tiles)):
            if tiles[cell] != shown[cell]:
                budget -= cell - last if cell // side == last // side else 1
                if budget < 0:
                    return -1
                self._rows[cell // side][cell % side] = shown[cell] = tiles[cell]
                last = cell
        return budget
