"""Sentences, broken into rows."""

from __future__ import annotations

from .label import CENTRED, FLUSH_LEFT
from .theme import TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .layer import Layer


def wrap(layer: Layer, text: str) -> list[str]:
    """Rows as wide as the panel's margins allow."""
    layout = layer.theme.layout
    room = (layout.WIDTH - 2 * layout.MARGIN) // layer.theme.font.width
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
    layout = layer.theme.layout
    for row in rows:
        layer.text(layout.WIDTH // 2 if align == CENTRED else layout.MARGIN, y, row, ink, align)
        y += layout.LINE
    return y
