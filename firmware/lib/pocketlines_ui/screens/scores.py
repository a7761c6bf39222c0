"""A game's high scores: the clean ones, and then those with undo or hints. A deals one again."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import HINTED, UNDONE

from .. import panel
from ..draw.prose import wrap, write
from ..draw.theme import DIM
from .dealing import deal
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..draw.menu import Item
    from .seams import Host

_NONE_YET = "No scores yet. Finish a game to set one."
_ROOMY_COLUMNS = 24
_BEFORE_SEED = "No. " if panel.COLUMNS >= _ROOMY_COLUMNS else ""


class Scores(Page):
    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self._number = number
        self._saved = saved = host.autosave.overview(number)
        items = [self._item(place, *entry) for place, entry in enumerate(saved.clean, 1)]
        if saved.assisted:
            items.append(("With Undo or Hint", None))
            items += [self._item(place, *entry) for place, entry in enumerate(saved.assisted, 1)]
        heading = TITLES[number] + " scores"
        self.add_heading(heading, "Deal it" if items else "")
        if items:
            self.add_menu(items)
            if self.menu and not saved.clean:
                self.menu.aim(1)
        else:
            write(self.layer, panel.BODY, wrap(self.layer, _NONE_YET), DIM)

    def _item(self, place: int, score: int, seed: int, flags: int) -> Item:
        marks = ("U" if flags & UNDONE else "") + ("H" if flags & HINTED else "")
        text = f"{place} {score:5} {_BEFORE_SEED}{seed:<6} {marks}"
        return text, lambda: deal(self.host, self._number, self._saved, seed)
