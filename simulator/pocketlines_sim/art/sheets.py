"""A row of equal tiles, and the file of it that `pocketlines_ui.draw.sheet` reads."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from pocketlines_sim.art.lettering import INKS
from pocketlines_sim.art.picture import CLEAR, Picture, Pixel

_BAND_BYTES = 2048  # the most that is inflated at once: it takes twice that, in a broken-up heap
_WORD_BITS = 32


@dataclass(frozen=True)
class Sheet:
    """The last few tiles may be `grounds` for the others to stand on."""

    tiles: Sequence[Picture]
    grounds: int = 0
    first_colours: Sequence[Pixel] = ()

    def encode(self) -> bytes:
        """A header, the palettes, then the figures side by side in bands, each deflated."""
        figures = self._figures()
        width, height = len(figures[0][0]), len(figures[0])
        rows = [[pixel for figure in figures for pixel in figure[y]] for y in range(height)]
        used = dict.fromkeys(pixel for row in rows for pixel in row)
        colours = dict.fromkeys([*(ink for ink in self.first_colours if ink in used), *used])
        index = {colour: number for number, colour in enumerate(colours)}
        variants = max(len(colour) if isinstance(colour, tuple) else 1 for colour in colours)
        data = bytes((width, height, len(figures), self.grounds, variants, len(colours)))
        for variant in range(variants):
            data += b"".join(_variant(colour, variant).to_bytes(3) for colour in colours)
        depth = next(bits for bits in (1, 2, 4, 8) if len(colours) <= 1 << bits)
        pixels = b"".join(_packed([index[pixel] for pixel in row], depth) for row in rows)
        for start in range(0, len(pixels), _BAND_BYTES):
            deflated = zlib.compress(pixels[start : start + _BAND_BYTES], 9)
            data += struct.pack("<H", len(deflated)) + deflated
        return data

    def _figures(self) -> Sequence[Picture]:
        """Where a figure is clear, each ground's pixel becomes a variant of that colour.

        A board then draws one layer in place of two.
        """
        if not self.grounds:
            return self.tiles
        grounds = self.tiles[-self.grounds :]

        def filled(pixel: Pixel, x: int, y: int) -> Pixel:
            if pixel != CLEAR:
                return pixel
            return CLEAR, *(_variant(ground[y][x], 0) for ground in grounds)

        return [
            [[filled(pixel, x, y) for x, pixel in enumerate(row)] for y, row in enumerate(figure)]
            for figure in self.tiles[: -self.grounds]
        ]


def _packed(row: Sequence[int], depth: int) -> bytes:
    """As displayio holds a row: high bits first, and filled out to whole words."""
    bits = "".join(format(value, f"0{depth}b") for value in row)
    bits += "0" * (-len(bits) % _WORD_BITS)
    return int(bits, 2).to_bytes(len(bits) // 8)


def _variant(pixel: Pixel, number: int) -> int:
    return pixel[number] if isinstance(pixel, tuple) else pixel


def lettering(tiles: Sequence[Picture]) -> Sheet:
    """A sheet that the firmware paints with its own inks."""
    return Sheet(tiles, first_colours=INKS)
