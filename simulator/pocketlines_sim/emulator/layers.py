"""displayio's layers: Blinka's, made to refuse what a board refuses and redraw what it redraws."""

# mypy: allow-subclassing-any

from array import array
from operator import index as whole
from typing import Any

from pocketlines_sim.emulator import blinka

_MOST_VALUES = 256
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
        y, x = divmod(_within("index", index, width * height, IndexError), width)
        return x, y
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


class Bitmap(Native, blinka.Bitmap):
    """Held at a byte a pixel whatever its depth, so that a blit is a copy of rows."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if not 1 <= value_count <= _MOST_VALUES:
            raise ValueError(f"value_count must be 1-{_MOST_VALUES} in the simulator")
        self._depth = next(bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        self._highest = 0  # no pixel is higher
        super().__init__(whole(width), whole(height), _MOST_VALUES)
        self._pixels = memoryview(self._data).cast("B")
        self._row_bytes: int = self._stride * self._data.itemsize

    @property
    def bits_per_value(self) -> int:
        return self._depth

    def __getitem__(self, index: Any) -> int:
        x, y = _locate(index, self._bmp_width, self._bmp_height)
        return self._pixels[y * self._row_bytes + x]

    def __setitem__(self, index: Any, value: int) -> None:
        x, y = _locate(index, self._bmp_width, self._bmp_height)
        self._pixels[y * self._row_bytes + x] = _within("value", value, 1 << self._depth)
        if value > self._highest:
            self._highest = value
        dirty = self._dirty_area
        if not (dirty.x1 <= x < dirty.x2 and dirty.y1 <= y < dirty.y2):
            self.dirty(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        self._highest = _within("value", value, 1 << self._depth)
        self._pixels[:] = bytes([value]) * len(self._pixels)
        self.dirty()

    def _row(self, x: int, y: int, width: int) -> memoryview:
        start = y * self._row_bytes + x
        return self._pixels[start : start + width]


def arrayblit(
    bitmap: Bitmap,
    data: "bytes | bytearray | memoryview | array[int]",
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
) -> None:
    """`bitmaptools.arrayblit`. Blinka's is slow, and misreads `data` unless the corner is 0, 0."""
    x2 = bitmap.width if x2 is None else x2
    y2 = bitmap.height if y2 is None else y2
    if not (0 <= x1 <= x2 <= bitmap.width and 0 <= y1 <= y2 <= bitmap.height):
        raise ValueError("the rectangle must be within the bitmap")
    width = x2 - x1
    values = memoryview(data)[: width * (y2 - y1)]
    if len(values) < width * (y2 - y1):
        raise IndexError("index out of range")
    if not values:
        return
    mask = (1 << bitmap.bits_per_value) - 1
    if values.itemsize == 1:
        pixels = bytes(values).translate(bytes(range(mask + 1)) * (_MOST_VALUES // (mask + 1)))
    else:
        pixels = bytes(value & mask for value in values)
    for y in range(y1, y2):
        start = (y - y1) * width
        bitmap._row(x1, y, width)[:] = pixels[start : start + width]
    bitmap._highest = max(bitmap._highest, *set(pixels))
    bitmap.dirty(x1, y1, x2, y2)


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
        self._set_tile(x, y, _within("tile", tile, min(self._tiles_in_bitmap, _MOST_TILES)))

    def _get_previous_area(self, area: Any) -> bool:
        self._previous_area.copy_into(area)
        return bool(area.x1 != area.x2)

    def _prepare_full_refresh(self) -> None:
        """A board does nothing here."""

    def _get_refresh_areas(self, areas: list[Any]) -> None:
        count = len(areas)
        super()._get_refresh_areas(areas)
        # A move gives two areas, which a board joins if that at most doubles the pixels.
        # Blinka joins them only if it less than doubles them.
        if len(areas) == count + 2:
            joined = self._dirty_area
            if joined.size() == 2 * self._pixel_width * self._pixel_height:
                areas[count:] = [joined]

    def _finish_refresh(self) -> None:
        if self._full_change or self._partial_change or not self._bitmap._dirty_area.empty():
            self._check_colours()
        self._needs_refresh = False  # or Blinka would keep the dirt that a full refresh has drawn
        super()._finish_refresh()

    def _check_colours(self) -> None:
        """A board shows nothing for a pixel past the palette's end, which is never what's meant."""
        colours = len(self._pixel_shader)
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
