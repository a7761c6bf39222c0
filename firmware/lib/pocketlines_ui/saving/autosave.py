"""The save as the screens see it, and when it is written. docs/saving.md says why then."""

from __future__ import annotations

from microcontroller import reset
from supervisor import runtime

from pocketlines_boards.installed import MAY_APPEND, MAY_HAVE_CARD

from ..loader import Loan
from .journal import LOW_BYTES, MAY_RING, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines.match import Match
    from pocketlines_boards.handheld import Handheld

    from .saved_games import Overview, SavedGames

# What the pause menu says, unless each change is saved as it is made.
SAFE = b"Safe to switch off"
SAVING = b"Saving..."
WAITING = b"Quit to save now"
OFF = b"Saving is off"
FULL = b"No room to save"

_IDLE_MS = 1000
_REST_MS = 2000  # longer than it takes to pass through a menu

# Where every change would cost an erase of nvm, one is earned every four minutes and five can be
# in hand. So no hour has more than twenty. The less a write matters, the more it must leave.
_ERASE_MS = 4 * 60 * 1000
_MOST_IN_HAND_MS = 5 * _ERASE_MS
_FOR_A_HIGH_SCORE_MS = _ERASE_MS
_FOR_A_REST_MS = 2 * _ERASE_MS
_FOR_AN_EARLY_ONE_MS = 3 * _ERASE_MS
_EARLY_MS = 3 * 60 * 1000
_CARD_EARLY_MS = 10 * 1000
_CARD_LATEST_MS = 14 * 1000  # which leaves a second for the write


class Autosave:
    """RAM holds the `settings` and the `match` in play. Whoever changes those says so.

    `mark` shows or hides a warning not to switch off. `trouble` is one of `recovery`'s, or 0.
    """

    def __init__(self, handheld: Handheld, mark: Callable[[bool], None]) -> None:
        self._mark = mark
        self._journal = journal = Journal(handheld)
        self.changed = journal.changed  # a setting, or the match's flags
        self.begun = journal.begun  # the match has been dealt afresh
        self.moved = journal.moved  # a move has been made, undone or redone
        self.match: Match | None = None
        self._in_hand_ms = _MOST_IN_HAND_MS
        self._age_ms = self._card_age_ms = 0  # of the oldest change that flash, or the card, lacks
        self._computer = runtime.usb_connected
        with Loan():
            from .recovery import Recovery

            found = Recovery(journal)
            self._shown: Overview | None = found.power_on(self._computer)
        self.settings = journal.settings
        self.trouble = found.trouble
        self._locked_out = found.locked_out
        self._refusal = OFF if found.off else b""

    @property
    def safe(self) -> bool:
        """Whether the handheld's own flash has every change."""
        return not (self._journal.unsaved or self._refusal)

    @property
    def status(self) -> bytes:
        """Whether it is safe to switch off, in words. It has none where that is always so."""
        journal = self._journal
        if self._refusal or journal.durable:
            return self._refusal
        if self.safe or (journal.has_card and journal.backed_up):
            return SAFE
        return SAVING if journal.has_card or self._in_hand_ms >= _FOR_A_REST_MS else WAITING

    def overview(self, number: int) -> Overview:
        """The menus keep the last one, which spares "Continue" reading the save again."""
        shown = self._shown
        if not shown or shown.number != number:
            self._shown = None
            with Loan():
                shown = self._games().overview(number)
        self._shown = None if self.match else shown
        return shown

    def take_up(self, number: int, match: Match) -> None:
        """Give a match the saved game, and save it from now on. With none, it is dealt game 0."""
        self._journal.take_up(self.overview(number), match)
        self.match = match
        self._shown = None

    def put_down(self, briefly: bool = False) -> None:
        """Let go of the match in play, if there is one. Unless `briefly`, it is worth an erase."""
        journal = self._journal
        if MAY_RING and journal.rings and not journal.handheld.written_file:
            # A SAMD51's flash driver takes its cache at the first write, from memory that the heap
            # may yet grow into. So that write comes before a game is loaded.
            self._flush()
        if self.match and (journal.missed or not briefly):
            if MAY_APPEND and journal.appends and journal.file and not journal.is_empty():
                journal.unsaved = journal.missed = True  # a computer can read the file, but not nvm
            self.save()
        self.match = journal.match = None

    def finish(self) -> int:
        """Enter the match's score. Returns its place from 1 in its own table, or 0."""
        journal = self._journal
        match = self.match
        if not match or match.game.score <= match.entered or self._refusal == OFF:
            return 0
        with Loan():
            games = self._games()
            place = games.enter(match)
            affordable = self._in_hand_ms >= _FOR_A_HIGH_SCORE_MS
            if place and (journal.missed or (affordable and not journal.durable)):
                self.write(games)
        return place

    def tick(self, elapsed_ms: int, idle_ms: int, still: bool, restful: bool) -> None:
        """Let time pass. Nothing is erased until the screen has shown a move, and is `still`."""
        journal = self._journal
        if not restful:
            self._shown = None
        if runtime.usb_connected != self._computer:
            self._computer = not self._computer
            with Loan():
                from .recovery import Recovery

                self._locked_out = Recovery(journal).mind_computer(self._computer, self._mark)
        in_hand_ms = self._in_hand_ms = min(self._in_hand_ms + elapsed_ms, _MOST_IN_HAND_MS)
        age_ms = self._age_ms = min(self._age_ms + elapsed_ms, _ERASE_MS) * journal.unsaved
        if MAY_HAVE_CARD:
            waits = journal.has_card and not (journal.backed_up or journal.durable)
            self._card_age_ms = (self._card_age_ms + elapsed_ms) * waits
        if not still:
            return
        idle = idle_ms >= _IDLE_MS
        resting = restful and idle_ms >= _REST_MS
        filling = journal.durable and journal.room() < LOW_BYTES and not journal.is_empty()
        if self._locked_out and (journal.unsaved or filling):
            self._locked_out = False
            self.save()
            if self.safe:
                reset()  # nothing else frees a drive that wasn't ejected
        elif filling and idle:
            self.write()
        elif journal.unsaved and (
            journal.durable
            or age_ms == _ERASE_MS  # in which time one has been earned
            or (resting and in_hand_ms >= _FOR_A_REST_MS)
            or (idle and age_ms > _EARLY_MS and in_hand_ms >= _FOR_AN_EARLY_ONE_MS)
        ):
            self._flush()
        elif MAY_HAVE_CARD and self._card_age_ms > (
            0 if resting else _CARD_EARLY_MS if idle else _CARD_LATEST_MS
        ):
            self.back_up()

    def save(self) -> None:
        """Make everything safe now, whatever it costs."""
        journal = self._journal
        journal.changed(with_cursor=True)
        if journal.unsaved:
            self._flush()
        if MAY_HAVE_CARD and journal.has_card and not journal.backed_up:
            self.back_up()

    def start_afresh(self) -> None:
        """Write over a save that is damaged, or is a newer release's."""
        self._refusal = b""
        self._journal.missed = True
        self.write()

    def write(self, games: SavedGames | None = None) -> None:
        """Write a whole save, from which the log starts again."""
        if self._refusal != OFF:
            sequence = self._journal.sequence
            with Loan():
                self._refusal = b"" if (games or self._games()).write(self._mark) else FULL
            if self._journal.sequence != sequence:
                self._in_hand_ms = max(self._in_hand_ms - _ERASE_MS, 0)
            self._age_ms = 0

    if MAY_HAVE_CARD:

        def back_up(self) -> None:
            with Loan():
                self._games().back_up()

    def _flush(self) -> None:
        if not (MAY_RING and self._journal.write_sector()):
            self.write()

    def _games(self) -> SavedGames:
        """It must last no longer than the loan in which this is called."""
        from .saved_games import SavedGames

        games = SavedGames(self._journal)
        games.read()
        return games
