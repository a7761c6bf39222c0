"""Prints a game's record on the serial console, and says so."""

from __future__ import annotations

from pocketlines.record import written

from .. import panel
from ..draw.prose import wrap, write
from ..loader import load
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.game import Game
    from pocketlines.history import History
    from pocketlines.record import Notation

    from .seams import Host

_TEXT = "This game is now on the USB serial console. Copy it to a file to replay it on a computer."


class Record(Page):
    def __init__(self, host: Host, history: History) -> None:
        super().__init__(host)
        notation: Notation[Game] = load("pocketlines." + history.game.NAME + ".notation")
        for line in written(notation, history.oldest(), history.made()):
            print(line)
        self.add_heading("Record", "")
        write(self.layer, panel.BODY, wrap(self.layer, _TEXT))
