"""Writing a whole frame: to the card first, which then holds a whole copy while nvm holds none."""

from __future__ import annotations

from pocketlines._stowing import stow
from pocketlines.envelope import CAPACITY, FORMAT_VERSION, FRAME_BYTES, Frame, seal_parts
from pocketlines.fields import LAST_GAME

from .flash import put
from .settings import usable
from .state import FULL, NVM, RIVAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines.match import Match
    from pocketlines.save import Save
    from pocketlines_boards.handheld import Handheld
    from pocketlines_boards.sd_card import CardSlot

    from .state import State


def update(save: Save, settings: bytearray, match: Match | None) -> bool:
    """Bring a save up to date. Returns whether it wasn't."""
    changed = False
    before = usable(save.settings)
    for place in range(len(settings)):
        # A value that we don't know stays until the player changes it, or plays.
        was = save.settings if match and place == LAST_GAME else before
        if settings[place] != was[place]:
            save.settings[place] = settings[place]
            changed = True
    if match:
        slot = save.slots[settings[LAST_GAME]]
        packed = stow(match).to_bytes()
        changed |= packed != slot.match
        slot.match = packed
    return changed


def checksum_in_nvm(state: State) -> bytes:
    return Frame(state.image, state.offset).checksum() if state.offset >= 0 else b""


def write(
    handheld: Handheld, state: State, save: Save, where: int, mark: Callable[[bool], None]
) -> bool:
    """Returns whether nvm was written."""
    if handheld.card:
        with handheld.card() as slot:
            frame = _write_card(slot, state, save, where)
    else:
        save.lineage = b""
        frame = _seal(state, save)
    if not frame or where != NVM:
        return False
    put(handheld, state, frame, None if state.card else mark)
    state.scores = None
    return True


def _write_card(slot: CardSlot, state: State, save: Save, where: int) -> bytearray | None:
    """Returns the frame, if there is anywhere to write it."""
    from . import card

    found = card.newest(slot.read(), state)
    state.card = slot.present
    on_card = card.EMPTY if slot.present else b""
    if found and card.is_ours(found, state):
        on_card = found.checksum()
    elif found:  # it has been put in since power-on, or the player hasn't chosen yet
        state.card = False
        on_card = b""
        if found.version <= FORMAT_VERSION:
            state.trouble = RIVAL
    del found  # to make room
    if not state.card and where != NVM:
        return None
    save.lineage = card.lineage_after(state, checksum_in_nvm(state), on_card)
    frame = _seal(state, save)
    if frame and state.card:
        state.card = slot.write(frame)
    return frame


def _seal(state: State, save: Save) -> bytearray | None:
    """The next frame, unless it wouldn't fit: then the last one stays as it is."""
    parts = save.parts()
    if sum(map(len, parts)) + FRAME_BYTES > CAPACITY:
        state.status = FULL
        state.end = CAPACITY  # its log would go on from a match that it doesn't have
        return None
    state.status = b""
    state.sequence += 1
    frame = seal_parts(parts, state.sequence)
    state.checksum = Frame(frame, 0).checksum()
    state.lineage = save.lineage
    return frame
