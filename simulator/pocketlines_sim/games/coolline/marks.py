"""What is laid over Cool Line's squares.

The tiles: none, cursor, hint, refused, aligned, the drive leaving by each way, and its end.
"""

from pocketlines_sim.art import marks
from pocketlines_sim.art.picture import (
    BLACK,
    CLEAR,
    WHITE,
    Picture,
    Pixel,
    Shape,
    blank,
    centred,
    length,
    read_drawings,
    stamp,
    turned_clockwise,
)

DRAWINGS = read_drawings("pocketlines_sim.games.coolline", "drawings.txt")
DRAWN_PITCH = 12  # of the monochrome drawings

_BLUE = 0x0068FF


def tiles(pitch: int, mono: bool) -> list[Picture]:
    """The pitch is odd, from 15 to 51; in monochrome it may be anything from 12."""
    return _mono(pitch) if mono else _colour(pitch)


def _colour(pitch: int) -> list[Picture]:
    """In three colours and clear: a fifth would double the sheet's RAM."""
    radius = pitch / 2
    thickness = max(pitch // 18, 1)

    def ring(colour: int) -> Picture:
        inner = radius - 1.2 * thickness - (0.8 if pitch > 20 else 0)
        return centred(pitch, lambda x, y: colour if inner < length(x, y) < radius else CLEAR)

    def corners(colour: int, reach: float) -> Picture:
        return centred(pitch, lambda x, y: colour if length(x, y) > reach else CLEAR)

    def middle(shape: Shape) -> Picture:
        return stamp(ring(_BLUE), centred(pitch, lambda x, y: _BLUE if shape(x, y) else CLEAR))

    tip = max(pitch // 8, 2)

    def diamond(x: float, y: float) -> Pixel:
        return {-1: marks.HINT, 0: _BLUE}.get(max(round(abs(x) + abs(y)) - tip, -1), CLEAR)

    arrow = middle(lambda x, y: y < tip - 1 and abs(x) <= (y + tip) * 0.8)
    cursor = stamp(marks.frame(pitch, 2 * thickness, _BLUE), marks.frame(pitch, thickness, WHITE))
    if pitch < 20:  # a second line would hide the numbers' edges
        cursor = stamp(corners(_BLUE, radius), marks.frame(pitch, 1, WHITE))
    return [
        blank(pitch, pitch),
        cursor,
        stamp(
            corners(marks.HINT, radius * (0.84 if pitch > 20 else 0.92)), centred(pitch, diamond)
        ),
        marks.cross(pitch, _BLUE),
        stamp(corners(WHITE, radius), ring(marks.HINT)),
        *(turned_clockwise(arrow, way) for way in range(4)),
        middle(lambda x, y: length(x, y) < tip - 0.5),
    ]


def _mono(pitch: int) -> list[Picture]:
    if pitch == DRAWN_PITCH:
        names = ("frame", "corners", "cross", "dashes", *["dots"] * 5)
        return [blank(pitch, pitch), *(DRAWINGS[name] for name in names)]
    edge = (pitch - 1) / 2

    def border(lit: Shape) -> Picture:
        """Where `lit` says so, a white line with a black one inside it, to show on any square."""

        def pixel(x: float, y: float) -> Pixel:
            depth = edge - max(abs(x), abs(y))
            return CLEAR if depth > 1 else WHITE if depth == 0 and lit(x, y) else BLACK

        return centred(pitch, pixel)

    def corner(x: float, y: float) -> Pixel:
        beyond = abs(x) + abs(y) - pitch * 0.68
        return WHITE if beyond > 0 else BLACK if beyond > -1 else CLEAR

    return [
        blank(pitch, pitch),
        border(lambda x, y: True),
        centred(pitch, corner),
        centred(pitch, lambda x, y: WHITE if abs(abs(x) - abs(y)) <= 1 else BLACK),
        border(lambda x, y: (min(abs(x), abs(y)) + 1) % 4 < 2.5),
        *[border(lambda x, y: (x + y) % 2 == 0)] * 5,
    ]
