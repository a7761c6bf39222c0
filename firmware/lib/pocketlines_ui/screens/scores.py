"""A game's high scores."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import HINTED, UNDONE
from pocketlines.save import PLACES

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.theme import ACCENT, DIM, TEXT
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host

_COLUMNS = 21


class Scores(Page):
    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        layer = self.layer
        self.add_heading(TITLES[number] + " scores", "")
        scores = host.autosave.overview(number).scores
        unit = layer.theme.font.width
        left = (panel.WIDTH - _COLUMNS * unit) // 2
        pitch = ((panel.FOOTER or panel.HEIGHT) - panel.BODY) // (PLACES + 1)
        y = panel.BODY + (pitch - layer.theme.font.height) // 2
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
        layer.text(panel.WIDTH // 2, y, "U undo, H hint used", DIM)
