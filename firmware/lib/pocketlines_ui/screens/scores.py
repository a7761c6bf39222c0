"""A game's high scores."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import HINTED, UNDONE
from pocketlines.save import PLACES

from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.theme import ACCENT, DIM, TEXT
from ..system.store import Store
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App

_COLUMNS = 21


class Scores(Page):
    def __init__(self, app: App, number: int) -> None:
        super().__init__(app)
        layout = self.layout
        layer = self.layer
        self.add_heading(TITLES[number] + " scores", "")
        scores = Store(app.handheld).save.slots[number].scores
        unit = layer.theme.font.width
        left = (layout.WIDTH - _COLUMNS * unit) // 2
        pitch = ((layout.FOOTER or layout.HEIGHT) - layout.BODY) // (PLACES + 1)
        y = layout.BODY + (pitch - layer.theme.font.height) // 2
        for place in range(PLACES):
            layer.text(left, y, str(place + 1), DIM, FLUSH_LEFT)
            score, seed, flags = scores[place] if place < len(scores) else (0, 0, 0)
            layer.text(left + 7 * unit, y, str(score or "-"), TEXT, FLUSH_RIGHT)
            if score:
                layer.text(left + 8 * unit, y, f"No. {seed}", DIM, FLUSH_LEFT)
            if flags:
                marks = ("U" if flags & UNDONE else "") + ("H" if flags & HINTED else "")
                layer.text(left + _COLUMNS * unit, y, marks, ACCENT, FLUSH_RIGHT)
            y += pitch
        layer.text(layout.WIDTH // 2, y, "U undo, H hint used", DIM)
