"""Objects that draw nothing, but take as much heap as CircuitPython's own (see test_heap.py).

An instance takes 16 bytes, and 8 for each attribute, in steps of two. A bytearray takes 16 and its
bytes. So don't add an attribute lightly.
"""

_WORD_BITS = 32
_COLOUR_BYTES = 16
_PALETTE_SURPLUS_BYTES = 32


class Bitmap(bytearray):
    def __init__(self, width, height, value_count):
        bits = 1
        while (value_count - 1) >> bits:
            bits += min(bits, 8)
        super().__init__((width * bits + _WORD_BITS - 1) // _WORD_BITS * 4 * height)

    def __setitem__(self, index, value):
        memoryview(self)[0] = value  # enough to show where its first pixel lies

    def fill(self, value):
        pass


class Palette:
    def __init__(self, color_count):
        self._size = color_count
        self._data = bytearray(max(color_count * _COLOUR_BYTES - _PALETTE_SURPLUS_BYTES, 0))

    def __len__(self):
        return self._size

    def __setitem__(self, index, value):
        pass

    def make_transparent(self, index):
        pass


class TileGrid:
    flip_x = flip_y = transpose_xy = property(None, lambda grid, bit: None)  # they weigh nothing

    def __init__(
        self, bitmap, *, pixel_shader, width=1, height=1, tile_width=0, tile_height=0, x=0, y=0
    ):
        self.bitmap = bitmap
        self.pixel_shader = pixel_shader
        self.width = width
        self.tile_width = tile_width
        self.x = x
        self.y = y
        self.hidden = False
        if width * height > 1:
            self._data = bytearray(width * height)
        else:  # a board keeps so few tiles in the grid itself
            self._data = None
            self._only_tile = 0

    def __getitem__(self, index):
        return self._data[index] if self._data else self._only_tile

    def __setitem__(self, index, value):
        if self._data:
            self._data[index] = value
        else:
            self._only_tile = value


class Group:
    def __init__(self, *, scale=1, x=0):
        self.scale = scale
        self.x = x
        self.hidden = False
        self._data = []

    def __len__(self):
        return len(self._data)

    def __getitem__(self, index):
        return self._data[index]

    def append(self, layer):
        self._data.append(layer)

    def insert(self, index, layer):
        self._data.insert(index, layer)

    def pop(self, index=-1):
        return self._data.pop(index)


def release_displays():
    pass
