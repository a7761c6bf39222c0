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
        grid = self.grid
        first = self._first
        room = grid.width
        length = 0
        for character in text:
            if character != _NUMBER:
                # A tile that is set is sent to the panel again, changed or not.
                if length < room and grid[length] != character - first:
                    grid[length] = character - first
                length += 1
                continue
            place = 1
            while place * 10 <= number:
                place *= 10
            while place:
                tile = ZERO - first + number // place % 10
                if length < room and grid[length] != tile:
                    grid[length] = tile
                length += 1
                place //= 10
            number = second
        for rest in range(length, room):
            if grid[rest]:
                grid[rest] = 0
        if length:
            grid.x = self._x - length * grid.tile_width * self._align // 2

    def ink(self, palette: Palette) -> None:
        if self.grid.pixel_shader is not palette:  # as with tiles, setting it redraws
            self.grid.pixel_shader = palette
