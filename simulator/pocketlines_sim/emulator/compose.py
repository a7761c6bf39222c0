"""Works out a rectangle of a display's pixels a tile at a time. Blinka's own way, a pixel at a
time, gives the same bytes but takes a third of a second for the largest panel."""

from collections.abc import Iterator
from typing import Any

from PIL import Image

from pocketlines_sim.emulator import blinka

_Flip = Image.Transpose
_PAGE_ROWS = 8


def compose(core: Any, area: Any) -> bytes:
    """What the bus carries for an area: RGB565, or bytes that are each 8 rows of a column."""
    canvas = Image.new("RGB", (area.width(), area.height()))  # a pixel's two bytes, and a spare
    for corner, piece in _pieces(core, area):
        canvas.paste(piece, corner, piece)
    first, second, _ = canvas.split()
    if core.colorspace.depth > 1:
        return Image.merge("LA", (first, second)).tobytes()
    columns = (
        first.transpose(_Flip.TRANSPOSE).point(lambda bit: bit and 255, "1").tobytes("raw", "1;R")
    )
    pages = canvas.height // _PAGE_ROWS
    return b"".join(columns[page::pages] for page in range(pages))


def count_lookups(core: Any, area: Any) -> int:
    """What an area costs a board: its pixels, times the layers that displayio reads for each.

    It reads from the top down, transparent pixels too, and stops at the first that is opaque.
    """
    unfilled = Image.new("1", (area.width(), area.height()), 1)
    lookups = 0
    for (left, top), piece in reversed(list(_pieces(core, area))):
        box = left, top, left + piece.width, top + piece.height
        lookups += piece.width * piece.height - unfilled.crop(box).histogram()[0]
        unfilled.paste(0, box, piece)
    return lookups


def _pieces(core: Any, area: Any) -> Iterator[tuple[tuple[int, int], Image.Image]]:
    """Each grid's part of an area, from the lowest, and where in the area it lies."""
    if core.current_group is not None:
        overlap = blinka.Area()
        for grid in _shown(core.current_group):
            if area.compute_overlap(grid._current_area, overlap):
                corner = overlap.x1 - area.x1, overlap.y1 - area.y1
                yield corner, _draw(grid, overlap, core.colorspace)


def _shown(group: Any) -> Iterator[Any]:
    if not group._hidden_group:
        for layer in group._layers:
            if isinstance(layer, blinka.Group):
                yield from _shown(layer)
            elif not layer._hidden_tilegrid:
                yield layer


def _draw(grid: Any, overlap: Any, colorspace: Any) -> Image.Image:
    """The part of a grid that lies in an area of the panel, as the panel has it."""
    transform, whole = grid._absolute_transform, grid._current_area
    flip_x, flip_y = grid._flip_x, grid._flip_y
    transposed = grid._transpose_xy != transform.transpose_xy
    if transposed:
        flip_x, flip_y = flip_y, flip_x
    flip_x ^= transform.dx < 0
    flip_y ^= transform.dy < 0
    left = whole.x2 - overlap.x2 if flip_x else overlap.x1 - whole.x1
    top = whole.y2 - overlap.y2 if flip_y else overlap.y1 - whole.y1
    width, height = overlap.width(), overlap.height()
    if transposed:
        left, top, width, height = top, left, height, width
    piece = _values(grid, left, top, width, height, transform.scale)
    for needed, flip in (
        (transposed, _Flip.TRANSPOSE),
        (flip_x, _Flip.FLIP_LEFT_RIGHT),
        (flip_y, _Flip.FLIP_TOP_BOTTOM),
    ):
        if needed:
            piece = piece.transpose(flip)
    count = 1 << grid._bitmap.bits_per_value
    colours, opaque = blinka.palette_table(grid._pixel_shader, colorspace, count)
    entries = ((c & 0xFF, c >> 8, 0, 0xFF * o) for c, o in zip(colours, opaque, strict=True))
    piece.putpalette(b"".join(map(bytes, entries)), "RGBA")
    return piece.convert("RGBA")


def _values(grid: Any, left: int, top: int, width: int, height: int, scale: int) -> Image.Image:
    """The bitmap's values in a rectangle of the grid, after enlargement."""
    tile_width, tile_height = grid._tile_width, grid._tile_height
    across, down = tile_width * scale, tile_height * scale
    columns = range(left // across, (left + width - 1) // across + 1)
    rows = range(top // down, (top + height - 1) // down + 1)
    pixels, stride = grid._bitmap._pixels(), grid._bitmap._row_bytes
    pieces = []
    for row in rows:
        starts = []
        for column in columns:
            tile = grid._tiles[row * grid._width_in_tiles + column]
            y, x = divmod(tile, grid._bitmap_width_in_tiles)
            starts.append(y * tile_height * stride + x * tile_width)
        for line in range(0, tile_height * stride, stride):
            pieces += [pixels[start + line : start + line + tile_width] for start in starts]
    size = (len(columns) * tile_width, len(rows) * tile_height)
    image = Image.frombytes("P", size, b"".join(pieces))
    if scale > 1:
        image = image.resize((size[0] * scale, size[1] * scale), Image.Resampling.NEAREST)
    left, top = left % across, top % down
    return image.crop((left, top, left + width, top + height))
