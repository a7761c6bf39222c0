"""Each game's part of the save: what the menus show of it, and its high scores."""

from __future__ import annotations

from pocketlines.catalogue import NAMES
from pocketlines.fields import LAST_GAME
from pocketlines.save.log import ENTRY
from pocketlines.save.packed import OVER, number_bytes, parse

from .storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match
    from pocketlines.save.packed import Packed
    from pocketlines.save.payload import Entry


class Overview:
    """It has no methods, which would keep this module in RAM. `packed` is for taking it up."""

    number: int
    last_game: int  # as the save has it, which may be one that a later release added
    packed: Packed | None = None
    started = False
    over = False
    score = 0
    seed = 0
    position = b""
    clean: list[Entry]
    assisted: list[Entry]


class SavedGames(Storage):
    def overview(self, number: int) -> Overview:
        slot = self.save.slots[number]
        shown = Overview()
        shown.number = number
        shown.last_game = self.save.settings[LAST_GAME]
        match = self.journal.match
        if match and number == self.journal.settings[LAST_GAME]:
            game = match.game
            _describe(shown, bytes(game.position), game.over, game.score, game.seed)
        else:
            try:
                packed = parse(slot.match)
                position = packed.catch_up(NAMES[number])
                _describe(shown, position, packed.flags & OVER != 0, packed.score, packed.seed)
                entered = packed.entered
                slot.enter_if_over(packed)
                packed.entered = entered  # since only playing enters it for good
                shown.packed = packed
            except (ValueError, IndexError):  # there is no match, or none that can be played
                pass
        shown.clean = slot.table(False)
        shown.assisted = slot.table(True)
        return shown

    def enter(self, match: Match) -> int:
        """Put the score of the match in play in its table, and log that. Returns its place."""
        place = self.save.slots[self.journal.settings[LAST_GAME]].enter(match)
        if place:
            self.journal.note(ENTRY, number_bytes(match.entered))
        return place


def _describe(shown: Overview, position: bytes, over: bool, score: int, seed: int) -> None:
    shown.started = True
    shown.position = position
    shown.over = over
    shown.score = score
    shown.seed = seed
