"""Whole saves: in nvm, in the drive's file and on a card. One is in RAM only while it is in use.

The collector never closes gaps, so after long play a block of 4 KB may not be had. Saving needs
none that is larger than the save, and holds few of those at once.
"""

from __future__ import annotations

from microcontroller import cpu
from supervisor import runtime

from pocketlines.catalogue import GAMES
from pocketlines.fields import BRIEF_FILE_BYTES, FILE_NAME, LAST_GAME, SETTINGS_BYTES
from pocketlines.save import log
from pocketlines.save.frame import (
    CAPACITY,
    CHECKSUM_BYTES,
    FRAME_BYTES,
    PAGE,
    Frame,
    copies_in,
    copy_offsets,
    newest_whole,
    seal,
)
from pocketlines.save.packed import pack
from pocketlines.save.payload import Save, is_owned
from pocketlines_boards.drive_file import DriveFile
from pocketlines_boards.installed import MAY_APPEND, MAY_HAVE_CARD, SAVE_FILE_BYTES

from .journal import NO_FRAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines.save.buffers import Bytes, Image, Writable

    from .journal import Journal

PATH = "/" + FILE_NAME
BRIEF = SAVE_FILE_BYTES == BRIEF_FILE_BYTES  # whether the file's copies leave out the matches
CARD_STEM = "pocketlines"  # releases 1.0.0 and 1.1.0 added no UID; their files are only read
SEQUENCE_STEP = 2  # between frames, so that a backup's number can lie between one and the next
BLANK = b"\xff"

_HIGHEST = (4, 3, 3, 0xFF, 1, 0xFF)  # of the settings before LAST_GAME, in the order of `fields`


class Storage:
    """`save` is what has been read, and what will be written."""

    save: Save

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.handheld = handheld = journal.handheld
        self.nvm: Writable = handheld.nvm  # type: ignore[assignment]
        self.image: Image = handheld.mirror or self.nvm  # where nvm is read

    def file(self) -> DriveFile:
        return DriveFile(self.journal.file or open(PATH, "rb"))

    def frame(self) -> Frame | None:
        """The one that the log goes on from."""
        offset = self.journal.offset
        if offset == NO_FRAME:
            return None
        return Frame(self.image if offset < CAPACITY else self.file(), offset)

    def read(self) -> None:
        self.save = log.read_save(self.frame(), self.journal.sector)[0]

    def write(self, mark: Callable[[bool], None] | None = None) -> bool:
        """To the card and the file first, which then have copies while nvm has none.

        Without those, `mark` is shown while nvm is erased. Returns False if the save won't fit.
        """
        journal = self.journal
        if self.handheld.speaker:  # a note would drone on through the write
            self.handheld.speaker.rest()
        self._update()
        in_nvm = journal.offset < CAPACITY
        rationed = in_nvm and not (journal.durable or journal.missed)
        undone = rationed and holds(self.frame(), self.save)
        if MAY_HAVE_CARD:
            self._copy_to_card()
        if undone:  # the changes have come to nothing, so nvm is spared an erase
            self.start_log(b"", 0)
            return True
        frame = self._sealed(journal.sequence + SEQUENCE_STEP)
        if not frame:
            journal.restart(CAPACITY, CAPACITY)  # the log would go on from a match that it lacks
            return False
        journal.sequence += SEQUENCE_STEP
        size = len(frame)
        checksum = frame[size - CHECKSUM_BYTES :]
        offset = self._copy_to_file(frame)
        if offset != NO_FRAME and journal.rings:
            journal.offset = offset
            self.start_log(checksum, 0)
        elif MAY_APPEND and journal.appends and self._append(frame):
            self.start_log(checksum, journal.offset + size)
        else:
            copied = offset != NO_FRAME or journal.has_card or not in_nvm
            self._replace_nvm(frame, None if copied else mark)
        return True

    if MAY_HAVE_CARD:

        def back_up(self) -> None:
            self._update()
            self._copy_to_card()

        def _copy_to_card(self) -> None:
            journal = self.journal
            journal.backed_up = True
            if self.handheld.card:
                with self.handheld.card() as slot:
                    frame = self._sealed(journal.sequence + 1) if slot.present else None
                    journal.has_card = frame is not None and slot.write(own_card_stem(), frame)

    def start_log(self, checksum: Bytes, end: int) -> None:
        """After a frame with this checksum. In nvm, the bytes are blank from `end`."""
        sector = self.journal.sector
        if sector:
            sector[:] = BLANK * log.SECTOR_BYTES
            sector[log.TALLY_BYTES : log.TALLY_BYTES + len(checksum)] = checksum
            end = log.SECTOR_LOG
        self.journal.restart(end, end)

    def used_bytes(self) -> int:
        """Where nvm is blank from."""
        for start in range(CAPACITY - PAGE, -1, -PAGE):
            used = len(bytes(self.image[start : start + PAGE]).rstrip(BLANK))
            if used:
                return start + used
        return 0

    def _update(self) -> None:
        """Give the save the settings and the match that are in RAM."""
        save = self.save
        settings = self.journal.settings
        before = usable(save.settings)
        for place in range(len(settings)):
            if settings[place] != before[place]:  # so a value that we don't know stays till then
                save.settings[place] = settings[place]
        match = self.journal.match
        if match:
            number = save.settings[LAST_GAME] = settings[LAST_GAME]
            save.slots[number].match = pack(match).to_bytes()

    def _sealed(self, sequence: int) -> bytearray | None:
        self.save.owner = uid()
        parts = self.save.parts()
        return seal(parts, sequence) if sum(map(len, parts)) + FRAME_BYTES <= CAPACITY else None

    def _copy_to_file(self, frame: bytearray) -> int:
        """Returns the offset of a full copy, if one has been made."""
        journal = self.journal
        if not journal.file or runtime.usb_connected:
            return NO_FRAME
        file = self.file()
        if BRIEF and holds(newest_whole(own_copies(file)), self.save.brief()):
            return NO_FRAME
        self.handheld.written_file = journal.file
        if BRIEF:
            frame = seal(self.save.brief().parts(), journal.sequence)
        offset = _spare_offset(file, journal.offset)
        put_copy(file, offset, frame)
        return NO_FRAME if BRIEF else offset

    def _append(self, frame: bytearray) -> bool:
        """Put a frame on blank pages of nvm, if enough are left."""
        used = self.used_bytes()
        # Leave room for a note that a cut has torn, and then a blank word to end the old log.
        start = used and ((used + log.OPERANDS + 2 * log.WORD_BYTES) // PAGE + 1) * PAGE
        if start + len(frame) > CAPACITY:
            return False
        # CircuitPython programs a whole page straight from the heap, and hangs if that is in PSRAM.
        for at in range(0, len(frame), PAGE // 2):
            piece = frame[at : at + PAGE // 2]
            self.nvm[start + at : start + at + len(piece)] = piece
        self.journal.offset = start
        return True

    def _replace_nvm(self, frame: bytearray, mark: Callable[[bool], None] | None) -> None:
        journal = self.journal
        size = journal_end = len(frame)
        blanked = _with_blank_nvm(frame) if MAY_APPEND and journal.appends else None
        if blanked:
            frame = blanked
        else:
            journal_end = CAPACITY
            if self.image[size : size + log.WORD_BYTES] == log.OPENING:  # old bytes, but not a log
                frame.append(log.BLANK)
        if mark:  # first, since Ctrl-C or a reload may end the program during the refresh
            mark(True)
        journal.offset = 0
        self.start_log(b"", journal_end)
        if self.handheld.mirror:
            self.handheld.mirror[: len(frame)] = frame
        try:
            self.nvm[: len(frame)] = frame
        except MemoryError:  # an ESP32 has no 8 KB in one piece, so the save waits in the mirror
            journal.unsaved = journal.missed = True
        if mark:
            mark(False)


def uid() -> bytes:
    return bytes(cpu.uid)


def own_card_stem() -> str:
    return CARD_STEM + "-" + "".join([f"{byte:02X}" for byte in uid()])


def own_copies(file: DriveFile) -> list[Frame]:
    return [copy for copy in copies_in(file) if is_owned(copy, uid())]


def _spare_offset(file: DriveFile, kept: int) -> int:
    """That of the older copy, unless it is the one at `kept`."""
    sequences = {copy.offset: copy.sequence for copy in own_copies(file)}
    first, second = copy_offsets(SAVE_FILE_BYTES)
    first_is_older = sequences.get(first, -1) <= sequences.get(second, -1)
    return first if kept == second or (first_is_older and kept != first) else second


def put_copy(file: DriveFile, offset: int, frame: bytearray) -> None:
    file.write(offset, frame)
    if len(frame) < CAPACITY and not len(frame) % log.SECTOR_BYTES:
        file.write(offset + len(frame), BLANK)  # or old bytes might pass for a log


def holds(frame: Frame | None, save: Save) -> bool:
    """With no frame, whether the save is a fresh one."""
    parts = save.parts()
    if not frame:
        return parts == Save().parts()
    size = sum(map(len, parts)) + FRAME_BYTES
    return size == frame.end - frame.offset and frame.payload() == b"".join(map(bytes, parts))


def usable(saved: bytearray) -> bytearray:
    """The settings that we know, with the default for any value that a later release added."""
    settings = saved[:SETTINGS_BYTES]
    for place in range(LAST_GAME + 1):
        if settings[place] > (len(GAMES) - 1 if place == LAST_GAME else _HIGHEST[place]):
            settings[place] = Save().settings[place]
    return settings


def _with_blank_nvm(frame: bytearray) -> bytearray | None:
    """All of nvm, since only writing it all at once leaves blank bytes for a new log."""
    try:
        image = bytearray(CAPACITY)
    except MemoryError:  # the frame goes alone, and the next change tries again
        return None
    for at in range(0, CAPACITY, PAGE):
        image[at : at + PAGE] = BLANK * PAGE
    image[: len(frame)] = frame
    return image
