"""A row of text that can be rewritten, numbers and all, without allocating."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette, TileGrid

# How many halves of the text lie left of its place.
FLUSH_LEFT = 0
CENTRED = 1
FLUSH_RIGHT = 2

SPACE = 32
ZERO = 48
_NUMBER = 35  # "#"


class Label:
    """`first` is the character that the font's first tile stands for. That tile is blank."""

    def __init__(self, grid: TileGrid, align: int, first: int) -> None:
        self.grid = grid
        self._x = grid.x
        self._align = align
        self._first = first

    def show(self, text: bytes, number: int = 0, second: int = 0) -> None:
        """Write text, with the numbers in place of the first and the second `#`."""
        length = 0
        for character in text:
            if character != _NUMBER:
                self._put(length, character)
                length += 1
                continue
            place = 1
            while place * 10 <= number:
                place *= 10
            while place:
                self._put(length, ZERO + number // place % 10)
                length += 1
                place //= 10
            number = second
        grid = self.grid
        for rest in range(length, grid.width):
            self._put(rest, self._first)
        if length:
            grid.x = self._x - length * grid.tile_width * self._align // 2

    def ink(self, palette: Palette) -> None:
        if self.grid.pixel_shader is not palette:  # as with tiles, setting it redraws
            self.grid.pixel_shader = palette

    def _put(self, column: int, character: int) -> None:
        tile = character - self._first
        # A tile that is set is sent to the panel again, changed or not.
        if column < self.grid.width and self.grid[column] != tile:
            self.grid[column] = tile
