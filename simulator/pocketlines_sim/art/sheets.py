"""Every sheet of every panel, and the file format that `pocketlines_ui.draw.sheet` reads."""

import struct
import zlib
from collections.abc import Sequence

from pocketlines_sim.art import balls, discs, logo
from pocketlines_sim.art.lettering import ASCII, INKS, Pen, letters
from pocketlines_sim.art.picture import Picture, Pixel

_DIGITS = " 0123456789"
_BAND_BYTES = 2048  # the most that is inflated at once: it takes twice that, in a broken-up heap
_GROUNDS = {("160x128", "coolline"): 2, ("240x240", "coolline"): 2}  # the last tiles of these
_LETTERING = ("font", "digits", "narrow_digits")


def _pen(width: int, height: int, gap: int, stroke: float, smooth: bool = True) -> Pen:
    """A pen whose capitals fill a cell, but for a gap on the right."""
    inset = (stroke - 1) / 2
    right, bottom = width - gap - 1 - inset, height - 1 - inset
    columns = [inset + (right - inset) * step / 4 for step in range(5)]
    rows = [inset + (bottom - inset) * step / 6 for step in range(8)]
    return Pen(width, height, columns, rows, stroke, smooth)


def _panels() -> dict[str, dict[str, list[Picture]]]:
    large_text = Pen(9, 14, (0.3, 1.6, 3.3, 5, 6.3), (0.3, 1.7, 3.3, 5.3, 7, 8.7, 10.3, 12.3), 1.7)
    return {
        "160x128": {
            "font": letters(ASCII),
            "digits": letters(_DIGITS, _pen(8, 12, 1, 2)),
            "narrow_digits": letters(_DIGITS, _pen(6, 12, 1, 1.4)),
            "logo": [logo.logo(_pen(12, 16, 2, 2.6), 15, 25)],
            "lines": balls.pieces(14),
            "lines_marks": balls.overlays(14),
            "coolline": discs.pieces(25) + discs.squares(25),
            "coolline_marks": discs.overlays(25),
        },
        "240x240": {
            "font": letters(ASCII, large_text),
            "digits": letters(_DIGITS, _pen(16, 21, 2, 3)),
            "narrow_digits": letters(_DIGITS, _pen(14, 21, 2, 3)),
            "logo": [logo.logo(_pen(18, 25, 3, 4), 23, 39)],
            "lines": balls.pieces(22),
            "lines_marks": balls.overlays(22),
            "coolline": discs.pieces(39) + discs.squares(39),
            "coolline_marks": discs.overlays(39),
        },
        "128x64": {
            "font": letters(ASCII),
            "digits": letters(_DIGITS, _pen(8, 11, 1, 2, smooth=False)),
            "narrow_digits": letters(_DIGITS, _pen(6, 11, 1, 1.3, smooth=False)),
            "logo": [logo.name(_pen(10, 12, 2, 2, smooth=False))],
            "lines": balls.mono_pieces(),
            "lines_marks": balls.mono_overlays(),
            "coolline": discs.mono_pieces(),
            "coolline_marks": discs.mono_overlays(),
            "coolline_lens": discs.mono_lens(31),
        },
    }


def encode(tiles: Sequence[Picture], grounds: int, first_colours: Sequence[Pixel]) -> bytes:
    """Tiles side by side: a header, two palettes, then bands of rows, each deflated."""
    width, height = len(tiles[0][0]), len(tiles[0])
    rows = [[pixel for tile in tiles for pixel in tile[y]] for y in range(height)]
    used = dict.fromkeys(pixel for row in rows for pixel in row)
    colours = list(dict.fromkeys([*(colour for colour in first_colours if colour in used), *used]))
    data = bytes((width, height, len(tiles) - grounds, grounds, len(colours)))
    for colour in colours:
        for variant in colour if isinstance(colour, tuple) else (colour, colour):
            data += variant.to_bytes(3, "little")
    band = _BAND_BYTES // len(rows[0])
    for top in range(0, height, band):
        indices = bytes(colours.index(pixel) for row in rows[top : top + band] for pixel in row)
        deflated = zlib.compress(indices, 9)
        data += struct.pack("<H", len(deflated)) + deflated
    return data


def build() -> dict[str, bytes]:
    """Each sheet's file, by its path in `pocketlines_ui`."""
    return {
        f"panel_{panel}/{name}.bin": encode(
            tiles, _GROUNDS.get((panel, name), 0), INKS if name in _LETTERING else ()
        )
        for panel, sheets in _panels().items()
        for name, tiles in sheets.items()
    }
