"""What stands beside the board in the lesson and the puzzles: words, two controls and a sum."""

from __future__ import annotations

from pocketlines.coolline.rules import shown
from pocketlines_boards.handheld import A, B

from ... import panel
from ...draw.label import CENTRED, FLUSH_LEFT, FLUSH_RIGHT
from ...draw.prose import wrap
from ...draw.theme import ACCENT, DIM, GOOD, TEXT
from .sheets import DISC_BASE, TO_GREEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.label import Label
    from ...draw.layer import Layer

# The controls have the note's last row. The sum has a caption and a figure for each term if it
# can stand beside the board, and else one row: under the board, or above the controls.
_RIGHT = panel.NOTE_LEFT + panel.NOTE_COLUMNS * panel.NOTE_PITCH
_BOTTOM_ROW = panel.NOTE_TOP + (panel.NOTE_ROWS - 1) * panel.NOTE_LINE
_SUM_ROWS = 8
_SUM_BESIDE = panel.STUDY_NUMBERED and panel.ASIDE_HEIGHT >= _SUM_ROWS * panel.FONT_HEIGHT
_SUM_UNDER = panel.ASIDE_WIDTH > panel.ASIDE_HEIGHT
_LONGEST_CONTROLS = len(" Undo  Retry")


class Note:
    """`unread` has the paragraphs that wait for another page."""

    def __init__(self, layer: Layer, labels: dict[int, str]) -> None:
        self.layer = layer
        self.labels = labels
        self.unread: list[str] = []
        self.aided = False
        y = _BOTTOM_ROW
        ink = ACCENT if panel.TOUCH else DIM
        self._back = self.label(panel.NOTE_LEFT, y, ink, FLUSH_LEFT)
        if len(labels.get(A, "") + labels.get(B, "")) + _LONGEST_CONTROLS > panel.NOTE_COLUMNS:
            y -= panel.NOTE_LINE
        self._onward = self.label(_RIGHT, y, ACCENT, FLUSH_RIGHT)
        self.controls_top = y - (panel.ROW - panel.LINE) - 1

        x = panel.ASIDE_LEFT + panel.ASIDE_WIDTH // 2
        if _SUM_BESIDE:
            self._terms = []
            top = panel.ASIDE_TOP + panel.BAR_RISE
            for caption in "drive", "align", TO_GREEN, "points":
                layer.text(x, top, caption, DIM)
                self._terms.append(layer.label(x, top + panel.NOTE_LINE, len("points")))
                top += panel.ASIDE_HEIGHT * 2 // _SUM_ROWS
        elif _SUM_UNDER:
            self._status = self.label(x, panel.ASIDE_TOP, DIM, CENTRED)
        else:
            y -= panel.NOTE_LINE
            self._status = self.label(panel.NOTE_LEFT, y, DIM, FLUSH_LEFT)
        tops = range(panel.NOTE_TOP, y, panel.NOTE_LINE)
        self.rows = [self.label(panel.NOTE_LEFT, top, TEXT, FLUSH_LEFT) for top in tops]

    def label(self, x: int, y: int, ink: int, align: int) -> Label:
        return self.layer.label(x, y, panel.NOTE_COLUMNS, ink, align, font=panel.NOTE_PROSE_FONT)

    def turn_page(self, back: str, onward: str) -> None:
        """Show as many unread paragraphs as fit. The last page has what A then does."""
        unread = self.unread
        room = len(self.rows)
        rows: list[str] = []
        while unread:
            more = wrap(self.layer, unread[0], panel.NOTE_COLUMNS)
            if rows and len(rows + more) > room:
                break
            rows += more
            unread.pop(0)
        if rows[room:]:
            unread.insert(0, " ".join(rows[room:]))
        for row in range(room):
            _write(self.rows[row], rows[row] if row < len(rows) else "")
        for label, key, does in (
            (self._back, B, back),
            (self._onward, A, "More" if unread else onward),
        ):
            _write(label, self.labels[key] + " " + does if does and key in self.labels else does)

    def target_at(self, x: int, y: int) -> int:
        """The key that a point off the board stands for."""
        low = y >= _BOTTOM_ROW - (panel.ROW - panel.LINE) - 1
        return B if low and panel.NOTE_LEFT <= x < (panel.NOTE_LEFT + _RIGHT) // 2 else A

    # The view's `Figures`.

    def draw_progress(self, game: Rules) -> None:
        pass

    def draw_terms(self, drive: int, aligned: int) -> None:
        if _SUM_BESIDE:
            self._show(drive, aligned, 0, 0)
        elif panel.STUDY_NUMBERED:
            self._status.ink(self.layer.inks[DIM])
            self._status.show(b"drive #" if drive else b"", drive)

    def draw_sum(self, game: Rules) -> None:
        inks = self.layer.inks
        if _SUM_BESIDE:
            self._show(game.drive, game.aligned, game.greened, game.points)
            self._terms[-1].ink(inks[GOOD if game.multiplier > 1 else TEXT])
        else:
            self._status.ink(inks[GOOD if game.multiplier > 1 else DIM])
            text = arithmetic(game, "") if game.drive else ""
            _write(self._status, text[text.find("*") :] if text[panel.NOTE_COLUMNS :] else text)

    def magnify(self, tile: int) -> None:
        """Where a disc shows only one number, give all four, unless the aid's sum is there."""
        if not panel.STUDY_NUMBERED and tile and not self.aided:
            sides = [shown(tile + DISC_BASE, way) for way in range(4)]
            _write(self._status, "<{3} ^{0} `{2} >{1}".format(*sides))

    if _SUM_BESIDE:

        def _show(self, *terms: int) -> None:
            for index in range(len(terms)):
                self._terms[index].show(b"#" if terms[index] else b"-", terms[index])


def arithmetic(game: Rules, space: str = " ") -> str:
    """A round's sum, without the terms that change nothing. The font draws `*` as a times sign."""
    terms = f"({game.drive}+{game.aligned})" if game.aligned else game.drive
    bonus = f" * {game.multiplier}" if game.multiplier > 1 else ""
    return f"{terms} * {game.greened}{bonus} = {game.points}".replace(" ", space)


def _write(label: Label, text: str) -> None:
    label.show(bytes(text, "utf-8"))
