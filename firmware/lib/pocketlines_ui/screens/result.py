"""A finished game's whole board, with the best score beside its own. A press leads on."""

from __future__ import annotations

from pocketlines_boards.handheld import SELECT, A

from .. import panel
from ..draw.layer import KEY
from ..draw.theme import DIM
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .seams import Host, Sitting


class Result(Screen):
    covers = False
    repeating = 0

    def __init__(self, host: Host, play: Sitting, summary: bool) -> None:
        super().__init__(host)
        self._play = play
        self._summary_follows = play.view.summarises and not summary
        play.view.tag(b"BEST!" if play.place == 1 and not play.assisted else b"OVER")
        play.view.passing.group.hidden = True
        with_no_help = host.autosave.overview(play.number).clean
        best = str(with_no_help[0][0]) if with_no_help else "-"
        x, y = play.view.result_at
        self.layer.text(x, y, "BEST", DIM)
        self.layer.text(x, y + panel.LINE, best)
        if summary:
            play.view.summarise(self.layer, panel.WIDTH, panel.HEIGHT)

    def press(self, key: int) -> None:
        self.host.close()
        if key == SELECT:
            self._play.rewind(True)
        elif self._summary_follows:
            self._play.show_result(summary=True)
        elif key == A and not self._play.option:  # the averages are of the standard game
            self.host.open("comparison", self._play)
        else:
            self._play.pause()

    def target_at(self, x: int, y: int) -> int:
        return KEY + A
