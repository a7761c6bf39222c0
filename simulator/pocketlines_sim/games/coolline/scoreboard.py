"""Where the figures around Cool Line's board go: progress, a round's sum and the tally of rounds.

Each has several forms, in several fonts, and each form has a merit. So has air around them, and so
has keeping to few fonts. The set with the most merit that fits the room beside the board is taken.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pocketlines.coolline.rules import ROUNDS
from pocketlines_sim.art.boxes import Box, Constants, Layout, Rect, Slot, column, row, text
from pocketlines_sim.art.frame import Frame, place_result, result_room
from pocketlines_sim.art.lettering import FONTS, LARGE, MEDIUM, NARROW, PLAIN, TINY, Font
from pocketlines_sim.art.page import Page

_LEGIBILITY = {TINY: 0, NARROW: 1.2, PLAIN: 3, MEDIUM: 4.2, LARGE: 5}
_TALLY_MERIT = 9
_LENS_MERIT = 20
_AIR_MERITS = (0, 1.6, 2.4)  # of each step of air
_FONT_COST = 0.7
_USUAL_FONTS = 3  # the page's own and the next smaller. The rest are a last resort.
_LENS_SIZES = (23,)  # in colour, where a larger one would take too much RAM
_MONO_LENS_SIZES = (31, 27, 21)
_POINTS_COLUMNS = 5  # of a round in the tally: a Complete's star, and four figures
_NUMBERED_COLUMNS = (8, 7)

# What the firmware is told of a thing that has no room.
_ABSENT: Constants = {
    **{f"{name}_{axis}": 0 for name in ("ROUND_CAPTION", "ROUND", "SUM_CAPTION") for axis in "XY"},
    **{f"{name}_{edge}": 0 for name in ("TALLY", "LENS") for edge in ("LEFT", "TOP")},
    "LENS_SIZE": 0,
}


class _Form(NamedTuple):
    merit: float
    box: Box | None
    font: Font | None = None
    numbers_rounds: bool = False

    def outdoes(self, other: "_Form") -> bool:
        alike = (self.font, self.numbers_rounds) == (other.font, other.numbers_rounds)
        if not (alike and self.box and other.box and self.merit > other.merit):
            return False
        return self.box.width <= other.box.width and self.box.height <= other.box.height


def lay_out(frame: Frame, with_lens: bool) -> Layout:
    fonts = FONTS[FONTS.index(frame.page.font) :]
    layout = _best(frame, fonts[:_USUAL_FONTS], with_lens) or _best(frame, fonts, with_lens)
    assert layout, f"no room for Cool Line's figures on {frame.page}"
    return _completed(frame, layout, fonts)


def _best(frame: Frame, fonts: Sequence[Font], with_lens: bool) -> Layout | None:
    page = frame.page
    rooms = [room for room in (frame.bar, frame.side) if room.width > 0 and room.height > 0]

    def worthwhile(forms: Iterator[_Form]) -> list[_Form]:
        fit = [form for form in forms if not form.box or any(r.holds(form.box) for r in rooms)]
        return [form for form in fit if not any(other.outdoes(form) for other in fit)]

    area = sum(room.width * room.height for room in rooms)
    # A panel too small for its discs' numbers is too small for a list in the same font.
    tallies = _tallies([font for font in fonts if not (with_lens and font is TINY)])
    kinds = _progress(fonts), tallies, _sums(fonts), _lenses(with_lens, page.mono)
    choices = []
    for forms in itertools.product(*map(worthwhile, kinds)):
        boxes = [form.box for form in forms if form.box]
        small_enough = sum(box.width * box.height for box in boxes) <= area
        if small_enough and any(form.numbers_rounds for form in forms):
            merit = sum(form.merit for form in forms)
            merit -= _FONT_COST * len({form.font for form in forms if form.font})
            choices.append((merit, boxes))
    best, most = None, -math.inf
    for merit, boxes in sorted(choices, key=lambda choice: -choice[0]):
        if merit + _AIR_MERITS[-1] <= most:
            break
        for air, extra in enumerate(_AIR_MERITS):
            layout = _arranged(page, boxes, rooms, air * (page.font.width // 3))
            if not layout:
                break
            layout.lasting = [rect for name, rect in layout.rects.items() if name == "TALLY"]
            if merit + extra > most and result_room(frame, layout.lasting):
                best, most = layout, merit + extra
    return best


def _completed(frame: Frame, layout: Layout, fonts: Sequence[Font]) -> Layout:
    in_play = "TALLY" in layout.rects
    if not in_play:  # the pause screen has it instead
        page = frame.page
        board = frame.board
        right = min(page.width - frame.layout.number("CARD_WIDTH") - 1, board.right)
        bottom = min(page.height - page.line - page.bar_rise - 1, board.bottom)
        room = Rect(board.left, board.top, right - board.left, bottom - board.top)
        tallies = sorted(_tallies(fonts), key=lambda form: -form.merit)
        slots = [form.box for form in tallies if form.numbers_rounds and isinstance(form.box, Slot)]
        fitting = next(filter(room.holds, slots), None)
        assert fitting, f"no room for Cool Line's tally on {page}"
        layout.constants |= fitting.facts
    place_result(frame, layout, "TALLY_RESULT")
    layout.constants = _ABSENT | layout.constants | {"TALLY_IN_PLAY": in_play}
    return layout


def _spacing(font: Font) -> tuple[int, int]:
    """The least and the most space between two rows."""
    return (2, 6) if font is LARGE else (2, 4) if font is MEDIUM else (1, 2 if font is TINY else 3)


def _progress(fonts: Sequence[Font]) -> Iterator[_Form]:
    """The round and the move of the cycle. A numbered tally can stand in for the round."""
    for font in fonts:
        gap, widest = _spacing(font)
        round_ = text("ROUND_CAPTION", font, 5), text("ROUND", font, 5)
        move = text("MOVE_CAPTION", font, 4), text("MOVE", font, 3, PROGRESS_FONT=font)
        merit = 0.6 * _LEGIBILITY[font]
        stacked = [column(*pair, gap=gap + 1, widest_gap=widest) for pair in (round_, move)]
        inline = [row(*pair, gap=font.width - 1) for pair in (round_, move)]
        apart = font.width
        yield _Form(merit + 1.3, row(*stacked, gap=apart + 2, widest_gap=3 * apart), font, True)
        yield _Form(merit + 1.2, column(*stacked, gap=gap + 2, widest_gap=2 * widest), font, True)
        yield _Form(merit + 1.1, column(*inline, gap=gap, widest_gap=widest), font, True)
        yield _Form(merit + 1.0, row(*inline, gap=apart, widest_gap=3 * apart), font, True)
        yield _Form(merit + 0.6, inline[1], font)
        yield _Form(merit + 0.5, stacked[1], font)


def _sums(fonts: Sequence[Font]) -> Iterator[_Form]:
    """(drive + aligned) x greened x multiplier = points, under a caption if there is room."""
    for font in fonts:
        gap, widest = _spacing(font)
        for minor in dict.fromkeys((font, TINY if font in (PLAIN, NARROW) else PLAIN)):
            terms = text("TERMS", font, 5, SUM_FONT=font, FACTOR_FONT=minor)
            factors = text("GREENED", minor, 3), text("MULTIPLIER", minor, 3)
            points = text("POINTS", font, 5)
            caption = text("SUM_CAPTION", minor, 5)
            merit = 0.7 * _LEGIBILITY[font] + 0.3 * _LEGIBILITY[minor]
            space = minor.width // 2
            forms: list[tuple[float, Sequence[Box]]] = [
                (0.6, (terms, *factors, points)),
                (0.3, (terms, row(*factors, gap=space), points)),
            ]
            if minor is font:
                line = terms, *factors, points
                forms.append((0.1, (row(*line[:2], gap=space), row(*line[2:], gap=space))))
                forms.append((0.2, (row(*line, gap=space),)))
                yield _Form(merit + 1.6, row(caption, *line, gap=space + 1), font)
            for extra, rows in forms:
                yield _Form(merit + extra, column(*rows, gap=gap, widest_gap=widest), font)
                captioned = column(caption, *rows, gap=gap, widest_gap=widest)
                yield _Form(merit + extra + 1.5, captioned, font)


def _tallies(fonts: Sequence[Font]) -> Iterator[_Form]:
    """Every round's points, in one list or in several side by side, which must be numbered."""
    yield _Form(0, None)
    for font, lists in itertools.product(fonts, (1, 2, 3, 4)):
        rows = -(-(ROUNDS + 1) // lists)
        least, most = _spacing(font)
        for gap in range(least, max(most, 3) + 1):
            for columns in _NUMBERED_COLUMNS + (_POINTS_COLUMNS,) * (lists == 1):
                line = font.capital + gap
                facts: Constants = {
                    "TALLY_COLUMNS": columns,
                    "TALLY_ROWS": rows,
                    "_TALLY_FONT": font,
                    "_TALLY_LINE": line,
                }
                width = (lists * (columns + 1) - 1) * font.width
                numbered = 0.9 * (columns > _POINTS_COLUMNS) + 0.1 * (columns == 8)
                merit = _TALLY_MERIT + 1.5 * _LEGIBILITY[font] + numbered - 0.2 * lists
                slot = Slot("TALLY", width, rows * line, facts)
                yield _Form(merit + 0.15 * (gap - least), slot, font, columns > _POINTS_COLUMNS)


def _lenses(wanted: bool, mono: bool) -> Iterator[_Form]:
    """The disc under the cursor, where the board's own are too small to show every number."""
    yield _Form(0, None)
    for size in (_MONO_LENS_SIZES if mono else _LENS_SIZES) * wanted:
        yield _Form(_LENS_MERIT + size / 2, Slot("LENS", size, size, {"LENS_SIZE": size}))


def _arranged(page: Page, boxes: Sequence[Box], rooms: Sequence[Rect], air: int) -> Layout | None:
    """Share the boxes out among the rooms: progress first, with the sum if need be."""
    shares: list[Sequence[Sequence[Box]]] = [[boxes]]
    if len(rooms) > 1:
        shares = [[boxes[:1], boxes[1:]], [[], boxes]]
        shares += [[[boxes[0], box], [b for b in boxes[1:] if b is not box]] for box in boxes[1:]]
    for share in shares:
        placed = []
        for some, room in zip(share, rooms, strict=True):
            if some:
                inner = room.inset(air)
                placed.append((next(filter(inner.holds, _groupings(page, some, air)), None), inner))
        if all(box for box, _ in placed):
            layout = Layout()
            for box, room in placed:
                assert box
                box.place(room, layout)
            return layout
    return None


def _groupings(page: Page, boxes: Sequence[Box], air: int) -> Iterator[Box]:
    gap = (5 if page.large else 2) + air

    def down(*boxes: Box) -> Box:
        return column(*boxes, gap=gap, widest_gap=page.line)

    def across(*boxes: Box) -> Box:
        return row(*boxes, gap=gap + 1, widest_gap=page.line * 3 // 2)

    yield down(*boxes)
    if len(boxes) > 2:
        first, second, *rest = boxes
        yield across(down(first, *rest), second)
        yield down(first, across(*boxes[1:]))
        yield down(across(first, *rest), second)
    if len(boxes) > 1:
        yield across(*boxes)
