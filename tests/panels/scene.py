"""What is wrong with a scene: whatever is off the panel, or lies across something else."""

import itertools
import weakref
from typing import NamedTuple

from pocketlines_sim.art.boxes import Rect

_FIRST_CHARACTERS = {95: " ", 59: " ", 11: "/"}  # of fonts and of digits, by their tiles
_inked = weakref.WeakKeyDictionary()


class Thing(NamedTuple):
    """A filled "box"; a "picture" of many tiles; or the ink of a "text" or a one-tile "sprite".

    `screen` counts from the lowest screen that shows.
    """

    kind: str
    rect: Rect
    screen: int
    words: str = ""
    tile: tuple[int, int] = (0, 0)
    black: bool = False  # as the panel is around it, so that its edge doesn't show

    def __str__(self):
        return f"{repr(self.words) if self.words else self.kind} at {tuple(self.rect)}"


def things(root):
    """All that shows, from the lowest."""
    screens = [root[index] for index in range(len(root))]
    if any(hasattr(member, "bitmap") for member in screens):
        screens = [root]
    found = []
    for number, screen in enumerate(screens):
        for bitmap, run in itertools.groupby(_grids(screen, 0, 0), _bitmap_of_a_cell):
            placed = list(run)
            if bitmap and len(placed) > 1:
                found.append(_cells(placed, number))
            else:
                found += (_thing(grid, x, y, number) for grid, x, y in placed)
    return tuple(filter(None, found))


def _bitmap_of_a_cell(placed):
    """Pieces that stand on grounds have an opaque grid each, and make one picture together."""
    grid = placed[0]
    clear = map(grid.pixel_shader.is_transparent, range(len(grid.pixel_shader)))
    return len(grid._tiles) == 1 and not any(clear) and grid.bitmap


def _cells(placed, screen):
    (grid, left, top), (_, x, y) = placed[0], placed[-1]
    width, height = grid.tile_width, grid.tile_height
    rect = Rect(left, top, x + width - left, y + height - top)
    return Thing("picture", rect, screen, tile=(width, height))


def faults(things, width, height, board=None):
    """A sprite, such as the cursor or an arrow, may be anywhere on a game's `board`."""
    things = [t for t in things if not (t.kind == "sprite" and board and _within(t.rect, board))]
    panel = Rect(0, 0, width, height)
    outline = Rect(-1, -1, width + 2, height + 2)  # that of a card at the panel's edge
    for thing in things:
        if not _within(thing.rect, outline if thing.kind == "box" else panel):
            yield f"{thing} is clipped"
    seen = [thing for at, thing in enumerate(things) if not _hidden(thing.rect, things[at + 1 :])]
    for (low, under), (high, over) in itertools.combinations(enumerate(seen), 2):
        if under.rect.overlaps(over.rect) and not _may_lie_on(over, under):
            others = seen[low + 1 : high] + seen[high + 1 :] * (over.kind != "box")
            if not _hidden(_shared(under.rect, over.rect), others):
                yield f"{over} overlaps {under}"


def _hidden(rect, above):
    """Whether the boxes among some things cover a rectangle between them."""
    left = [rect]
    for box in above:
        if box.kind == "box" and box.rect.overlaps(rect):
            left = [part for piece in left for part in _outside(piece, box.rect)]
    return not left


def _outside(rect, box):
    if not rect.overlaps(box):
        return [rect]
    cut = _shared(rect, box)
    parts = (
        rect._replace(height=cut.top - rect.top),
        rect.without_top(cut.bottom - rect.top),
        Rect(rect.left, cut.top, cut.left - rect.left, cut.height),
        Rect(cut.right, cut.top, rect.right - cut.right, cut.height),
    )
    return [part for part in parts if part.width and part.height]


def _may_lie_on(over, under):
    """A card may hide some of a board, but never some of a word. Marks may lie on pieces."""
    inside = _within(over.rect, under.rect)
    if under.kind == "text":
        return False
    if over.kind == "box":
        return inside or under.kind == "box" or over.screen != under.screen
    if under.kind == "box":
        return inside or under.black
    fits_a_cell = over.kind == "sprite" or over.tile == under.tile
    return inside and over.screen == under.screen and fits_a_cell


def _within(inner, outer):
    return inner.overlaps(outer) and _shared(inner, outer) == inner


def _shared(one, other):
    left, top = max(one.left, other.left), max(one.top, other.top)
    return Rect(left, top, min(one.right, other.right) - left, min(one.bottom, other.bottom) - top)


def _grids(member, x, y):
    if member.hidden:
        return
    if hasattr(member, "bitmap"):
        yield member, x + member.x, y + member.y
    else:
        for inner in member._layers:
            yield from _grids(inner, x + member.x, y + member.y)


def _thing(grid, x, y, screen):
    width, height = grid.tile_width, grid.tile_height
    rect = Rect(x, y, grid.width * width, grid.height * height)
    if grid.transpose_xy:
        return Thing("sprite", Rect(x, y, rect.height, rect.width), screen)
    if height == 1:
        return Thing("box", rect, screen, black=not grid.pixel_shader[1])
    first = _FIRST_CHARACTERS.get(grid.bitmap.width // width)
    written = first and len(grid.pixel_shader) == 3 and width != height  # a mark is square
    if not written and len(grid._tiles) > 1:
        return Thing("picture", rect, screen, tile=(width, height))
    known = _inked.setdefault(grid.bitmap, {})
    key = grid.width, bytes(grid._tiles)
    if key not in known:
        letters = (chr(ord(first) + tile) if tile else " " for tile in grid._tiles)
        known[key] = _ink(grid, known, written), "".join(letters).strip() if written else ""
    ink, words = known[key]
    rect = ink and Rect(x + ink.left, y + ink.top, ink.width, ink.height)
    return rect and Thing("text" if written else "sprite", rect, screen, words)


def _ink(grid, known, written):
    """The rectangle that holds all of a grid's opaque pixels but a letter's ground, or None."""
    palette = grid.pixel_shader
    width, height = grid.tile_width, grid.tile_height
    xs, ys = [], []
    for at, tile in enumerate(grid._tiles):
        if tile not in known:
            rows = [bytes(grid.bitmap._row(tile * width, y, width)) for y in range(height)]
            inks = {ink for ink in range(len(palette)) if not palette.is_transparent(ink)}
            inks -= {0} if written else set()
            dots = itertools.product(range(width), range(height))
            known[tile] = [(x, y) for x, y in dots if rows[y][x] in inks]
        xs += [at % grid.width * width + x for x, _ in known[tile]]
        ys += [at // grid.width * height + y for _, y in known[tile]]
    return Rect(min(xs), min(ys), max(xs) + 1 - min(xs), max(ys) + 1 - min(ys)) if xs else None
