"""The layout and the sheets of Lines 98.

Pieces: an empty cell; the seven balls three times, plain, small and selected; a cell within reach.
The second palette shows the balls' symbols. Marks: none, cursor, hint, refused, just dropped.
"""

from pocketlines.lines.rules import DROP, SIDE
from pocketlines_sim.art import marks
from pocketlines_sim.art.balls import CELL, COLOURS, ball
from pocketlines_sim.art.boxes import Layout, Rect, Slot, column, row, text
from pocketlines_sim.art.frame import Frame
from pocketlines_sim.art.lettering import Pen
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
    length,
    read_drawings,
    stamp,
    stamp_middle,
)
from pocketlines_sim.art.sheets import Sheet

_DRAWINGS = read_drawings("pocketlines_sim.games.lines", "drawings.txt")
_DRAWN_PITCH = 7  # of the monochrome marks among those
_SYMBOL_INKS = (WHITE, BLACK, WHITE, BLACK, BLACK, BLACK, WHITE)
_GRID = 0x1C1D21
_LIT_CELL = 0xFFB020
_REACH = 0x8A90A0
_CHECKER = 0x2E3036


def extent(page: Page, room: int) -> int:
    return room // SIDE * SIDE


def lay_out(frame: Frame) -> Layout:
    """The preview: a column right of the board, or on an upright panel a row above it."""
    page, layout = frame.page, Layout()
    pitch = frame.board.width // SIDE
    across, down = (DROP, 1) if frame.upright else (1, DROP)
    shape = {"PREVIEW_COLUMNS": across, "PREVIEW_ROWS": down}
    balls = Slot("PREVIEW", across * pitch, down * pitch, shape)
    caption = text("NEXT", page.font, len("NEXT"))
    both = column(caption, balls, gap=2, widest_gap=page.line - page.font.capital)
    room = frame.bar if frame.upright else frame.side
    if frame.upright:
        forms = both, row(caption, balls, gap=page.padding, level=True)
        if fitting := next(filter(room.holds, forms), None):
            fitting.place(room.without_top((room.height - fitting.height) // 2), layout)
        else:
            balls.place(room.without_top((room.height - balls.height) // 2), layout)
            layout.constants |= {"NEXT_X": 0, "NEXT_Y": 0}
    elif room.holds(both):
        both.place(room.without_top(min(page.line // 2, (room.height - both.height) // 4)), layout)
    else:  # beside a square panel's board there is room for the balls alone
        top = frame.bar.bottom - caption.height - 1
        left = page.width - caption.width - 1
        caption.place(Rect(left, top, caption.width, caption.height), layout)
        balls.place(room.without_top(1), layout)
    return layout


def sheets(frame: Frame, layout: Layout) -> dict[str, Sheet]:
    pitch = frame.board.width // SIDE
    small = frame.mini // SIDE
    if frame.page.mono:
        tiles = _mono_pieces(pitch), _mono_marks(pitch), _mono_minis(small)
    else:
        tiles = _pieces(pitch), _marks(pitch), _minis(small)
    return dict(zip(("lines", "lines_marks", "lines_mini"), map(Sheet, tiles), strict=True))


def _pieces(pitch: int) -> list[Picture]:
    side = pitch - 1
    radius = side * (0.44 if side > 10 else 0.5)
    dot = max(side * 0.12, 1)

    def cell(floor: int, content: Picture) -> Picture:
        return stamp(stamp(blank(pitch, pitch, _GRID), blank(side, side, floor)), content)

    marked = [_with_symbol(ball(side, radius, colour), n) for n, colour in enumerate(COLOURS)]
    return [
        cell(CELL, []),
        *(cell(CELL, picture) for picture in marked),
        *(cell(CELL, ball(side, max(radius * 0.55, 2), colour)) for colour in COLOURS),
        *(cell(_LIT_CELL, picture) for picture in marked),
        cell(CELL, centred(side, lambda x, y: _REACH if length(x, y) < dot else CLEAR)),
    ]


def _marks(pitch: int) -> list[Picture]:
    side = pitch - 1
    nick = max(side * 0.27, 2.5)
    edge = (side - 1) / 2
    pictures = [
        [],
        marks.frame(side, 1 + pitch // 22, WHITE),
        centred(side, lambda x, y: marks.HINT if abs(x) + abs(y) < side * 0.3 else CLEAR),
        marks.cross(side),
        centred(side, lambda x, y: WHITE if 2 * edge - x + y < nick - 1 else CLEAR),
    ]
    return [stamp(blank(pitch, pitch), picture) for picture in pictures]


def _minis(pitch: int) -> list[Picture]:
    """An empty cell, then each ball. So small a ball takes its grid line's place too."""
    side = pitch - 1
    size = pitch if pitch < 6 else side

    def cell() -> Picture:
        return stamp(blank(pitch, pitch, _CHECKER if pitch < 7 else _GRID), blank(side, side, CELL))

    return [cell(), *(stamp(cell(), ball(size, size * 0.5, colour)) for colour in COLOURS)]


def _symbol(index: int, size: int) -> Picture:
    """The symbol of a colour of ball, at an odd size of five or more."""
    drawing = _DRAWINGS[f"ball{index + 1}"]
    if size == len(drawing):
        return drawing
    inset = (size - 5) / 8
    step = (size - 1 - 2 * inset) / 4
    places = tuple(inset + step * dot for dot in range(5))
    return Pen(size, size, places, places, step * 1.38).trace(drawing, smooth=False)


def _with_symbol(picture: Picture, index: int) -> Picture:
    side = len(picture)
    symbol = _symbol(index, 5 if side <= 15 else 9 if side < 25 else 11)
    corner = (side - len(symbol)) // 2
    for y, inks in enumerate(symbol, corner):
        for x, ink in enumerate(inks, corner):
            shade = picture[y][x]
            if ink != CLEAR and isinstance(shade, int) and shade != CLEAR:
                picture[y][x] = shade, _SYMBOL_INKS[index]
    return picture


def _odd(size: int) -> int:
    return size - 1 | 1


def _mono_cell(pitch: int, content: Picture, ground: Pixel = BLACK) -> Picture:
    """What is drawn has a middle pixel, so an even pitch leaves a row and a column over."""
    square = stamp_middle(blank(_odd(pitch), _odd(pitch), ground), content)
    return stamp(blank(pitch, pitch, CLEAR if ground == CLEAR else BLACK), square)


def _mono_pieces(pitch: int) -> list[Picture]:
    side = _odd(pitch)
    size = 5 if side < 11 else _odd(side - 2 - side // 7)
    symbols = [_symbol(index, size) for index in range(len(COLOURS))]
    small = _odd(size // 2 + 1)

    def selected(symbol: Picture) -> Picture:
        """Its corners are cut, to tell it from the cursor's square."""
        lit = centred(side, lambda x, y: BLACK if abs(x) == abs(y) == side // 2 else WHITE)
        return _mono_cell(pitch, stamp_middle(lit, inverted(symbol)))

    return [
        _mono_cell(pitch, [[WHITE]]),
        *(_mono_cell(pitch, symbol) for symbol in symbols),
        *[_mono_cell(pitch, blank(small, small, WHITE))] * len(symbols),
        *map(selected, symbols),
        _mono_cell(pitch, blank(_odd(side // 3 + 1), 1, WHITE)),
    ]


def _mono_marks(pitch: int) -> list[Picture]:
    side = _odd(pitch)
    edge = side // 2
    if side == _DRAWN_PITCH:
        pictures = [_DRAWINGS[name] for name in ("cursor", "hint", "refused", "dropped")]
    else:

        def hint(x: float, y: float) -> Pixel:
            if max(abs(x), abs(y)) == edge:
                return WHITE if (x + y) % 2 else CLEAR
            return WHITE if abs(x) + abs(y) == side // 4 else CLEAR if x or y else BLACK

        pictures = [
            marks.frame(side, 1, WHITE),
            centred(side, hint),
            centred(side, lambda x, y: WHITE if abs(x) == abs(y) else BLACK),
            centred(side, lambda x, y: WHITE if x + y + 2 * edge < side // 4 else CLEAR),
        ]
    return [blank(pitch, pitch), *(_mono_cell(pitch, picture, CLEAR) for picture in pictures)]


def _mono_minis(pitch: int) -> list[Picture]:
    family = "ball" if pitch > 5 else "mini"
    balls = [_DRAWINGS[f"{family}{colour + 1}"] for colour in range(len(COLOURS))]
    empty: Picture = [[WHITE if pitch > 5 else BLACK]]
    return [_mono_cell(pitch, picture) for picture in (empty, *balls)]
