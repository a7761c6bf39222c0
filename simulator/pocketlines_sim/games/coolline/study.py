"""The screen of Cool Line's lesson and puzzles: the whole board, and a note that is clear of it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from pocketlines.coolline.rules import SIDE
from pocketlines_sim.art.boxes import Layout, Rect
from pocketlines_sim.art.lettering import MEDIUM, NARROW, Font
from pocketlines_sim.art.page import Page

NOTE_CHARACTERS = 80

_LOST_A_ROW = 4  # characters, to breaking rows between words
_FEWEST_COLUMNS = 11
_MOST_COLUMNS = 40
_ASIDE_COLUMNS = len("points")
_CLEAR_PITCH = 23  # from which a disc's numbers are as large as the plain font's
_SMALLEST_PITCH = 15
_SMALLEST_MONO_PITCH = 12


def lay_out(page: Page, pitches: Sequence[int]) -> Layout:
    """The largest of these pitches that leaves room for the note, in the page's font if it can.

    A large, wide panel takes a smaller font sooner than a second set of its large discs, and any
    panel sooner than discs whose numbers are hard to read.
    """
    if page.large:
        for layout in _layouts(page, pitches[:1], (page.font, MEDIUM)):
            if layout.number("NOTE_LEFT") > layout.number("STUDY_PITCH") * SIDE:
                return layout
    clear = [pitch for pitch in pitches if pitch >= _CLEAR_PITCH]
    fonts = page.font, NARROW
    return next(chain(_layouts(page, clear, fonts), _layouts(page, pitches, fonts)))


def _layouts(page: Page, pitches: Sequence[int], fonts: Sequence[Font]) -> Iterator[Layout]:
    smallest = _SMALLEST_MONO_PITCH if page.mono else _SMALLEST_PITCH
    for font in fonts:
        loosest = min(page.line, font.height + 4)
        for pitch in (pitch for pitch in pitches if pitch >= smallest):
            for board, note, aside in _arrangements(page, pitch * SIDE):
                columns = min((note.width + 1) // font.width, _MOST_COLUMNS)
                for line in range(loosest, font.height - 1 + page.large, -1):
                    rows = (note.height + line - font.height) // line
                    room = (columns - _LOST_A_ROW) * rows
                    if columns >= _FEWEST_COLUMNS and room >= NOTE_CHARACTERS:
                        size = columns * font.width - 1, (rows - 1) * line + font.height
                        yield _layout(board, Rect(*note[:2], *size), aside, font, line)


def _arrangements(page: Page, side: int) -> Iterator[tuple[Rect, Rect, Rect]]:
    """The board, the note's room and what is left: with the note on the right, then below."""
    width, height = page.width, page.height
    gap = 4 if page.large else 2
    top = min((height - side) // 2, page.margin)
    if width > height:
        aside = Rect(0, top + side + gap, side, height - top - side - gap)
        note = Rect(side + gap, 0, width - side - gap - page.large, height)
        note = note.without_top(top * page.roomy)
        yield Rect(0, top, side, side), note, aside
    margin = min(page.margin, 2 + 2 * page.large)
    note = Rect(margin, side + gap, width - 2 * margin, height - side - gap)
    if width - side >= _ASIDE_COLUMNS * page.font.width + gap:
        yield Rect(0, 0, side, side), note, Rect(side + gap, 0, width - side - gap, side)
    else:
        yield Rect((width - side) // 2, 0, side, side), note, Rect(0, 0, 0, 0)


def _layout(board: Rect, note: Rect, aside: Rect, font: Font, line: int) -> Layout:
    # The firmware writes the sum in a column if the room is tall, and else as a row of the note's.
    too_narrow = aside.height < aside.width < note.width
    if too_narrow or min(aside.width, aside.height) < font.height:
        aside = Rect(0, 0, 0, 0)
    layout = Layout()
    for name, rect in ("STUDY", board), ("NOTE", note), ("ASIDE", aside):
        layout.add_picture(name, rect)
    layout.constants |= {
        "STUDY_PITCH": board.width // SIDE,
        "NOTE_COLUMNS": (note.width + 1) // font.width,
        "NOTE_ROWS": (note.height - font.height) // line + 1,
        "NOTE_PITCH": font.width,
        "NOTE_LINE": line,
        "NOTE_PROSE_FONT": font,
        "ASIDE_WIDTH": aside.width,
        "ASIDE_HEIGHT": aside.height,
    }
    return layout
