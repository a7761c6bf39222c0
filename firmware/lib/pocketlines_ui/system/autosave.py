"""When the save is written, so that little is lost and the flash lasts."""

from __future__ import annotations

from pocketlines.fields import LAST_GAME

from ..loader import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match
    from pocketlines_boards.handheld import Handheld

    from .store import Overview, Store

_REST_MS = 2000  # longer than it takes to pass through a menu
_IDLE_MS = 1000
_SOON_MS = 3 * 60 * 1000
_LATEST_MS = 4 * 60 * 1000


class Autosave:
    """RAM holds the `settings` and the `match` in play. The rest of the save stays in nvm.

    Whoever changes those says so. While `locked`, a newer release's save is left as it is.
    """

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        with Loan():
            store = self._store(starting=True)
        self.settings = store.save.settings
        self.damaged = self.unsaved = store.damaged
        self.locked = store.newer
        self.match: Match | None = None
        self._unsaved_ms = 0

    def overview(self, number: int) -> Overview:
        """What the menus show of one game's part of the save."""
        return self._store().overview(number)

    def take_up(self, number: int, match: Match) -> None:
        """Give a match the saved game, if there is one, and save it from now on."""
        with Loan():
            self._store().resume(number, match)
        self.match = match
        self.unsaved |= self.settings[LAST_GAME] != number
        self.settings[LAST_GAME] = number

    def put_down(self) -> None:
        """Save the match in play, if there is one, and let go of it."""
        if self.match:
            self.write()
            self.match = None

    def changed(self) -> None:
        """A setting has changed, or the match's flags."""
        self.unsaved = True

    def begun(self) -> None:
        """The match has been dealt afresh."""
        self.unsaved = True

    def moved(self) -> None:
        """A move has been made, undone or redone."""
        self.unsaved = True

    def unlock(self) -> None:
        """Let a newer release's save be written over, at the first chance."""
        self.locked = False
        self.damaged = self.unsaved = True

    def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> bool:
        if self.locked or not self.unsaved:
            return False
        self._unsaved_ms += elapsed_ms
        if restful and idle_ms >= _REST_MS:
            return True
        return self._unsaved_ms >= (_SOON_MS if idle_ms >= _IDLE_MS else _LATEST_MS)

    def finish(self) -> int:
        """Enter the match's score, and save. Returns its place from 1, or 0."""
        return self.write(ending=True)

    def write(self, ending: bool = False) -> int:
        if self.locked:
            return 0
        if self._handheld.speaker:  # a note would drone on through the write
            self._handheld.speaker.rest()
        with Loan():
            place = self._store().write(self.settings, self.match, ending, self.damaged)
        self.damaged = self.unsaved = False
        self._unsaved_ms = 0
        return place

    def _store(self, starting: bool = False) -> Store:
        from .store import Store

        return Store(self._handheld, starting)
