"""Whose save is on the card: see "Lineage" in docs/save-format.md.

A frame is known by its checksum, and its lineage holds those of some that it descends from.
"""

from __future__ import annotations

from pocketlines.envelope import FORMAT_VERSION, frames_in
from pocketlines.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.envelope import Frame

    from .state import State

_SIZE = 4  # of a checksum
_NONE = b"\0\0\0\0"
EMPTY = b"\xff\xff\xff\xff"  # for the frame on a card that has none
_PARTED_BYTES = 4 * _SIZE


def newest(copies: list[bytes], state: State) -> Frame | None:
    """The card's frame. One that we know needs no checking, and nonsense counts for nothing."""
    for frame in frames_in(copies):
        if is_ours(frame, state):
            return frame
        try:
            if frame.is_whole() and (frame.version > FORMAT_VERSION or Save(frame.payload())):
                return frame
        except ValueError:
            pass
    return None


def is_ours(frame: Frame, state: State) -> bool:
    """Whether it is the last that we wrote, or one that this descends from."""
    known = state.checksum + state.lineage
    return frame.checksum() in [known[at : at + _SIZE] for at in range(0, len(known), _SIZE)]


def lineage_after(state: State, in_nvm: bytes, on_card: bytes) -> bytes:
    """That of the next frame, from the checksums of those it replaces: b"" for no frame or card."""
    replaced = state.lineage[_SIZE : 2 * _SIZE]
    parted = state.lineage[2 * _SIZE :]
    if replaced != _NONE and on_card not in (state.checksum, replaced or EMPTY):
        # The last frame was written to a card that has gone. If that failed, it has the one before.
        parted = (state.checksum + replaced + parted)[:_PARTED_BYTES]
    return (in_nvm or _NONE) + (on_card or _NONE) + parted
