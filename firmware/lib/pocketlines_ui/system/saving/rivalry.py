"""A card whose save is not one that this handheld has written."""

from __future__ import annotations

from pocketlines._packed import parse
from pocketlines.fields import SOLVED, SOLVED_BYTES
from pocketlines.save import Save

from .state import RIVAL
from .store import read
from .writing import put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.envelope import Frame

    from .state import State


def settle(state: State, frame: Frame) -> bool:
    """At power-on, go on with whichever save has all that the other has, or else ask.

    Returns whether that is the card's, which is then put in nvm.
    """
    ours = read(state)
    theirs = Save(frame.payload())
    follows = not state.opened and theirs.lineage[: len(state.checksum)] == state.checksum
    if state.offset < 0 or follows or (frame.sequence > state.sequence and _outgrew(theirs, ours)):
        state.card = True  # which has a copy, so the erase needs no mark
        put(state, frame.image[frame.offset : frame.end])
        return True
    if state.sequence > frame.sequence and _outgrew(ours, theirs):
        state.lineage += frame.checksum()
    else:
        state.trouble = RIVAL
        state.card = False
    return False


def merge(kept: Save, other: Save) -> None:
    """Give a save the high scores and the solved puzzles of another."""
    for number, slot in enumerate(kept.slots):
        own = list(slot.scores)
        for entry in other.slots[number].scores:
            if entry in own:  # from before they parted
                own.remove(entry)
            else:
                slot.rank(entry)
    for place in range(SOLVED, SOLVED + SOLVED_BYTES):
        kept.settings[place] |= other.settings[place]


def _outgrew(later: Save, earlier: Save) -> bool:
    """For a save with no lineage, as 1.0.0 wrote: whether another goes on from all its games."""
    if earlier.lineage:
        return False
    for number, old in enumerate(earlier.slots):
        new = later.slots[number]
        if not all([entry in new.scores for entry in old.scores]):
            return False
        if old.match:
            try:
                first = parse(old.match)
                second = parse(new.match)
            except (ValueError, IndexError):
                return False
            if first.seed != second.seed or second.moves[: len(first.moves)] != first.moves:
                return False
    return True
