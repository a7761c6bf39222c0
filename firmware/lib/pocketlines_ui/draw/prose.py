"""Sentences, broken into rows."""

from __future__ import annotations

from pocketlines_boards.handheld import A, B

from .. import panel
from .label import CENTRED, FLUSH_LEFT
from .theme import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layer import Layer


def name_controls(text: str, labels: dict[int, str]) -> str:
    """Put the board's own words for {A}, {B}, and {Choose} or {choose}: "press A on", or "tap"."""
    choose = "press " + labels[A] + " on" if A in labels else "tap"
    capital = choose[0].upper() + choose[1:]
    return text.format(A=labels.get(A), B=labels.get(B), choose=choose, Choose=capital)


def wrap(layer: Layer, text: str, room: int = panel.COLUMNS) -> list[str]:
    """Rows of at most so many characters: by default, as many as the panel's margins allow."""
    rows = []
    for paragraph in text.split("\n"):
        row = ""
        for word in paragraph.split(" "):
            if row and len(row) + len(word) > room:
                rows.append(row[:-1])
                row = ""
            row += word + " "
            while len(row) > room + 1:  # an error's message may have so long a word
                rows.append(row[:room])
                row = row[room:]
        rows.append(row[:-1])
    return rows


def write(layer: Layer, y: int, rows: list[str], ink: int = TEXT, align: int = FLUSH_LEFT) -> int:
    """Returns where the next row would go."""
    for row in rows:
        layer.text(panel.WIDTH // 2 if align == CENTRED else panel.MARGIN, y, row, ink, align)
        y += panel.LINE
    return y
