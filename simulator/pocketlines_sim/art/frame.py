"""What every game's playing screen has: the board's square, the score and a pause control.

wide            upright          square
+-----+-----+   +-----+-----+    +-----+-----+
|     |score|   |score| bar |    |score| bar |
|board+-----+   +-----+-----+    +-----+-+---+
|     |side |   |   board   |    | board |   |
+-----+-----+   +-----------+    |       |side
                |   side    |    +-------+---+
                +-----------+
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pocketlines_sim.art import game_preview
from pocketlines_sim.art.boxes import Box, Layout, Rect, Slot, column, row, text
from pocketlines_sim.art.lettering import Pen
from pocketlines_sim.art.page import Page

BOARD_SHARE = 0.85  # of the short side, at least
CAPTION_COLUMNS = 5

_LARGEST_BOARD = 225  # larger art would crowd the heap and the drive
_LARGE_STRIP = 95  # beside a large board, if its share allows: 13 characters of the medium font
_WIDE_DIGITS = 4  # a longer score is written in narrow digits
_NARROW_DIGITS = 6
_WIDEST_SIDE = 22  # characters; a very long panel has its picture in the middle
_ROWS_BELOW = 3  # of text, for which an upright panel's board gives way
_NOWHERE = Rect(0, 0, 0, 0)

# How many pixels across a game's board is, in a square of so many.
Extent = Callable[[int], int]


@dataclass(frozen=True)
class Frame:
    """A game lays its own things out in `bar` and `side`, either of which may be empty."""

    page: Page
    layout: Layout
    board: Rect
    bar: Rect
    side: Rect
    upright: bool
    wide_digits: Pen
    narrow_digits: Pen

    @property
    def mini(self) -> int:
        return self.layout.number("MINI")


def frame(page: Page, extents: Sequence[Extent]) -> Frame:
    """The first arrangement that leaves every game's board its share of the short side."""
    share = BOARD_SHARE * (page.short_side + 0.5)  # scaling may have dropped half a unit
    least = next(
        side
        for side in range(page.short_side // 2, page.short_side + 1)
        if all(extent(side) >= share for extent in extents)
    )

    def square(room: int) -> int:
        return max(extent(min(room, page.short_side)) for extent in extents)

    strip = CAPTION_COLUMNS * page.font.width + 2
    if page.width - least >= strip + 2 * page.large and page.width > page.height:
        room = min(page.width - (_LARGE_STRIP if page.large else strip + 2), _LARGEST_BOARD)
        return _wide(page, square(max(room, least)))
    if page.height - least >= _header_height(page) and page.height > page.width:
        room = min(page.height - _header_height(page) - _ROWS_BELOW * page.line, _LARGEST_BOARD)
        return _upright(page, square(max(room, least)))
    strip = _header_height(page) + 2 if page.large else 20
    room = min(page.width - strip, page.height - max(strip, _pause_size(page)), least)
    return _square(page, square(room))


def result_room(frame: Frame, lasting: Sequence[Rect] = ()) -> Rect | None:
    """Where two rows can say how a game ended: near the score, and clear of all that lasts."""
    font = frame.page.font
    width, height = CAPTION_COLUMNS * font.width - 1, frame.page.line + font.capital
    for room in frame.bar, frame.side:
        middle = room.left + (room.width - width) // 2
        lefts = [middle]
        for rect in lasting:
            lefts += (room.left + rect.left - width) // 2, (rect.right + room.right - width) // 2
        for top in room.top + 2, room.top, *(rect.bottom + 3 for rect in lasting):
            for left in lefts:
                place = Rect(left, top, width, height)
                inside = room.left <= left <= room.right - width and place.bottom <= room.bottom + 1
                if inside and top >= room.top and not any(map(place.overlaps, lasting)):
                    return place
    return None


def place_result(frame: Frame, layout: Layout, name: str) -> None:
    room = result_room(frame, layout.lasting)
    assert room, f"no room for a game's result on {frame.page}"
    Slot(name, room.width, room.height, is_text=True).place(room, layout)


def _wide(page: Page, side: int) -> Frame:
    font = page.font
    top = (page.height - side) // 2
    strip = min(page.width - side, _WIDEST_SIDE * font.width)
    left = (page.width - side - strip) // 2
    if strip > 10 * font.width:
        left += min(top, page.margin if page.large else 2)
    board = Rect(left, top, side, side)
    room = Rect(board.right + 1, 0, min(strip, page.width - board.right) - 1, page.height)
    room = room.without_top(max(top, 4 if page.large else 2 if page.roomy else 1))
    layout = Layout()
    caption = CAPTION_COLUMNS * font.width
    if not page.roomy and room.width >= caption + 31:
        digits = _digits(page, room.width - caption - 3)
        score: Box = _score_in_a_row(page, digits, room.width)
    else:
        digits = _digits(page, room.width + 1)
        score = _score_in_a_column(page, digits, room.width)
    if page.touch:
        pause = _pause(page, room.width)
        if room.width >= score.width + pause.width + 4:
            score = row(score, pause, gap=2, widest_gap=font.width)
        else:
            room = _pause_at_the_foot(page, pause, room, layout)
    score.place(room, layout)
    gap = 6 if page.large else 2 if page.roomy and room.width < 8 * font.width else 3
    rest = room.without_top(score.height + gap)
    rest = rest._replace(height=rest.height - page.roomy)
    return _finished(page, layout, board, _NOWHERE, rest, digits)


def _upright(page: Page, side: int) -> Frame:
    layout = Layout()
    header = _header_height(page)
    below = min(page.height - header - side, _WIDEST_SIDE * page.font.width)
    spare = page.height - header - side - below
    air = min(below // 16, page.line // 2)
    top = spare // 2 + air
    board = Rect((page.width - side) // 2, top + header + air, side, side)
    bar = Rect(0, top + 1, page.width, header - 2)
    if page.touch:
        size = min(_pause_size(page), bar.height, page.width // 6)
        _pause(page, size).place(Rect(bar.right - size, bar.top, size, size), layout)
        bar = bar._replace(width=bar.width - size - 1)
    digits = _digits(page, bar.width * 5 // 11)
    score = _score_in_a_column(page, digits, bar.width)
    width = score.width + (2 if bar.width < 20 * page.font.width else 2 * page.margin)
    score.place(bar._replace(width=width), layout)
    rest = Rect(0, board.bottom, page.width, below - 2 * air).without_top(2 + air // 2)
    return _finished(page, layout, board, bar.without_left(width), rest, digits, upright=True)


def _square(page: Page, side: int) -> Frame:
    layout = Layout()
    board = Rect(0, page.height - side, side, side)
    rest = Rect(side, board.top + 1, page.width - side, side - 1)
    if page.touch:
        rest = _pause_at_the_foot(page, _pause(page, rest.width), rest, layout)
    caption = CAPTION_COLUMNS * page.font.width
    stacked = board.top >= _header_height(page)
    digits = _digits(page, page.width * 11 // 20 - (0 if stacked else caption + 4))
    score = (_score_in_a_column if stacked else _score_in_a_row)(page, digits, page.width)
    width = score.width + 3 + stacked * page.margin
    score.place(Rect(0, (board.top - score.height + 1) // 2, width, score.height), layout)
    top = max((board.top - 2 * page.font.capital - page.bar_rise) // 2, 0)
    bar = Rect(width, top, page.width - width, board.top - top - 1)
    return _finished(page, layout, board, bar, rest, digits)


def _finished(
    page: Page,
    layout: Layout,
    board: Rect,
    bar: Rect,
    side: Rect,
    digits: tuple[Pen, Pen],
    upright: bool = False,
) -> Frame:
    layout.add_picture("BOARD", board)
    beside = bar is _NOWHERE
    layout.constants |= game_preview.lay_out(page) | {
        "BOARD_SIDE": board.width,
        "SCORE_ABOVE": not beside,
        "CARD_WIDTH": max(page.card_width, (page.width - board.right - 1) * beside),
    }
    for name in ("PAUSE_X", "PAUSE_Y", "PAUSE_SIZE"):
        layout.constants.setdefault(name, 0)
    if page.touch:
        for given, wanted in ("PAUSE_LEFT", "PAUSE_X"), ("PAUSE_TOP", "PAUSE_Y"):
            layout.constants[wanted] = layout.constants.pop(given)
    return Frame(page, layout, board, bar, side, upright, *digits)


def _digit_height(page: Page) -> int:
    return 21 if page.large else 12 if page.roomy else 11


def _header_height(page: Page) -> int:
    return page.font.capital + page.bar_rise + _digit_height(page) + 3


def _digits(page: Page, room: int) -> tuple[Pen, Pen]:
    """The score's pens, wide and narrow, for a place so many pixels across."""
    height = _digit_height(page)

    def pen(width: int) -> Pen:
        gap = 2 if width > 10 else 1
        stroke = 3 if width > 11 else 2 if width > 7 else 1.4 if width > 5 else 1.1
        filling = Pen.filling(width, height, gap, stroke)
        return filling.on_pixels() if page.mono and stroke < 2 else filling

    wide, narrow = (15, 15) if page.large else (8, 6)
    room += 2  # the last digit's gap, and a pixel that a six-figure score may borrow
    return pen(min(wide, room // _WIDE_DIGITS)), pen(min(narrow, room // _NARROW_DIGITS))


def _score_slots(page: Page, digits: tuple[Pen, Pen], most: int) -> tuple[Slot, Slot]:
    wide, narrow = digits
    width = max(_WIDE_DIGITS * wide.width, _NARROW_DIGITS * narrow.width) - 1
    value = Slot("SCORE", min(width, most), wide.height, is_text=True)
    return text("SCORE_CAPTION", page.font, CAPTION_COLUMNS), value


def _score_in_a_column(page: Page, digits: tuple[Pen, Pen], width: int) -> Box:
    return column(*_score_slots(page, digits, width), gap=max(page.bar_rise - page.large, 2))


def _score_in_a_row(page: Page, digits: tuple[Pen, Pen], width: int) -> Box:
    gap = max(page.bar_rise, 3)
    most = width - CAPTION_COLUMNS * page.font.width + 1 - gap
    return row(*_score_slots(page, digits, most), gap=gap, level=True)


def _pause_size(page: Page) -> int:
    return page.finger + 4 if page.touch else 0


def _pause(page: Page, most: int) -> Slot:
    size = min(_pause_size(page), most)
    return Slot("PAUSE", size, size, {"PAUSE_SIZE": size})


def _pause_at_the_foot(page: Page, pause: Slot, room: Rect, layout: Layout) -> Rect:
    """Returns the room that is left above it."""
    above = room.height - pause.height - page.bar_rise
    pause.place(room.without_top(above), layout)
    return room._replace(height=above - 2)
