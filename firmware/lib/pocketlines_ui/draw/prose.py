"""Sentences, broken into rows."""

from __future__ import annotations

from .. import panel
from .label import CENTRED, FLUSH_LEFT
from .theme import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layer import Layer


def wrap(layer: Layer, text: str) -> list[str]:
    """Rows as wide as the panel's margins allow."""
    room = (panel.WIDTH - 2 * panel.MARGIN) // layer.theme.font.width
    rows = []
    for paragraph in text.split("\n"):
        row = ""
        for word in paragraph.split(" "):
            if row and len(row) + len(word) > room:
                rows.append(row[:-1])
                row = ""
            row += word + " "
        rows.append(row[:-1])
    return rows


def write(layer: Layer, y: int, rows: list[str], ink: int = TEXT, align: int = FLUSH_LEFT) -> int:
    """Returns where the next row would go."""
    for row in rows:
        layer.text(panel.WIDTH // 2 if align == CENTRED else panel.MARGIN, y, row, ink, align)
        y += panel.LINE
    return y
