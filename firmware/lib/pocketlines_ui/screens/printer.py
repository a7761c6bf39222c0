"""Prints a game's record on the serial console, and says so."""

from __future__ import annotations

from pocketlines.record import record_lines

from ..draw.prose import wrap, write
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.history import History

    from ..app import App

_TEXT = "This game is now on the USB serial console. Copy it to a file to replay it on a computer."


class Printer(Page):
    def __init__(self, app: App, history: History) -> None:
        super().__init__(app)
        for line in record_lines(history.oldest(), history.made()):
            print(line)
        self.add_heading("Record", "")
        write(self.layer, self.layout.BODY, wrap(self.layer, _TEXT))
