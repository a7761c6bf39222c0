"""Whole saves, in nvm and in the drive's file. One is in RAM only while it is read or written.

The collector never closes gaps, so after long play a block of 4 KB may not be had. Saving needs
none that is larger than the save, and holds few of those at once.
"""

from __future__ import annotations

import microcontroller

from pocketlines.catalogue import GAMES
from pocketlines.fields import BRIEF_FILE_BYTES, FILE_NAME, LAST_GAME, SETTINGS_BYTES
from pocketlines.save.frame import (
    CAPACITY,
    CHECKSUM_BYTES,
    FORMAT_VERSION,
    FRAME_BYTES,
    PAGE,
    Frame,
    copies_in,
    copy_offsets,
    frames_in,
    newest_whole,
    seal,
)
from pocketlines.save.log import (
    BLANK,
    OPENING,
    OPERANDS,
    SECTOR_BYTES,
    SECTOR_LOG,
    TALLY_BYTES,
    WORD_BYTES,
    newest_sector,
    read_save,
)
from pocketlines.save.packed import pack
from pocketlines.save.payload import Save, is_owned
from pocketlines_boards.drive_file import DriveFile, open_to_overwrite
from pocketlines_boards.installed import MAY_APPEND, SAVE_FILE_BYTES

from .journal import MAY_RING, NO_FRAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines.save.buffers import Bytes, Image, Writable

    from .journal import Journal

# Frames are numbered in steps of two, so that a card's can lie between one and the next.
SEQUENCE_STEP = 2

_PATH = "/" + FILE_NAME
_BRIEF = SAVE_FILE_BYTES == BRIEF_FILE_BYTES
_BLANK = b"\xff"
_LONGEST_NOTE_BYTES = WORD_BYTES + OPERANDS
_HIGHEST = (4, 3, 3, 0xFF, 1, 0xFF)  # of the settings before LAST_GAME, in the order of `fields`


class Storage:
    """Opening it finds out whether the save is `damaged` or `newer`, and if it has a `bad_file`."""

    damaged = False
    newer = False
    bad_file = False

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.owner = bytes(microcontroller.cpu.uid)
        self._handheld = handheld = journal.handheld
        self._nvm: Writable = handheld.nvm  # type: ignore[assignment]
        self._image: Image = handheld.mirror or self._nvm  # where nvm is read
        self.has_nvm = handheld.nvm is not None and len(handheld.nvm) >= CAPACITY

    def open_file(self) -> bool:
        """Open the drive's file for writing, if it is sound. False if a computer has the drive."""
        try:
            self.journal.file = open_to_overwrite(_PATH)
        except RuntimeError:
            return False
        except OSError:
            self.bad_file = True
        return True

    def open(self) -> Save:
        """Find the newest save, and go on from it. Only here are checksums checked."""
        journal = self.journal
        if not self.has_nvm:
            return self._go_on_from(None)
        if self._handheld.mirror:
            self._handheld.mirror[:] = self._nvm[0:CAPACITY]
        frames = frames_in(self._image)
        try:
            copies = copies_in(self._file())
        except OSError:
            copies = []
            self.bad_file = True
        # A copy that is brief, or is another handheld's, is better than nothing and no more.
        frames += [copy for copy in copies if is_owned(copy, self.owner)]
        frame = newest_whole(frames) or newest_whole(copies)
        # The first copy ever to be written replaces nothing, so a cut in it is no damage.
        self.damaged = not frame and any(
            [each.offset < CAPACITY or each.sequence > SEQUENCE_STEP for each in frames]
        )
        save = self._go_on_from(frame)
        if journal.offset >= CAPACITY and not journal.rings:
            self.write(save)
        return save

    def frame(self) -> Frame | None:
        """The one that the log goes on from."""
        offset = self.journal.offset
        if offset == NO_FRAME:
            return None
        return Frame(self._image if offset < CAPACITY else self._file(), offset)

    def read(self) -> Save:
        """All that the journal hasn't missed."""
        return read_save(self.frame(), self.journal.sector)[0]

    def updated(self, save: Save) -> Save:
        """Give a save the settings and the match that are in RAM."""
        settings = self.journal.settings
        before = _usable(save.settings)
        for place in range(len(settings)):
            if settings[place] != before[place]:  # so a value that we don't know stays till then
                save.settings[place] = settings[place]
        match = self.journal.match
        if match:
            number = save.settings[LAST_GAME] = settings[LAST_GAME]
            save.slots[number].match = pack(match).to_bytes()
        return save

    def needs(self, save: Save) -> bool:
        """If the changes have come to nothing, they are forgotten, which spares nvm an erase."""
        journal = self.journal
        if journal.appends or journal.rings or journal.missed or journal.offset >= CAPACITY:
            return True
        if not _holds(self.frame(), save):
            return True
        self._start_log(b"", 0)
        return False

    def sealed(self, save: Save, sequence: int) -> bytearray | None:
        """A save as this handheld's frame, unless it wouldn't fit."""
        save.owner = self.owner
        parts = save.parts()
        return seal(parts, sequence) if sum(map(len, parts)) + FRAME_BYTES <= CAPACITY else None

    def write(self, save: Save, mark: Callable[[bool], None] | None = None) -> bool:
        """To the file first, which then holds a copy while nvm holds none. False if it won't fit.

        `mark` is shown while nvm is erased, unless the file has all of the save.
        """
        journal = self.journal
        sequence = journal.sequence + SEQUENCE_STEP
        frame = self.sealed(save, sequence)
        if not frame:
            journal.restart(CAPACITY, CAPACITY)  # the log would go on from a match that it lacks
            return False
        size = len(frame)
        checksum = frame[size - CHECKSUM_BYTES :]
        offset = NO_FRAME
        if journal.writable_file:
            self._handheld.written_file = journal.writable_file
            file = self._file()
            if not _BRIEF:
                offset = _put_copy(file, frame, journal.offset)
            elif not _holds(newest_whole(copies_in(file)), save.brief()):
                _put_copy(file, seal(save.brief().parts(), sequence), journal.offset)
        journal.sequence = sequence
        if offset != NO_FRAME and journal.rings:
            journal.offset = offset
            self._start_log(checksum, 0)
        elif MAY_APPEND and journal.appends and self._append(frame):
            self._start_log(checksum, journal.offset + size)
        else:
            copied = offset != NO_FRAME or journal.offset >= CAPACITY
            self._replace_nvm(frame, None if copied else mark)
        return True

    def adopt(self, frame: Frame) -> Save:
        """Go on from a frame that was found elsewhere. Nonsense raises ValueError."""
        journal = self.journal
        journal.sequence = max(journal.sequence, frame.sequence)
        if frame.version > FORMAT_VERSION:
            self.newer = True
            journal.restart(CAPACITY, CAPACITY)
            return self.read()
        save, _ = read_save(frame)
        self.damaged = False
        journal.settings = _usable(save.settings)
        self.write(save)
        return save

    def _go_on_from(self, frame: Frame | None) -> Save:
        journal = self.journal
        save = Save()
        journal.settings = _usable(save.settings)
        journal.sequence = frame.sequence if frame else 0
        self.newer = frame is not None and frame.version > FORMAT_VERSION
        if self.newer or not self.has_nvm:
            journal.restart(CAPACITY, CAPACITY)
            return save
        self._start_log(frame.checksum() if frame else b"", CAPACITY)
        if not frame:
            return save
        sector = b""
        if MAY_RING and journal.sector and frame.offset >= CAPACITY:
            sector, journal.ring_place = newest_sector(frame.image, frame)
        try:
            save, end = read_save(frame, sector)
        except ValueError:
            self.damaged = True
            return save
        journal.offset = frame.offset
        journal.settings = _usable(save.settings)
        if journal.sector:
            journal.sector[: len(sector)] = sector
            journal.restart(SECTOR_LOG, end if sector else SECTOR_LOG)
        elif frame.version == FORMAT_VERSION and self._used_bytes() <= end < CAPACITY:
            journal.restart(frame.end, end)
        else:
            journal.restart(CAPACITY, CAPACITY)
        return save

    def _start_log(self, checksum: Bytes, end: int) -> None:
        """After a frame with this checksum. In nvm, the bytes are blank from `end`."""
        sector = self.journal.sector
        if sector:
            sector[:] = _BLANK * SECTOR_BYTES
            sector[TALLY_BYTES : TALLY_BYTES + len(checksum)] = checksum
            end = SECTOR_LOG
        self.journal.restart(end, end)

    def _file(self) -> DriveFile:
        return DriveFile(self.journal.file or open(_PATH, "rb"))

    def _used_bytes(self) -> int:
        """Where nvm is blank from."""
        for start in range(CAPACITY - PAGE, -1, -PAGE):
            used = len(bytes(self._image[start : start + PAGE]).rstrip(_BLANK))
            if used:
                return start + used
        return 0

    def _append(self, frame: bytearray) -> bool:
        """Put a frame on blank pages of nvm, if enough are left."""
        used = self._used_bytes()
        # Leave room for a note that a cut tore, and then a blank word to end the old log.
        start = used and ((used + _LONGEST_NOTE_BYTES + WORD_BYTES) // PAGE + 1) * PAGE
        if start + len(frame) > CAPACITY:
            return False
        # CircuitPython programs a whole page straight from the heap, and hangs if that is in PSRAM.
        for at in range(0, len(frame), PAGE // 2):
            piece = frame[at : at + PAGE // 2]
            self._nvm[start + at : start + at + len(piece)] = piece
        self.journal.offset = start
        return True

    def _replace_nvm(self, frame: bytearray, mark: Callable[[bool], None] | None) -> None:
        journal = self.journal
        size = len(frame)
        blanked = _with_blank_nvm(frame) if MAY_APPEND and journal.appends else None
        if blanked:
            frame = blanked
        elif self._image[size : size + WORD_BYTES] == OPENING:  # old bytes would pass for a log
            frame.append(BLANK)
        journal.offset = 0
        self._start_log(b"", size if blanked else CAPACITY)
        if self._handheld.mirror:
            self._handheld.mirror[: len(frame)] = frame
        if mark:
            mark(True)
        try:
            self._nvm[: len(frame)] = frame
        except MemoryError:  # an ESP32 has no 8 KB in one piece, so the save waits in the mirror
            journal.miss()
        if mark:
            mark(False)


def copy_nvm_to_file() -> None:
    """Before USB starts, give the file a copy of a save that it lacks, and then reset."""
    nvm = microcontroller.nvm[0:CAPACITY]  # type: ignore[index]
    frame = newest_whole(frames_in(nvm))
    if not frame or frame.version > FORMAT_VERSION:
        return
    if _has_copy(DriveFile(open(_PATH, "rb")), frame):  # noqa: SIM115
        return
    file = DriveFile(open_to_overwrite(_PATH))
    copy = (
        seal(read_save(frame)[0].brief().parts(), frame.sequence) if _BRIEF else nvm[frame.offset :]
    )
    _put_copy(file, copy, NO_FRAME)
    if _has_copy(file, frame):  # or flash that has failed would keep the board resetting for ever
        microcontroller.reset()


def _has_copy(file: DriveFile, frame: Frame) -> bool:
    """Whether the file has nvm's frame, or a later one."""
    if _BRIEF:
        return _holds(newest_whole(copies_in(file)), read_save(frame)[0].brief())
    owner = bytes(microcontroller.cpu.uid)
    for copy in copies_in(file):
        later = copy.sequence > frame.sequence and is_owned(copy, owner)
        if later or copy.checksum() == frame.checksum():
            return True
    return False


def _put_copy(file: DriveFile, frame: bytearray, kept: int) -> int:
    """Write over the older copy, unless that is the one at `kept`. Returns the offset."""
    sequences = {copy.offset: copy.sequence for copy in copies_in(file)}
    first, second = copy_offsets(SAVE_FILE_BYTES)
    first_is_older = sequences.get(first, -1) <= sequences.get(second, -1)
    offset = first if kept == second or (first_is_older and kept != first) else second
    if len(frame) < CAPACITY:
        frame.append(BLANK)  # or old bytes might pass for a log
    file.write(offset, frame)
    return offset


def _holds(frame: Frame | None, save: Save) -> bool:
    """With no frame, whether the save is a fresh one."""
    parts = save.parts()
    if not frame:
        return parts == Save().parts()
    size = sum(map(len, parts)) + FRAME_BYTES
    return size == frame.end - frame.offset and frame.payload() == b"".join(map(bytes, parts))


def _with_blank_nvm(frame: bytearray) -> bytearray | None:
    """All of nvm, since only writing it all at once leaves blank bytes for a new log."""
    try:
        image = bytearray(CAPACITY)
    except MemoryError:  # the frame goes alone, and the next change tries again
        return None
    for at in range(0, CAPACITY, PAGE):
        image[at : at + PAGE] = _BLANK * PAGE
    image[: len(frame)] = frame
    return image


def _usable(saved: bytearray) -> bytearray:
    """The settings that we know, with the default for any value that a later release added."""
    settings = saved[:SETTINGS_BYTES]
    for place in range(LAST_GAME + 1):
        if settings[place] > (len(GAMES) - 1 if place == LAST_GAME else _HIGHEST[place]):
            settings[place] = Save().settings[place]
    return settings
