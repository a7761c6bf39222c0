"""A finished game's score, beside what the three automatic players score on average."""

from __future__ import annotations

from pocketlines_boards.handheld import SELECT, B

from .. import panel
from ..draw.label import FLUSH_LEFT, FLUSH_RIGHT
from ..draw.prose import wrap, write
from ..draw.theme import ACCENT, DIM, FAINT, TEXT
from ..loader import load_game
from .page import BOTTOM, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host, Results, Sitting

_PLAYERS = ("Random", "Greedy", "Hint")  # in the order of a game's AVERAGES
_WIDTH = panel.WIDTH - 2 * panel.MARGIN


class Comparison(Page):
    repeating = 0

    def __init__(self, host: Host, play: Sitting) -> None:
        super().__init__(host)
        self._play = play
        layer = self.layer
        self.add_heading("Averages", "Next")
        results: Results = load_game(play.number, "results")
        remark = results.remark(play.match.history)
        notes = wrap(layer, remark) if remark else []
        foot = BOTTOM - len(notes) * panel.LINE - (panel.BAR_RISE if panel.FOOTER else 0)
        write(layer, foot, notes)

        rows = [(play.match.game.score, "> You" if panel.MONOCHROME else "You", ACCENT)]
        rows += [(score, name, DIM) for score, name in zip(results.AVERAGES, _PLAYERS)]
        rows.sort(reverse=True)
        pitch = min((foot - panel.BODY) // len(rows), 2 * panel.LINE + panel.PADDING)
        thickness = (pitch - panel.FONT_HEIGHT) // 3
        y = panel.BODY + (foot - panel.BODY - len(rows) * pitch) // 2
        for score, name, ink in rows:
            layer.text(panel.MARGIN, y, name, ink, FLUSH_LEFT)
            layer.text(
                panel.MARGIN + _WIDTH, y, str(score), ink if ink == ACCENT else TEXT, FLUSH_RIGHT
            )
            if thickness > 1:
                length = max(_WIDTH * score // rows[0][0], 1)
                top = y + panel.FONT_HEIGHT + thickness // 2
                layer.box(panel.MARGIN, top, length, thickness, ink if ink == ACCENT else FAINT)
            y += pitch

    def press(self, key: int) -> None:
        self.host.close()
        if key == SELECT:
            self._play.rewind(True)
        elif key == B:
            self._play.show_result()
        else:
            self._play.pause()
