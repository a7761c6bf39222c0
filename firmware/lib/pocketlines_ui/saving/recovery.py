"""Finding the newest whole save at power-on, and moving it as a computer comes and goes."""

from __future__ import annotations

import microcontroller
from supervisor import RunReason, runtime

from pocketlines.fields import LAST_GAME
from pocketlines.save import log
from pocketlines.save.frame import (
    CAPACITY,
    FORMAT_VERSION,
    copies_in,
    copy_offsets,
    frames_in,
    newest_whole,
    seal,
)
from pocketlines.save.payload import Save
from pocketlines_boards.drive_file import DriveFile, open_to_overwrite
from pocketlines_boards.installed import MAY_APPEND, MAY_HAVE_CARD

from .journal import MAY_RING, NO_FRAME
from .saved_games import SavedGames
from .storage import (
    BLANK,
    BRIEF,
    CARD_STEM,
    PATH,
    SEQUENCE_STEP,
    holds,
    own_card_stem,
    own_copies,
    put_copy,
    uid,
    usable,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

    from pocketlines.save.frame import Frame
    from pocketlines_boards.sd_card import CardSlot

    from .saved_games import Overview

# Trouble, which the title screen takes up with the player.
BAD_FILE = 1
DAMAGED = 2
NEWER = 3
NO_COPY = 4


class Recovery(SavedGames):
    trouble = 0
    off = False  # whether nothing may be written
    locked_out = False  # whether a computer that has gone still holds the drive

    def power_on(self, computer: bool) -> Overview:
        """Go on from the newest save. Returns the overview of the game last played."""
        journal = self.journal
        self.save = Save()
        journal.settings = usable(self.save.settings)
        self.off = self.handheld.nvm is None or len(self.nvm) < CAPACITY
        if not self.off:
            if not computer:
                self._open_file()
            self._go_on_from(self._newest(computer))
        if MAY_HAVE_CARD and self.handheld.card and not self.off:
            with self.handheld.card() as slot:
                backup = self._backup_on(slot)
                journal.has_card = slot.present
            if backup:
                self._restore(backup)
        if self.off:
            self.save = Save()
            self.start_log(b"", CAPACITY)
            journal.restart(CAPACITY, CAPACITY)
            journal.offset = NO_FRAME
            journal.has_card = False
        elif journal.missed or (journal.offset >= CAPACITY and not journal.rings):
            self.write()
        return self.overview(journal.settings[LAST_GAME])

    def mind_computer(self, computer: bool, mark: Callable[[bool], None]) -> bool:
        """One has come or gone. Returns `locked_out`."""
        journal = self.journal
        if not computer:
            self._open_file()
            return self.locked_out
        self._use_file(None)
        written = self.handheld.written_file
        if journal.offset >= CAPACITY or (written and journal.unsaved):  # it may delete the file
            self.read()
            self.write(mark)
        if written:  # which only a reset lets go of, with no write to the directory
            microcontroller.reset()
        return False

    def _open_file(self) -> None:
        try:
            self._use_file(open_to_overwrite(PATH))
        except RuntimeError:
            self.locked_out = True
        except OSError:
            self.trouble = BAD_FILE

    def _use_file(self, file: BinaryIO | None) -> None:
        journal = self.journal
        journal.file = file
        journal.rings = MAY_RING and not journal.appends and file is not None
        journal.durable = journal.appends or journal.rings

    def _newest(self, computer: bool) -> Frame | None:
        """Only here are the checksums of nvm and the file checked."""
        if self.handheld.mirror:
            self.handheld.mirror[:] = self.nvm[0:CAPACITY]
        frames = frames_in(self.image)
        own: list[Frame] = []
        try:
            file = self.file()
            own = own_copies(file)
            # A copy that is brief, or is another handheld's, is better than nothing and no more.
            frame = newest_whole(frames if BRIEF else frames + own)
            if BRIEF:
                frame = frame or newest_whole(own)
            frame = frame or newest_whole(copies_in(file))
            if computer and frame and not own and not copies_in(file):
                self.trouble = _why_no_copy()
        except OSError:
            self.trouble = BAD_FILE
            frame = newest_whole(frames)
        # The first copy ever to be written replaces nothing, so a cut in it is no damage.
        if not frame and (frames or [copy for copy in own if copy.sequence > SEQUENCE_STEP]):
            self.trouble = DAMAGED
        return frame

    def _go_on_from(self, frame: Frame | None) -> None:
        journal = self.journal
        self.start_log(frame.checksum() if frame else b"", CAPACITY)
        sector = b""
        if MAY_RING and frame and journal.sector and frame.offset >= CAPACITY:
            sector, journal.ring_place = log.newest_sector(frame.image, frame)
        end = self._read(frame, sector) if frame else 0
        if not frame or not end:
            return
        journal.offset = frame.offset
        start = log.SECTOR_LOG
        if MAY_APPEND and journal.appends:
            takes_log = frame.version == FORMAT_VERSION and self.used_bytes() <= end < CAPACITY
            start, end = (frame.end, end) if takes_log else (CAPACITY, CAPACITY)
        elif sector:
            journal.sector[:] = sector
        else:
            end = start
        journal.restart(start, end)

    def _read(self, frame: Frame, sector: bytes = b"") -> int:
        """Take the save from a frame. Returns where its log ends, or 0 if it can't be read."""
        journal = self.journal
        journal.sequence = max(journal.sequence, frame.sequence)
        if frame.version > FORMAT_VERSION:
            self.trouble = NEWER
            self.off = True
            return 0
        try:
            self.save, end = log.read_save(frame, sector)
        except ValueError:
            self.trouble = DAMAGED
            return 0
        journal.settings = usable(self.save.settings)
        return end

    if MAY_HAVE_CARD:

        def _backup_on(self, slot: CardSlot) -> Frame | None:
            """A card's frame, if it has more than the handheld's."""
            ours = self.frame()
            logged = not self.journal.is_empty()  # in which case it has all that its backups have
            backup = _newest_on(slot, own_card_stem())
            if backup and (not ours or backup.sequence > ours.sequence + logged):
                return backup
            if ours and (logged or ours.version == FORMAT_VERSION):
                return None
            old = _newest_on(slot, CARD_STEM)
            if not old or old.version >= FORMAT_VERSION:
                return None
            from pocketlines.save.migration import goes_on_from

            try:
                later = log.read_save(old)[0]
            except ValueError:
                return None
            return old if not ours or goes_on_from(old, later, ours, self.save) else None

        def _restore(self, backup: Frame) -> None:
            trouble = self.trouble
            self.journal.missed = self._read(backup) > 0
            if not self.off:  # nonsense on a card is no trouble, and a whole save mends damage
                self.trouble = 0 if self.journal.missed and trouble == DAMAGED else trouble


def copy_nvm_to_file() -> None:
    """Before USB starts, give the file all that nvm has and it lacks, and then reset."""
    nvm = microcontroller.nvm[0:CAPACITY]  # type: ignore[index]
    frame = newest_whole(frames_in(nvm))
    if not frame or frame.version > FORMAT_VERSION:
        return
    has_log = nvm[frame.end : frame.end + log.WORD_BYTES] == log.OPENING
    copy = nvm[frame.offset : CAPACITY if has_log else frame.end]
    if _has_copy(DriveFile(open(PATH, "rb")), frame, copy):  # noqa: SIM115
        return
    file = DriveFile(open_to_overwrite(PATH))
    if BRIEF:
        copy = seal(_brief(frame).parts(), frame.sequence)
    for offset in copy_offsets(len(file)):  # both, or one with less of the log might be read
        put_copy(file, offset, copy)
    if _has_copy(file, frame, copy):  # or flash that has failed would keep resetting the board
        microcontroller.reset()


def _has_copy(file: DriveFile, frame: Frame, copy: bytearray) -> bool:
    """Whether the file has that copy of nvm's frame and its log, or else a later frame."""
    used = bytes(copy).rstrip(BLANK)
    if used in [file[offset : offset + len(used)] for offset in copy_offsets(len(file))]:
        return True
    newest = newest_whole(own_copies(file))
    if not newest:
        return False
    return newest.sequence > frame.sequence or (BRIEF and holds(newest, _brief(frame)))


def _why_no_copy() -> int:
    """Either `copy_nvm_to_file` hasn't run since the file was made, or it couldn't write it."""
    try:
        with open("/boot.py", "rb"):  # the owner's, which runs in its place
            return 0
    except OSError:
        return BAD_FILE if runtime.run_reason == RunReason.STARTUP else NO_COPY


def _brief(frame: Frame) -> Save:
    save = log.read_save(frame)[0]
    save.owner = uid()
    return save.brief()


def _newest_on(slot: CardSlot, stem: str) -> Frame | None:
    return newest_whole([frame for copy in slot.read(stem) for frame in frames_in(copy)])
