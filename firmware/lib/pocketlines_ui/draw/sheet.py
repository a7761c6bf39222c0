"""A row of equal tiles, read from a file that the build makes."""

from __future__ import annotations

import zlib

from displayio import Bitmap, Palette

from .. import panel

try:
    from bitmaptools import arrayblit
except ImportError:  # a reduced build

    def arrayblit(bitmap: Bitmap, data: bytes, x1: int, y1: int, x2: int, y2: int) -> None:  # type: ignore[misc]
        at = y1 * bitmap.width
        for stretch in data.split(_BLANK_RUN):  # a new bitmap is blank, and so is much of a sheet
            for value in stretch:
                bitmap[at] = value
                at += 1
            at += len(_BLANK_RUN)


_BLANK_RUN = b"\0\0\0\0\0\0"
_HEADER_BYTES = 5
_RGB_BYTES = 3
_VARIANTS = 2
_CLEAR = 0xFF00FF


class Sheet:
    """Its tiles are `figures`, then perhaps some `grounds` for them to stand on.

    `width` and `height` are a tile's. Each colour comes in two variants.
    """

    def __init__(self, name: str) -> None:
        with open(panel.FOLDER + name + ".bin", "rb") as file:
            self.width, self.height, self.figures, self.grounds, count = file.read(_HEADER_BYTES)
            self._colours = file.read(count * _VARIANTS * _RGB_BYTES)
            across = self.width * (self.figures + self.grounds)
            self.bitmap = Bitmap(across, self.height, count)
            top = 0
            while top < self.height:  # in bands, so that little is inflated at once
                band = zlib.decompress(file.read(int.from_bytes(file.read(2), "little")))
                bottom = top + len(band) // across
                arrayblit(self.bitmap, band, 0, top, across, bottom)
                top = bottom
        self.palette = Palette(count)
        self.paint(0)

    def paint(self, variant: int) -> None:
        for index in range(len(self.palette)):
            at = (index * _VARIANTS + variant) * _RGB_BYTES
            self.palette[index] = colour = int.from_bytes(
                self._colours[at : at + _RGB_BYTES], "little"
            )
            if colour == _CLEAR:
                self.palette.make_transparent(index)
