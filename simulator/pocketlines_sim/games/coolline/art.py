"""The layout and the sheets of Cool Line.

Pieces: the gap, the twelve discs, then a disc an eighth of a turn counterclockwise from north.
In colour they stand on two grounds, brown and green; in monochrome each is drawn on both.
"""

from pocketlines.coolline.rules import RED_SHIFT, SIDE, WAY
from pocketlines_sim.art import discs
from pocketlines_sim.art.boxes import Layout
from pocketlines_sim.art.frame import Frame
from pocketlines_sim.art.lettering import FONTS, HALF, PLAIN, Font
from pocketlines_sim.art.page import Page
from pocketlines_sim.art.picture import (
    BLACK,
    CLEAR,
    WHITE,
    Picture,
    Pixel,
    blank,
    centred,
    inverted,
    mix,
    recoloured,
    stamp,
    stamp_middle,
    turned_clockwise,
    within_circle,
)
from pocketlines_sim.art.sheets import Sheet
from pocketlines_sim.games.coolline import marks, scoreboard, study
from pocketlines_sim.games.coolline.marks import DRAWINGS, DRAWN_PITCH, is_numbered

_DISCS = range(1 << RED_SHIFT, 4 << RED_SHIFT)
_WAYS = range(4)
_GROUNDS = (discs.BROWN, discs.GREEN)
# The tally's inks, for points, a Complete's points and a round's number: as in the firmware.
_TALLY_INKS = (0xF4F4F0, 0x58D070, 0x9CA0AC)
_TALLY_ACCENT = 0xFFC83C
_TALLY_STRIP = 0x24272F


def extent(page: Page, room: int) -> int:
    return _pitch(page, room) * SIDE


def lay_out(frame: Frame) -> Layout:
    page = frame.page
    pitch = _pitch(page, frame.board.width)
    layout = scoreboard.lay_out(frame, with_lens=not is_numbered(pitch, page.mono))
    smaller = sorted({_pitch(page, room) for room in range(pitch * SIDE + 1)}, reverse=True)
    lesson = study.lay_out(page, smaller)
    study_pitch = lesson.number("STUDY_PITCH")
    layout.constants |= lesson.constants | {
        "STUDY_SHEET": "coolline" if study_pitch == pitch else "coolline_study",
        "STUDY_NUMBERED": is_numbered(study_pitch, page.mono),
    }
    return layout


def sheets(frame: Frame, layout: Layout) -> dict[str, Sheet]:
    page = frame.page
    made = {"coolline_mini": _minis(frame.mini // SIDE, page.mono)}
    for name, pitch in {
        "coolline": _pitch(page, frame.board.width),
        str(layout.constants["STUDY_SHEET"]): layout.number("STUDY_PITCH"),
    }.items():
        made[name] = _mono_pieces(pitch) if page.mono else _pieces(pitch)
        made[f"{name}_marks"] = marks.sheet(pitch, page.mono)
        made[f"{name}_arrows"] = marks.arrows(pitch, page.mono)
    font = layout.constants["_TALLY_FONT"]
    assert isinstance(font, Font)
    made["coolline_tally"] = _tally(font, layout.number("_TALLY_LINE"), page.mono)
    if size := layout.number("LENS_SIZE"):
        lenses = (
            discs.numbered_outline(size, disc) if page.mono else discs.numbered(size, disc, CLEAR)
            for disc in _DISCS
        )
        made["coolline_lens"] = Sheet([blank(size, size), *lenses])
    return made


def _pitch(page: Page, room: int) -> int:
    """A disc with four numbers needs a middle pixel."""
    pitch = room // SIDE
    return pitch if page.mono and not is_numbered(pitch, mono=True) else pitch - 1 | 1


def _pieces(pitch: int) -> Sheet:
    rim = mix(mix(*_GROUNDS, 0.2), discs.SPOKE, 0.55)  # any greener, and brown squares look green
    draw = discs.numbered if is_numbered(pitch, mono=False) else _red_number_alone
    radius = marks.disc_radius(pitch)
    figures = [
        blank(pitch, pitch),
        *(draw(pitch, disc, rim) for disc in _DISCS),
        discs.face(pitch, -1, rim, radius),
    ]
    return Sheet(figures + [_square(pitch, colour) for colour in _GROUNDS], len(_GROUNDS))


def _red_number_alone(pitch: int, disc: int, rim: Pixel) -> Picture:
    """A disc with a red point, and one number that is large enough to read."""
    radius = marks.disc_radius(pitch)

    def facing_north(x: float, y: float) -> Pixel:
        if y < -2 and abs(x) <= y + pitch // 2:
            return discs.RED
        covered = within_circle(radius, x, y) if y >= -2 else 0
        return discs.FACE if covered >= 0.7 else rim if covered > 0.3 else CLEAR

    picture = turned_clockwise(centred(pitch, facing_north), disc & WAY)
    across, down = discs.WAYS[disc & WAY]
    number = recoloured(PLAIN.write(str(disc >> RED_SHIFT))[0], {WHITE: BLACK})
    return stamp(picture, number, pitch // 2 - 2 - across, pitch // 2 - 3 - 2 * down)


def _square(pitch: int, colour: int) -> Picture:
    edge = blank(pitch, pitch, mix(colour, BLACK, 0.3 if pitch > 20 else 0.1))
    return stamp_middle(edge, blank(pitch - 2, pitch - 2, colour))


def _mono_pieces(pitch: int) -> Sheet:
    if is_numbered(pitch, mono=True):
        size = pitch - 2 - 2 * (pitch > 26)
        figures = [discs.numbered_outline(size, disc) for disc in _DISCS]
        figures.append(discs.outline(size, -1))
    else:
        figures = [_number_and_arrow(disc) for disc in _DISCS]
        figures.append(stamp(blank(DRAWN_PITCH, DRAWN_PITCH), DRAWINGS["turning"], 3, 3))
    return _on_both_mono_grounds(pitch, [blank(1, 1), *figures], pitch - 2)


def _number_and_arrow(disc: int) -> Picture:
    way = disc & WAY
    depth = 3 if way % 2 else 2  # a number is taller than it is wide
    edge = DRAWN_PITCH // 2 - 2

    def north(x: float, y: float) -> Pixel:
        return WHITE if y < depth - edge and abs(x) <= y + edge else CLEAR

    picture = turned_clockwise(centred(DRAWN_PITCH, north), way)
    number_at = ((4, 5), (2, 3), (4, 2), (6, 3))[way]
    return stamp(picture, DRAWINGS[f"red{disc >> RED_SHIFT}"], *number_at)


def _on_both_mono_grounds(pitch: int, figures: list[Picture], lit: int) -> Sheet:
    """Green squares are white on this panel, and what stands on them is black."""

    def tile(ground: int, figure: Picture) -> Picture:
        square = stamp_middle(blank(pitch, pitch, BLACK), blank(lit, lit, ground))
        return stamp_middle(square, figure)

    brown = [tile(BLACK, figure) for figure in figures]
    return Sheet(brown + [tile(WHITE, inverted(figure)) for figure in figures])


def _minis(pitch: int, mono: bool) -> Sheet:
    """The gap and a disc with no numbers facing each way, on one ground and then the other."""
    size = pitch - 1 | 1
    if mono:

        def point(x: float, y: float) -> Pixel:
            return WHITE if abs(x) <= y + size // 4 and y <= size // 4 else CLEAR

        arrows = [turned_clockwise(centred(size, point), way) for way in _WAYS]
        return _on_both_mono_grounds(pitch, [blank(1, 1), *arrows], size)
    tiles = []
    radius = size / 2 - (0.75 if size == pitch else 0)  # so that no two run together
    for ground in _GROUNDS:
        rim = mix(ground, discs.FACE, 0.5)
        figures = [discs.face(size, 2 * way, rim, radius) for way in _WAYS]
        for figure in ([], *figures):
            tiles.append(stamp(blank(pitch, pitch, ground), figure))
    return Sheet(tiles)


def _tally(font: Font, line: int, mono: bool) -> Sheet:
    """Nothing; ten digits in each of three inks; a star; to come; being played; a bare strip."""
    plain, good, dim = _TALLY_INKS
    gap = line - font.capital
    strip = blank(font.width, line - (gap > 2), CLEAR if mono else _TALLY_STRIP)

    def tile(glyph: Picture, ink: int) -> Picture:
        ground = strip
        if mono and ink == good:  # a Complete is lit, as a green square is
            ink, ground = BLACK, blank(font.width, len(strip), WHITE)
        elif mono:
            ink = WHITE
        inked = recoloured(glyph[: font.capital], {WHITE: ink, HALF: mix(ink, _TALLY_STRIP, 0.45)})
        return stamp(stamp(blank(font.width, line), ground), inked, 0, max((gap - 1) // 2, 1))

    size = font.width - 2 | 1
    star = centred(size, lambda x, y: WHITE if abs(x) + abs(y) <= size // 2 else CLEAR)
    pointer = centred(size, lambda x, y: WHITE if 2 * abs(y) <= x + size // 2 + 1 else CLEAR)
    star, pointer, dot = (
        stamp_middle(blank(font.width - 1, font.capital), mark)
        for mark in (star, pointer, blank(1 + font.width // 8, 1 + font.width // 8, WHITE))
    )
    digits = font.write("0123456789", smooth=not mono)
    # With no dim ink to set a round's number apart from its points, it is smaller.
    lesser = FONTS[min(FONTS.index(font) + mono, len(FONTS) - 1)]
    numbers = [glyph[: lesser.capital] for glyph in lesser.write("0123456789", smooth=not mono)]
    lit_edge = stamp(blank(font.width, line), blank(1, len(strip), WHITE), font.width - 1)
    tiles = [
        blank(font.width, line),
        *(tile(digit, ink) for ink in (plain, good) for digit in digits),
        *(tile(number, dim) for number in numbers),
        lit_edge if mono else tile(star, good),
        tile(dot, dim),
        tile(pointer, _TALLY_ACCENT),
        tile([], plain),
    ]
    # Opaque tiles spare displayio a look under them.
    return Sheet([recoloured(each, {CLEAR: BLACK}) for each in tiles] if mono else tiles)
