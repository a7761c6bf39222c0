"""displayio's layers: Blinka's, made to refuse what a board refuses and redraw what it redraws."""

# mypy: allow-subclassing-any

from operator import index as whole
from typing import Any

from PIL import Image

from pocketlines_sim.emulator import blinka

_MOST_VALUES = 256
_WORD_BITS = 32
_MOST_TILES = 256  # CircuitPython 9's limit
_TAKE_ANY_TRUTH = ("hidden", "flip_x", "flip_y", "transpose_xy")  # where Blinka wants a bool


def _within(name: str, value: int, count: int, error: type[Exception] = ValueError) -> int:
    if not 0 <= whole(value) < count:
        raise error(f"{name} must be 0-{count - 1}")
    return value


def _locate(index: Any, width: int, height: int) -> tuple[int, int]:
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    if isinstance(index, int):
        if not 0 <= index < width * height:
            raise IndexError(f"index must be 0-{width * height - 1}")
        return index % width, index // width
    x, y = index
    return _within("x", x, width, IndexError), _within("y", y, height, IndexError)


class Native:
    """A built-in object takes no new attributes, though an instance of its subclass does."""

    def __setattr__(self, name: str, value: object) -> None:
        if name[0] != "_":
            kind = type(self)
            known = isinstance(getattr(kind, name, None), property)
            if not known and kind.__module__.startswith(__package__):
                raise AttributeError(f"can't set attribute '{name}'")
            if name in _TAKE_ANY_TRUTH:
                value = bool(value)
        object.__setattr__(self, name, value)


class Bitmap(Native, blinka.Bitmap, bytearray):
    """Its buffer is a board's from CircuitPython 9.2: rows of whole words, and high bits first.

    What is drawn comes from Blinka's copy, at a byte a pixel.
    """

    __eq__ = object.__eq__
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if not 1 <= value_count <= _MOST_VALUES:
            raise ValueError(f"value_count must be 1-{_MOST_VALUES} in the simulator")
        self._depth = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        blinka.Bitmap.__init__(self, whole(width), whole(height), _MOST_VALUES)
        self._row_bytes: int = self._stride * self._data.itemsize
        self._packed_row_bytes = -(-width * self._depth // _WORD_BITS) * _WORD_BITS // 8
        bytearray.__init__(self, self._packed_row_bytes * height)
        self._buffer = memoryview(self)
        self._copied = bytes(self._buffer)
        self._highest = 0  # of the copy's pixels

    @property
    def bits_per_value(self) -> int:
        return self._depth

    def __getitem__(self, index: Any) -> int:  # type: ignore[override]
        x, y = _locate(index, self._bmp_width, self._bmp_height)
        return self._row(x, y, 1)[0]

    def __setitem__(self, index: Any, value: int) -> None:  # type: ignore[override]
        x, y = _locate(index, self._bmp_width, self._bmp_height)
        at, bit = divmod(y * self._packed_row_bytes * 8 + x * self._depth, 8)
        shift = 8 - self._depth - bit
        others = self._buffer[at] & ~((1 << self._depth) - 1 << shift)
        self._buffer[at] = others | _within("value", value, 1 << self._depth) << shift
        dirty = self._dirty_area
        if not (dirty.x1 <= x < dirty.x2 and dirty.y1 <= y < dirty.y2):
            self.dirty(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        byte = _within("value", value, 1 << self._depth) * 0xFF // ((1 << self._depth) - 1)
        self._buffer[:] = bytes([byte]) * len(self._buffer)
        self.dirty()

    def _pixels(self) -> memoryview:
        """The copy, brought up to date."""
        pixels = memoryview(self._data).cast("B")
        if not bytearray.__eq__(self, self._copied):
            self._copied = bytes(self._buffer)
            packing = f"P;{self._depth}".removesuffix(";8")
            size = self._bmp_width, self._bmp_height
            image = Image.frombytes("P", size, self._copied, "raw", packing, self._packed_row_bytes)
            pixels[:] = image.crop((0, 0, self._row_bytes, image.height)).tobytes()
            self._highest = max(set(pixels))
        return pixels

    def _row(self, x: int, y: int, width: int) -> memoryview:
        start = y * self._row_bytes + x
        return self._pixels()[start : start + width]


class Palette(Native, blinka.Palette):
    def __setitem__(self, index: int, value: Any) -> None:
        super().__setitem__(range(len(self))[index], value)

    def make_transparent(self, index: int) -> None:
        super().make_transparent(_within("palette_index", index, len(self)))

    def make_opaque(self, index: int) -> None:
        super().make_opaque(_within("palette_index", index, len(self)))


class TileGrid(Native, blinka.TileGrid):
    def __init__(self, bitmap: Bitmap, *, pixel_shader: Palette, **layout: int) -> None:
        for name, number in layout.items():
            if whole(number) < 1 and name in ("width", "height"):
                raise ValueError(f"{name} must be >= 1")
        super().__init__(bitmap, pixel_shader=pixel_shader, **layout)
        _within("default_tile", layout.get("default_tile", 0), self._tiles_in_bitmap)

    def __getitem__(self, index: Any) -> int:
        x, y = _locate(index, self._width_in_tiles, self._height_in_tiles)
        return int(self._tiles[y * self._width_in_tiles + x])

    def __setitem__(self, index: Any, tile: int) -> None:
        x, y = _locate(index, self._width_in_tiles, self._height_in_tiles)
        _within("tile", tile, min(self._tiles_in_bitmap, _MOST_TILES))
        if self._full_change:  # as a new grid has, so where it changed is of no account
            self._tiles[y * self._width_in_tiles + x] = tile
        else:
            self._set_tile(x, y, tile)

    def _get_previous_area(self, area: Any) -> bool:
        self._previous_area.copy_into(area)
        return bool(area.x1 != area.x2)

    def _prepare_full_refresh(self) -> None:
        """A board does nothing here."""

    def _is_settled(self) -> bool:
        """Whether a refresh has nothing to do with it. Blinka is slow to find that out."""
        drawn, dirt = self._previous_area, self._bitmap._dirty_area
        return not (
            self._moved
            or self._full_change
            or self._partial_change
            or self._pixel_shader._needs_refresh
            or dirt.x1 != dirt.x2
            or (drawn.x1 != drawn.x2) == (self._hidden_tilegrid or self._hidden_by_parent)
        )

    def _get_refresh_areas(self, areas: list[Any]) -> None:
        if self._is_settled() and not (self._hidden_tilegrid or self._hidden_by_parent):
            return
        count = len(areas)
        super()._get_refresh_areas(areas)
        # A move gives two areas, which a board joins if that at most doubles the pixels.
        # Blinka joins them only if it less than doubles them.
        if len(areas) == count + 2:
            joined = self._dirty_area
            if joined.size() == 2 * self._pixel_width * self._pixel_height:
                areas[count:] = [joined]

    def _finish_refresh(self) -> None:
        if self._is_settled():
            return
        if self._full_change or self._partial_change or not self._bitmap._dirty_area.empty():
            self._check_colours()
        self._needs_refresh = False  # or Blinka would keep the dirt that a full refresh has drawn
        super()._finish_refresh()

    def _check_colours(self) -> None:
        """A board shows nothing for a pixel past the palette's end, which is never what's meant."""
        colours = len(self._pixel_shader)
        self._bitmap._pixels()
        if self._bitmap._highest < colours or self._hidden_tilegrid or self._hidden_by_parent:
            return
        for tile in set(self._tiles):
            row, column = divmod(tile, self._bitmap_width_in_tiles)
            for y in range(row * self._tile_height, (row + 1) * self._tile_height):
                value = max(self._bitmap._row(column * self._tile_width, y, self._tile_width))
                if value >= colours:
                    raise ValueError(f"tile {tile} uses colour {value} of a palette of {colours}")


class Group(Native, blinka.Group):
    def __getitem__(self, index: int) -> Any:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return super().__getitem__(index)

    def _layer_update(self, index: int) -> None:
        super()._layer_update(index)
        self._layers[index]._set_hidden_by_parent(self._hidden_group or self._hidden_by_parent)

    def insert(self, index: int, layer: Any) -> None:
        # Blinka loses track of a layer that is inserted at any but a plain index.
        super().insert(slice(index).indices(len(self))[1], layer)


blinka.draw_quickly(Bitmap, Palette)
