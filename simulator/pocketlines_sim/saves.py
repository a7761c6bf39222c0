"""Saves on the desktop: reading one from any bytes that a release has stored, and writing one."""

import contextlib

from pocketlines import catalogue
from pocketlines.fields import BRIEF_FILE_BYTES, COPIES_FILE_BYTES, LAST_GAME, RING_FILE_BYTES
from pocketlines.match import Match
from pocketlines.save import frame as frames
from pocketlines.save.log import newest_sector, read_save
from pocketlines.save.packed import pack, parse
from pocketlines.save.payload import Save
from pocketlines_sim.games.registry import kit_named

CARD_FILES = "pocketlines-*.sav"


class UnreadableError(ValueError):
    """Its text is the end of a sentence that starts with the file's name."""


class ForeignError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("is not a save")


class DamagedError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("is a save that is damaged")


class NewerError(UnreadableError):
    def __init__(self) -> None:
        super().__init__("is from a newer Pocket Lines")


class TooLargeError(ValueError):
    """No board's save memory could hold it."""


def is_drive_file(image: bytes) -> bool:
    """Whether it has the size of the save's file on a board's drive."""
    return len(image) in (COPIES_FILE_BYTES, BRIEF_FILE_BYTES, RING_FILE_BYTES)


def read(*images: bytes) -> Save:
    """The newest save in images of nvm, files from a drive or a card, or the desktop's own.

    Its log is worked in, and a game that is over is in its table. Blank memory is a fresh save.
    """
    found = [
        frame
        for image in images
        for frame in (frames.copies_in if is_drive_file(image) else frames.frames_in)(image)
    ]
    in_full = [frame for frame in found if len(frame.image) != BRIEF_FILE_BYTES]
    frame = frames.newest_whole(in_full) or frames.newest_whole(found)
    if not frame:
        if found:
            raise DamagedError
        if any(image.strip(b"\0\xff") for image in images):
            raise ForeignError
        return Save()
    if frame.version > frames.FORMAT_VERSION:
        raise NewerError
    sector = newest_sector(frame.image, frame)[0] if len(frame.image) == RING_FILE_BYTES else b""
    try:
        save, _ = read_save(frame, sector)
    except ValueError:
        raise DamagedError from None
    for name, slot in zip(catalogue.NAMES, save.slots, strict=True):
        with contextlib.suppress(ValueError, IndexError):  # it has no match that can be played
            packed = parse(slot.match)
            packed.catch_up(name)
            slot.enter_if_over(packed)
            slot.match = packed.to_bytes()
    return save


def to_bytes(save: Save) -> bytes:
    """One frame, which is a save file and can stand for a board's nvm."""
    frame = frames.seal(save.parts(), 1)
    if len(frame) > frames.CAPACITY:
        raise TooLargeError
    return bytes(frame)


def match_in(save: Save, game: str) -> Match | None:
    """None if there is no match of that game, or none that can be played."""
    match = Match(kit_named(game).new_game())
    try:
        parse(save.slots[catalogue.NAMES.index(game)].match).resume(match)
    except (ValueError, IndexError):
        return None
    return match


def put_match(save: Save, match: Match) -> None:
    """Make a match the one that "Continue" opens."""
    number = save.settings[LAST_GAME] = catalogue.NAMES.index(match.game.NAME)
    save.slots[number].match = pack(match).to_bytes()
