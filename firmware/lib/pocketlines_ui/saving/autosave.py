"""The save as the screens see it, and when it is written. docs/saving.md says why then."""

from __future__ import annotations

from microcontroller import reset
from supervisor import runtime

from pocketlines.fields import LAST_GAME
from pocketlines.save.frame import CAPACITY
from pocketlines_boards.installed import MAY_HAVE_CARD

from ..loader import Loan
from .journal import MAY_RING, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines.match import Match
    from pocketlines.save.payload import Save
    from pocketlines_boards.handheld import Handheld

    from .saved_games import Overview
    from .storage import Storage

# What the pause menu says, unless each change is saved as it is made.
SAFE = b"Safe to switch off"
SAVING = b"Saving..."
WAITING = b"Quit to save now"
OFF = b"Saving is off"
FULL = b"No room to save"

# Trouble, which the title screen takes up with the player.
DAMAGED = 1
NEWER = 2
BAD_FILE = 3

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

    `mark` shows or hides a warning not to switch off.
    """

    def __init__(self, handheld: Handheld, mark: Callable[[bool], None]) -> None:
        self._handheld = handheld
        self._mark = mark
        self._journal = journal = Journal(handheld)
        self.changed = journal.changed  # a setting, or the match's flags
        self.begun = journal.begun  # the match has been dealt afresh
        self.moved = journal.moved  # a move has been made, undone or redone
        self._computer = runtime.usb_connected
        self._locked_out = self._has_card = False
        self._in_hand_ms = _MOST_IN_HAND_MS
        self._age_ms = self._card_age_ms = 0  # of the oldest change that flash, or the card, lacks
        self._changes_on_card = 0
        with Loan():
            from .saved_games import overview

            storage = self._storage()
            self._locked_out = not (self._computer or storage.open_file())
            save = storage.open()
            if MAY_HAVE_CARD and handheld.card:
                from .sd_backup import restore

                with handheld.card() as slot:
                    save = restore(slot, storage, save)
                    self._has_card = slot.present
            self.settings = journal.settings
            self._first: Overview | None = overview(save, self.settings[LAST_GAME])  # the title's
        self._refusal = OFF if storage.newer or not storage.has_nvm else b""
        self.trouble = BAD_FILE if storage.bad_file else 0
        if storage.newer or storage.damaged:
            self.trouble = NEWER if storage.newer else DAMAGED

    @property
    def match(self) -> Match | None:
        return self._journal.match

    @property
    def safe(self) -> bool:
        """Whether the handheld's own flash has every change."""
        return not (self._journal.unsaved or self._refusal)

    @property
    def status(self) -> bytes:
        """Whether it is safe to switch off, in words. It has none where that is always so."""
        if self._refusal or self._logs():
            return self._refusal
        if self.safe or (self._has_card and not self._card_is_behind()):
            return SAFE
        return SAVING if self._has_card or self._in_hand_ms >= _FOR_A_REST_MS else WAITING

    def overview(self, number: int) -> Overview:
        last = number == self.settings[LAST_GAME]
        first, self._first = self._first, None
        if first and last:
            return first
        with Loan():
            from .saved_games import overview

            return overview(self._storage().read(), number, self.match if last else None)

    def take_up(self, number: int, match: Match) -> None:
        """Give a match the saved game, and save it from now on. With none, it is dealt game 0."""
        with Loan():
            from .saved_games import take_up

            take_up(self._storage().read(), number, match, self._journal)

    def put_down(self, briefly: bool = False) -> None:
        """Let go of the match in play, if there is one. Unless `briefly`, it is worth an erase."""
        journal = self._journal
        if MAY_RING and journal.rings and not (self._first or self._handheld.written_file):
            # A SAMD51's flash driver takes its cache at the first write, from memory that the heap
            # may yet grow into. So that write comes before a game is loaded.
            journal.unsaved = True
            self._flush()
        if journal.match and (journal.missed or not briefly):
            self.save()
        journal.match = None

    def finish(self) -> int:
        """Enter the match's score. Returns its place from 1 in its own table, or 0."""
        journal = self._journal
        match = journal.match
        if not match or match.game.score <= match.entered or self._refusal == OFF:
            return 0
        with Loan():
            save = self._storage().read()
            place = save.slots[self.settings[LAST_GAME]].enter(match)
            if place:
                journal.note_entry(match.entered)
                affordable = self._in_hand_ms >= _FOR_A_HIGH_SCORE_MS
                if journal.missed or (affordable and not self._logs()):
                    self.write(save)
        return place

    def tick(self, elapsed_ms: int, idle_ms: int, still: bool, restful: bool) -> None:
        """Let time pass. Nothing is erased until the screen has shown a move, and is `still`."""
        journal = self._journal
        if runtime.usb_connected != self._computer:
            self._mind_computer()
        self._in_hand_ms = min(self._in_hand_ms + elapsed_ms, _MOST_IN_HAND_MS)
        self._age_ms = min(self._age_ms + elapsed_ms, _ERASE_MS) if journal.unsaved else 0
        if MAY_HAVE_CARD:
            waits = self._has_card and self._card_is_behind() and not self._logs()
            self._card_age_ms = self._card_age_ms + elapsed_ms if waits else 0
        if not still or self._refusal == OFF:
            return
        if self._locked_out and (journal.unsaved or journal.filling):
            self._restart()
        elif not self._logs():
            self._ration(idle_ms >= _IDLE_MS, restful and idle_ms >= _REST_MS)
        elif journal.filling and idle_ms >= _IDLE_MS:
            self.write()
        elif journal.unsaved:
            self._flush()

    def save(self) -> None:
        """Make everything safe now, whatever it costs."""
        self.changed()
        self._journal.note_cursor()
        if self._journal.unsaved:
            self._flush()
        if MAY_HAVE_CARD and self._has_card and self._card_is_behind():
            self.back_up()

    def start_afresh(self) -> None:
        """Write over a save that is damaged, or is a newer release's."""
        self._refusal = b""
        self._journal.miss()
        self.write()

    def write(self, save: Save | None = None) -> None:
        """Write a whole save, from which the log starts again. `save` spares reading it."""
        if self._refusal == OFF:
            return
        if self._handheld.speaker:  # a note would drone on through the write
            self._handheld.speaker.rest()
        with Loan():
            storage = self._storage()
            save = storage.updated(save or storage.read())
            needed = storage.needs(save)
            if MAY_HAVE_CARD:
                self.back_up(save)
            if needed:
                written = storage.write(save, None if self._has_card else self._mark)
                self._refusal = b"" if written else FULL
                self._in_hand_ms = max(self._in_hand_ms - _ERASE_MS, 0)
        self._age_ms = 0

    if MAY_HAVE_CARD:

        def back_up(self, save: Save | None = None) -> None:
            """Copy the save to a card, if there is one."""
            if self._handheld.card and self._refusal != OFF:
                with Loan():
                    from .sd_backup import back_up

                    self._has_card = back_up(self._handheld.card(), self._storage(), save)
            self._changes_on_card = self._journal.changes

    def _card_is_behind(self) -> bool:
        return self._changes_on_card != self._journal.changes

    def _logs(self) -> bool:
        """Whether each change goes to flash as it is made."""
        return self._journal.appends or self._journal.rings

    def _flush(self) -> None:
        journal = self._journal
        # A sector counts only if its frame is in the file too.
        if MAY_RING and journal.rings and journal.offset >= CAPACITY and not journal.missed:
            journal.write_sector()
        else:
            self.write()

    def _ration(self, idle: bool, resting: bool) -> None:
        if self._journal.unsaved and (
            self._age_ms == _ERASE_MS  # in which time one has been earned
            or (resting and self._in_hand_ms >= _FOR_A_REST_MS)
            or (idle and self._age_ms > _EARLY_MS and self._in_hand_ms >= _FOR_AN_EARLY_ONE_MS)
        ):
            self.write()
        elif MAY_HAVE_CARD and self._card_age_ms:
            longest_ms = _CARD_EARLY_MS if idle else _CARD_LATEST_MS
            if resting or self._card_age_ms > longest_ms:
                self.back_up()

    def _mind_computer(self) -> None:
        """One has come or gone."""
        self._computer = not self._computer
        self._locked_out = False
        if not self._computer:
            with Loan():
                self._locked_out = not self._storage().open_file()
        elif self._handheld.written_file:
            self._restart()
        else:
            if self._journal.offset >= CAPACITY:
                self.write()
            self._journal.file = None

    def _restart(self) -> None:
        """Only a reset lets go of a written file unharmed, or frees a drive that wasn't ejected."""
        if self._journal.offset >= CAPACITY:  # a computer may delete the file
            self._journal.miss()
        self.save()
        reset()

    def _storage(self) -> Storage:
        """It lasts no longer than the loan in which this is called."""
        from .storage import Storage

        return Storage(self._journal)
