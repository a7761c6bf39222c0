"""The copy of the save on an SD card, in files that are named by the handheld's UID."""

from __future__ import annotations

from pocketlines.save.frame import FORMAT_VERSION, frames_in, newest_whole
from pocketlines.save.log import read_save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.save.frame import Frame
    from pocketlines.save.payload import Save
    from pocketlines_boards.sd_card import CardSlot

    from .storage import Storage

_STEM = "pocketlines"  # which releases 1.0.0 and 1.1.0 used alone; their files are only read


def back_up(slot: CardSlot, storage: Storage, save: Save | None) -> bool:
    """Returns whether a card has it. Its number lies between the handheld's frame and the next."""
    with slot:
        if not slot.present:
            return False
        save = save or storage.updated(storage.read())
        frame = storage.sealed(save, storage.journal.sequence + 1)
        return frame is not None and slot.write(_own_stem(storage), frame)


def restore(slot: CardSlot, storage: Storage, save: Save) -> Save:
    """At power-on, go on from the card's save if it has more than the handheld's."""
    if storage.newer or not storage.has_nvm:
        return save
    journal = storage.journal
    ours = storage.frame()
    try:
        backup = _newest(slot, _own_stem(storage))
        # A log has all that a backup made from it has.
        if backup and (not ours or backup.sequence > journal.sequence + (not journal.is_empty)):
            return storage.adopt(backup)
        if ours and (ours.version == FORMAT_VERSION or not journal.is_empty):
            return save
        old = _newest(slot, _STEM)
        if old and old.version < FORMAT_VERSION:
            from pocketlines.save.migration import goes_on_from

            if not ours or goes_on_from(old, read_save(old)[0], ours, save):
                return storage.adopt(old)
    except ValueError:  # nonsense counts for nothing
        pass
    return save


def _newest(slot: CardSlot, stem: str) -> Frame | None:
    return newest_whole([frame for copy in slot.read(stem) for frame in frames_in(copy)])


def _own_stem(storage: Storage) -> str:
    return _STEM + "-" + "".join([f"{byte:02X}" for byte in storage.owner])
