"""A row of equal tiles, read from a file that `python -m pocketlines_sim.art` builds."""

from __future__ import annotations

import struct
import zlib

from displayio import Bitmap, Palette

try:
    from bitmaptools import arrayblit
except ImportError:  # a reduced build

    def arrayblit(bitmap: Bitmap, data: bytes, x1: int, y1: int, x2: int, y2: int) -> None:  # type: ignore[misc]
        at = y1 * bitmap.width
        for value in data:
            bitmap[at] = value
            at += 1


_HEADER = "<HBBB"  # tile width, tile height, tiles, colours
_HEADER_BYTES = 5
_RGB_BYTES = 3
_VARIANTS = 2
_CLEAR = 0xFF00FF


class Sheet:
    """`width` and `height` are a tile's. Each colour comes in two variants."""

    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.width, self.height, tiles, count = struct.unpack(_HEADER, file.read(_HEADER_BYTES))
            self._colours = file.read(count * _VARIANTS * _RGB_BYTES)
            across = self.width * tiles
            self.bitmap = Bitmap(across, self.height, count)
            top = 0
            while top < self.height:  # in bands, so that little is inflated at once
                band = zlib.decompress(file.read(struct.unpack("<H", file.read(2))[0]))
                bottom = top + len(band) // across
                arrayblit(self.bitmap, band, 0, top, across, bottom)
                top = bottom
        self.palette = self.paint(Palette(count), 0)

    def paint(self, palette: Palette, variant: int) -> Palette:
        """Fill a palette with one variant of the colours."""
        for index in range(len(palette)):
            at = (index * _VARIANTS + variant) * _RGB_BYTES
            colour = int.from_bytes(self._colours[at : at + _RGB_BYTES], "little")
            palette[index] = colour
            if colour == _CLEAR:
                palette.make_transparent(index)
        return palette
