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
_HEADER_BYTES = 6
_RGB_BYTES = 3
_CLEAR = 0xFF00FF


class Sheet:
    """Its tiles are `figures`, of a `width` and a `height`. Each colour comes in some variants.

    If the figures stand on `grounds`, the palette of each fills in what is clear around them.
    """

    grounds: tuple[Palette, ...] = ()

    def __init__(self, name: str) -> None:
        with open(panel.FOLDER + name + ".bin", "rb") as file:
            self.width, self.height, self.figures, grounds, variants, count = file.read(
                _HEADER_BYTES
            )
            colours = file.read(variants * count * _RGB_BYTES)
            across = self.width * self.figures
            self.bitmap = Bitmap(across, self.height, count)
            top = 0
            while top < self.height:  # in bands, so that little is inflated at once
                band = zlib.decompress(file.read(int.from_bytes(file.read(2), "little")))
                bottom = top + len(band) // across
                arrayblit(self.bitmap, band, 0, top, across, bottom)
                top = bottom
        self.palette = _paint(Palette(count), colours, 0)
        if grounds:
            self.grounds = tuple(_paint(Palette(count), colours, 1 + n) for n in range(grounds))
        elif variants > 1:
            self._colours = colours

    def paint(self, variant: int) -> None:
        """Show another variant, if the sheet has more than one and no grounds."""
        _paint(self.palette, self._colours, variant)


def _paint(palette: Palette, colours: bytes, variant: int) -> Palette:
    at = variant * len(palette) * _RGB_BYTES
    for index in range(len(palette)):
        palette[index] = colour = colours[at] << 16 | colours[at + 1] << 8 | colours[at + 2]
        if colour == _CLEAR:
            palette.make_transparent(index)
        at += _RGB_BYTES
    return palette
