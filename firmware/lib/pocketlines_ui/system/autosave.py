"""The save, as the screens see it. docs/save-format.md says when it is written, and why then."""

from __future__ import annotations

from pocketlines.fields import LAST_GAME, PRACTICE

from ..loader import Loan
from .saving.state import NOWHERE, NVM, OFF, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from pocketlines.match import Match
    from pocketlines.save import Save
    from pocketlines_boards.handheld import Handheld

    from .saving.state import Overview

    class Keeper(Protocol):
        """Hears of each change, and says where a whole frame is due. A chip's nvm decides which."""

        def status(self) -> bytes: ...
        def changed(self, match: Match | None) -> None: ...
        def begun(self, match: Match) -> None: ...
        def moved(self, match: Match) -> None: ...
        def finish(self, match: Match, place: int) -> int: ...
        def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> int: ...
        def written(self, match: Match | None, where: int, erased: bool) -> None: ...

        def take_up(self, match: Match, spans: int, switched: bool) -> None:
            """The save has so many checkpoints of this match, or -1 if it has no match."""

        def flush(self, match: Match | None) -> bool:
            """Everything is to be safe now. Returns whether that may take a whole frame."""


class Autosave:
    """RAM holds the `settings` and the `match` in play. The rest of the save stays in nvm.

    Whoever changes those says so. `mark` shows or hides a warning not to switch off.
    """

    def __init__(self, handheld: Handheld, mark: Callable[[bool], None]) -> None:
        self.handheld = handheld
        self.state = state = State()
        self.match: Match | None = None
        self._mark = mark
        with Loan():
            from .saving.opening import open_save

            self.settings, overview = open_save(handheld, state)
        self._overview: Overview | None = overview  # for the title screen, which follows at once
        if handheld.appends:
            from .saving.journal import Journal

            self._keeper: Keeper = Journal(state, self.settings)
        else:
            from .saving.ration import Ration

            self._keeper = Ration(state)

    @property
    def status(self) -> bytes:
        """Whether it is safe to switch off, in words."""
        return self.state.status or self._keeper.status()

    def overview(self, number: int) -> Overview:
        overview, self._overview = self._overview, None
        if overview and number == self.settings[LAST_GAME]:
            return overview
        with Loan():
            from .saving.overview import overview_of

            match = self.match if number == self.settings[LAST_GAME] else None
            return overview_of(self._read(), number, match)

    def take_up(self, number: int, match: Match) -> None:
        """Give a match the saved game, and save it from now on. With none, it is dealt game 0."""
        with Loan():
            from .saving.continuing import take_up

            save = self._read()
            spans = take_up(save, number, match)
        self.match = match
        self.settings[LAST_GAME] = number
        self._keeper.take_up(match, spans, save.settings[LAST_GAME] != number)

    def put_down(self) -> None:
        """Save the match in play, if there is one, and let go of it."""
        if self.match:
            self.write()
            self.match = self.state.scores = None

    def changed(self) -> None:
        """A setting has changed, or the match's flags."""
        self._keeper.changed(self.match)

    def begun(self) -> None:
        """The match has been dealt afresh."""
        if self.match:
            self._keeper.begun(self.match)

    def moved(self) -> None:
        """A move has been made, undone or redone."""
        if self.match:
            self._keeper.moved(self.match)

    def finish(self) -> int:
        """Enter the match's score. Returns its place from 1 in its own table, or 0."""
        match = self.match
        if not match or self.state.status == OFF:
            return 0
        place = 0
        with Loan():
            if match.game.score > match.entered and not match.flags & PRACTICE:
                slot = self._read().slots[self.settings[LAST_GAME]]
                place = slot.enter(match)
                if place:
                    self.state.scores = slot.scores
                del slot  # to make room for the write
            where = self._keeper.finish(match, place)
            if where:
                self.write(where)
        return place

    def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> int:
        """Let time pass. Returns what to give `write`, if it is to be called now."""
        if self.state.status == OFF:
            return NOWHERE
        return self._keeper.due(elapsed_ms, idle_ms, restful)

    def write(self, where: int = NVM) -> None:
        """Make everything safe."""
        state = self.state
        if state.status == OFF or not self._keeper.flush(self.match):
            return
        with Loan():
            from .saving.writing import checksum_in_nvm, update

            save = self._read()
            changed = update(save, self.settings, self.match)
            behind = state.scores or (
                state.offset >= 0 and state.checksum != checksum_in_nvm(state)
            )
            if changed or behind or self.handheld.appends:  # which has asked for a fresh log
                self.replace(save, where)
            else:
                self._keeper.written(self.match, NVM, False)

    def replace(self, save: Save | None = None, where: int = NVM) -> None:
        """Write a save, or a fresh one, over whatever is there: a newer release's too."""
        if self.handheld.speaker:  # a note would drone on through the write
            self.handheld.speaker.rest()
        with Loan():
            from .saving.writing import write

            erased = write(self.handheld, self.state, save or self._read(), where, self._mark)
        self._keeper.written(self.match, where, erased)

    def _read(self) -> Save:
        from .saving.store import read

        save = read(self.state)
        if self.state.scores:
            save.slots[self.settings[LAST_GAME]].scores = self.state.scores
        return save
