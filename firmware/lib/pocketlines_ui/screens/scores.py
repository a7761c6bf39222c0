"""A game's high scores: the clean ones, and then those with some help. A deals one again."""

from __future__ import annotations

from pocketlines.catalogue import TITLES
from pocketlines.fields import FAMILIAR, HINTED, UNDONE

from .. import panel
from ..draw.prose import wrap, write
from ..draw.theme import DIM
from .dealing import deal
from .page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.save.payload import Entry

    from ..draw.menu import Item
    from .seams import Host

_NONE_YET = "No scores yet. Finish a game to set one."
_MARKS = ((UNDONE, "U"), (HINTED, "H"), (FAMILIAR, "R"))
_ROOMY_COLUMNS = 24
_ASSISTED = "Undo, Hint or Repeat" if panel.COLUMNS >= _ROOMY_COLUMNS else "With help"
_BEFORE_SEED = "No. " if panel.COLUMNS >= _ROOMY_COLUMNS else ""


class Scores(Page):
    risky = True

    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self._number = number
        self._saved = saved = host.autosave.overview(number)
        items = self._rows(saved.clean)
        if saved.assisted:
            items.append((_ASSISTED, None))
            items += self._rows(saved.assisted)
        heading = TITLES[number] + " scores"
        self.add_heading(heading, "Deal it" if items else "")
        if items:
            self.add_menu(items)
            if self.menu and not saved.clean:
                self.menu.aim(1)
        else:
            write(self.layer, panel.BODY, wrap(self.layer, _NONE_YET), DIM)

    def _rows(self, table: list[Entry]) -> list[Item]:
        deal_again = self._deal_again  # one for all, since each would take heap
        return [(_text(place, *entry), deal_again) for place, entry in enumerate(table, 1)]

    def _deal_again(self) -> None:
        saved = self._saved
        row = self.spot
        below_heading = row - len(saved.clean) - 1
        _, seed, _ = saved.clean[row] if below_heading < 0 else saved.assisted[below_heading]
        deal(self.host, self._number, saved, seed)


def _text(place: int, score: int, seed: int, flags: int) -> str:
    marks = "".join([letter for flag, letter in _MARKS if flags & flag])
    return f"{place} {score:5} {_BEFORE_SEED}{seed:<6} {marks}"
