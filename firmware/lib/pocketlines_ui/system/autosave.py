"""The save, as the screens see it. docs/save-format.md says when it is written, and why then."""

from __future__ import annotations

from pocketlines.fields import LAST_GAME
from pocketlines_boards.installed import MAY_APPEND

from ..loader import Loan
from .saving.state import NOWHERE, NVM, OFF, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines.match import Match
    from pocketlines_boards.handheld import Handheld

    from .saving.state import Overview


class Autosave(State):
    """RAM holds the `settings` and the `match` in play. The rest of the save stays in nvm.

    Whoever changes those says so. `mark` shows or hides a warning not to switch off.
    """

    def __init__(self, handheld: Handheld, mark: Callable[[bool], None]) -> None:
        super().__init__()
        self.handheld = handheld
        self.mark = mark
        with Loan():
            from .saving.opening import open_save

            self._first: Overview | None = open_save(self)  # for the title, which follows at once
        if MAY_APPEND and handheld.appends:
            from .saving.journal import Journal

            self.keeper = Journal(self)
        else:
            from .saving.ration import Ration

            self.keeper = Ration(self)

    @property
    def status(self) -> bytes:
        """Whether it is safe to switch off, in words."""
        return self.refusal or self.keeper.status()

    def overview(self, number: int) -> Overview:
        first, self._first = self._first, None
        if first and number == self.settings[LAST_GAME]:
            return first
        with Loan():
            from .saving.overview import overview

            return overview(self, number)

    def take_up(self, number: int, match: Match) -> None:
        """Give a match the saved game, and save it from now on. With none, it is dealt game 0."""
        with Loan():
            from .saving.continuing import take_up

            take_up(self, number, match)

    def put_down(self, briefly: bool = False) -> None:
        """Save the match in play, if there is one, and let go of it.

        If it is the next to be taken up, it waits in RAM rather than cost an erase.
        """
        if self.match and briefly and not (MAY_APPEND and self.handheld.appends):
            with Loan():
                from pocketlines._stowing import stow

                self.stowed = stow(self.match).to_bytes()
        elif self.match:
            self.write()
            self.scores = None
        self.match = None

    def changed(self) -> None:
        """A setting has changed, or the match's flags."""
        self.keeper.changed(self.match)

    def begun(self) -> None:
        """The match has been dealt afresh."""
        if self.match:
            self.keeper.begun(self.match)

    def moved(self) -> None:
        """A move has been made, undone or redone."""
        if self.match:
            self.keeper.moved(self.match)

    def finish(self) -> int:
        """Enter the match's score. Returns its place from 1 in its own table, or 0."""
        with Loan():
            from .saving.writing import finish

            return finish(self)

    def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> int:
        """Let time pass. Returns what to give `write`, if it is to be called now."""
        return NOWHERE if self.refusal == OFF else self.keeper.due(elapsed_ms, idle_ms, restful)

    def write(self, where: int = NVM) -> None:
        """Make everything safe."""
        if self.refusal != OFF and self.keeper.flush(self.match):
            with Loan():
                from .saving.writing import write

                write(self, where)
