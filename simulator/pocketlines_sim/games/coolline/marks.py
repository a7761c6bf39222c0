"""What is laid over Cool Line's squares, in the order of the firmware's games/coolline/sheets.py.

A pitch is odd, from 15 to 51; in monochrome it may be anything from 12.
"""

from pocketlines_sim.art import discs, marks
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
    recoloured,
    stamp,
    turned_clockwise,
)
from pocketlines_sim.art.sheets import Sheet

DRAWINGS = read_drawings("pocketlines_sim.games.coolline", "drawings.txt")
DRAWN_PITCH = 12  # of the monochrome drawings

_SHAFTS_FROM = 21  # below this pitch a monochrome arrow is a wedge that joins two squares

# Marks have three colours, since a fourth would double their RAM. The firmware paints the cursor
# with the arrows' palette, which has white and blue where this has pale and dark.
_PALE = 0xB4F0A0
_DARK = 0x40240C
_AMBER = 0xFF9800
_BLUE = 0x0058F0


def is_numbered(pitch: int, mono: bool) -> bool:
    """Whether a disc shows all four numbers, or only the red one."""
    return pitch >= (21 if mono else 17)


def disc_radius(pitch: int) -> float:
    """In colour. A disc with one number leaves more of its square to be seen."""
    return discs.rim_radius(pitch) if is_numbered(pitch, mono=False) else pitch / 2 - 1.3


def sheet(pitch: int, mono: bool) -> Sheet:
    """The marks that every game has, then the aid's, then a drive going east, and north."""
    arrow = _arrow(pitch * 2 // 3, mono)  # smaller, since it can't reach into the next square
    if not mono:
        arrow = recoloured(arrow, {WHITE: _PALE, _BLUE: _DARK})
    elif pitch * 2 // 3 < _SHAFTS_FROM:  # a wedge would only hide the disc
        arrow = blank(1, 1)
    east = stamp(blank(pitch, pitch), arrow, pitch - len(arrow), 0)
    own = _mono(pitch) if mono else _colour(pitch)
    tiles = [blank(pitch, pitch), *own, east, turned_clockwise(east, 3)]
    return Sheet(tiles, first_colours=(CLEAR, _PALE, _DARK))


def arrows(pitch: int, mono: bool) -> Sheet:
    """A step of a drive in each way, and its end."""
    east = _arrow(pitch, mono)
    size = len(east)
    reach = max(pitch // 11, 1)
    end = _outlined(size, lambda x, y: max(abs(x), abs(y)) <= reach, *_arrow_inks(mono))
    if not is_numbered(pitch, mono):  # it would hide the one number
        end = blank(size, size)
    elif not mono:
        end[size // 2][size // 2] = _AMBER
    tiles = [*(turned_clockwise(east, way - 1) for way in range(4)), end]
    return Sheet(tiles, first_colours=(CLEAR, WHITE, _BLUE))


def _arrow(pitch: int, mono: bool) -> Picture:
    """It points east, and is small enough to lie between two discs' numbers."""
    if mono and pitch < _SHAFTS_FROM:
        return centred(4, lambda x, y: WHITE if x > -1 and abs(y) <= 1 - x else CLEAR)
    tip = max(round(pitch * 0.22), 3)
    head = max((pitch + 2 * (pitch > 20)) // 6, 2)  # a wider one would jut out of the board
    shaft = (pitch + 4) // 26

    def inside(x: float, y: float) -> bool:
        return abs(y) <= (tip - x if x >= tip - head else shaft) and x >= -tip

    return _outlined(2 * tip + 3, inside, *_arrow_inks(mono))


def _arrow_inks(mono: bool) -> tuple[Pixel, Pixel]:
    return (WHITE, BLACK) if mono else (_BLUE, WHITE)


def _outlined(size: int, shape: Shape, ink: Pixel, edge: Pixel) -> Picture:
    """With an edge, so that it shows on any disc and any square."""

    def pixel(x: float, y: float) -> Pixel:
        near = any(shape(x + across, y + down) for across, down in discs.WAYS)
        return ink if shape(x, y) else edge if near else CLEAR

    return centred(size, pixel)


def _colour(pitch: int) -> list[Picture]:
    radius = pitch / 2
    thickness = max(pitch // 18, 1)

    def ring(colour: int) -> Picture:
        inner = radius - 1.2 * thickness - (0.8 if pitch > 20 else 0)
        return centred(pitch, lambda x, y: colour if inner < length(x, y) < radius else CLEAR)

    def corners(colour: int, reach: float) -> Picture:
        return centred(pitch, lambda x, y: colour if length(x, y) > reach else CLEAR)

    tip = max(pitch // 8, 2)

    def diamond(x: float, y: float) -> Pixel:
        return {-1: _AMBER, 0: _DARK}.get(max(round(abs(x) + abs(y)) - tip, -1), CLEAR)

    cursor = stamp(marks.frame(pitch, 2 * thickness, _DARK), marks.frame(pitch, thickness, _PALE))
    if pitch < 20 and is_numbered(pitch, mono=False):  # a second line would hide their edges
        cursor = stamp(corners(_DARK, radius), marks.frame(pitch, 1, _PALE))
    rim = disc_radius(pitch)
    return [
        cursor,
        stamp(corners(_AMBER, radius * (0.84 if pitch > 20 else 0.92)), centred(pitch, diamond)),
        recoloured(marks.cross(pitch, _DARK), {WHITE: _AMBER}),
        ring(_AMBER),
        corners(_PALE, rim),
        stamp(corners(_PALE, rim), ring(_AMBER)),
        stamp(corners(_DARK, rim), ring(_DARK)),
        _tick(pitch, _AMBER, _DARK),
    ]


def _tick(pitch: int, ink: Pixel, edge: Pixel) -> Picture:
    """For the gap, where a tap keeps the move on trial."""

    def inside(x: float, y: float) -> bool:
        along = x + pitch * 0.08  # from the tick's corner
        on_a_stroke = abs(pitch * 0.16 - y - abs(along)) <= pitch * 0.09
        return on_a_stroke and -pitch * 0.18 <= along <= pitch * 0.34

    return _outlined(pitch, inside, ink, edge)


def _mono(pitch: int) -> list[Picture]:
    """The firmware itself lights the squares that green. An aligned one has its corners cut."""
    edge = (pitch - 1) / 2

    def corner(x: float, y: float) -> Pixel:
        beyond = abs(x) + abs(y) - pitch * 0.68
        return WHITE if beyond > 0 else BLACK if beyond > -1 else CLEAR

    if pitch == DRAWN_PITCH:
        *common, rounded = (DRAWINGS[name] for name in ("frame", "corners", "cross", "rounded"))
    else:
        common = [
            stamp(marks.frame(pitch, 2, BLACK), marks.frame(pitch, 1, WHITE)),
            centred(pitch, corner),
            centred(pitch, lambda x, y: WHITE if abs(abs(x) - abs(y)) <= 1 else BLACK),
        ]
        rounded = centred(pitch, lambda x, y: BLACK if length(x, y) > edge else CLEAR)
    nothing = blank(pitch, pitch)
    return [*common, rounded, nothing, rounded, nothing, _tick(pitch, WHITE, BLACK)]
