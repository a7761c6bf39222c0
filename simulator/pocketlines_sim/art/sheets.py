"""A row of equal tiles, and the file of it that `pocketlines_ui.draw.sheet` reads."""

import struct
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from pocketlines_sim.art.lettering import INKS
from pocketlines_sim.art.picture import Picture, Pixel

_BAND_BYTES = 2048  # the most that is inflated at once: it takes twice that, in a broken-up heap


@dataclass(frozen=True)
class Sheet:
    """The last few tiles may be `grounds` for the others to stand on."""

    tiles: Sequence[Picture]
    grounds: int = 0
    first_colours: Sequence[Pixel] = ()

    def encode(self) -> bytes:
        """A header, two palettes, then the tiles side by side in bands of rows, each deflated."""
        tiles = self.tiles
        width, height = len(tiles[0][0]), len(tiles[0])
        rows = [[pixel for tile in tiles for pixel in tile[y]] for y in range(height)]
        used = dict.fromkeys(pixel for row in rows for pixel in row)
        colours = dict.fromkeys([*(ink for ink in self.first_colours if ink in used), *used])
        index = {colour: number for number, colour in enumerate(colours)}
        data = bytes((width, height, len(tiles) - self.grounds, self.grounds, len(colours)))
        for colour in colours:
            for variant in colour if isinstance(colour, tuple) else (colour, colour):
                data += variant.to_bytes(3, "little")
        band = max(_BAND_BYTES // len(rows[0]), 1)
        for top in range(0, height, band):
            indices = bytes(index[pixel] for row in rows[top : top + band] for pixel in row)
            deflated = zlib.compress(indices, 9)
            data += struct.pack("<H", len(deflated)) + deflated
        return data


def lettering(tiles: Sequence[Picture]) -> Sheet:
    """A sheet that the firmware paints with its own inks."""
    return Sheet(tiles, first_colours=INKS)
