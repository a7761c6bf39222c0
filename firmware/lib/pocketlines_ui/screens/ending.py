"""The menu of a finished game. It opens on an item that loses nothing."""

from __future__ import annotations

from pocketlines_boards.handheld import SELECT, START, B

from .. import panel
from . import roles
from .game_preview import GamePreview
from .game_screen import fresh_seed
from .page import BOTTOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host, Sitting

_PLACES = ("1st", "2nd", "3rd", "4th", "5th")


class Ending(GamePreview):
    risky = True

    def __init__(self, host: Host, play: Sitting, lit: int = roles.NONE) -> None:
        super().__init__(host)
        self._play = play
        number = play.number
        seed = play.match.game.seed
        if not play.place:
            self.add_heading("Game over", note=f"No. {seed}")
        elif play.assisted:
            self.add_heading(_PLACES[play.place - 1] + " best with help")
        else:
            self.add_heading("New best!" if play.place == 1 else _PLACES[play.place - 1] + " best")
        items: list[Item] = [
            ("See board", self._see_board),
            ("New deal", lambda: self._deal(fresh_seed()), roles.NEW_GAME),
            ("Same deal", lambda: self._deal(seed)),
            ("Watch hint", lambda: host.go("demo", number, seed, play.option)),
            ("Undo", self._undo, roles.UNDO),
            ("Scores", self._scores, roles.SCORES),
            ("More", self._more, roles.MORE),
        ]
        self.add_preview(number, host.autosave.overview(number), items, panel.BODY, BOTTOM)
        self.menu.aim(max(self.menu.find(lit), 0))

    def press(self, key: int) -> None:
        if key & (B | START):
            self._see_board()
        elif key == SELECT:
            self._undo()
        else:
            self.menu.press(key)

    def _see_board(self) -> None:
        self.host.close()
        self._play.show_result()

    def _deal(self, seed: int) -> None:
        self._play.deal(seed)
        self.host.close()

    def _undo(self) -> None:
        self.host.close()
        self.host.open("rewind", self._play, True)

    def _scores(self) -> None:
        self.host.close()
        self.host.open("open_page", self._play, roles.SCORES)

    def _more(self) -> None:
        self.host.close()
        self.host.open("more", self._play, roles.NONE)
