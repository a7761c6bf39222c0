"""A row of equal tiles, read from a file that the build makes."""

from __future__ import annotations

import zlib

from displayio import Bitmap, Palette

from .. import panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

_HEADER_BYTES = 6
_RGB_BYTES = 3
_LAST_IN_WORD = 3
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
            self.bitmap = Bitmap(self.width * self.figures, self.height, count)
            _read_pixels(file, self.bitmap)
        self.palette = _paint(Palette(count), colours, 0)
        if grounds:
            self.grounds = tuple(_paint(Palette(count), colours, 1 + n) for n in range(grounds))
        elif variants > 1:
            self._colours = colours

    def paint(self, variant: int) -> None:
        """Show another variant, if the sheet has more than one and no grounds."""
        _paint(self.palette, self._colours, variant)


def _read_pixels(file: BinaryIO, bitmap: Bitmap) -> None:
    """The file has the bitmap's own bytes, in bands, so that little is inflated at once."""
    buffer = memoryview(bitmap)  # type: ignore[arg-type]
    bitmap[0] = 1
    reversed_words = not buffer[0]  # as before CircuitPython 9.2, at under 8 bits a pixel
    start = 0
    while start < len(buffer):
        band = zlib.decompress(file.read(int.from_bytes(file.read(2), "little")))
        if reversed_words:
            for at in range(len(band)):
                buffer[start + (at ^ _LAST_IN_WORD)] = band[at]
        else:
            buffer[start : start + len(band)] = band
        start += len(band)


def _paint(palette: Palette, colours: bytes, variant: int) -> Palette:
    at = variant * len(palette) * _RGB_BYTES
    for index in range(len(palette)):
        palette[index] = colour = colours[at] << 16 | colours[at + 1] << 8 | colours[at + 2]
        if colour == _CLEAR:
            palette.make_transparent(index)
        at += _RGB_BYTES
    return palette
