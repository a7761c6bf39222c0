"""Finding the save at power-on. Only here is the checksum of nvm checked."""

from __future__ import annotations

from pocketlines.envelope import CAPACITY, FORMAT_VERSION, first_whole, frames_in
from pocketlines.fields import LAST_GAME
from pocketlines.save import Save
from pocketlines_boards.installed import MAY_APPEND, MAY_HAVE_CARD

from .overview import overview_of
from .state import DAMAGED, NEWER, OFF
from .store import read, usable, used_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.sd_card import CardSlot

    from .state import Overview, State


def open_save(state: State) -> Overview:
    """Fill in the state. Returns an overview of the game last played."""
    handheld = state.handheld
    save = Save()
    if handheld.nvm is None or len(handheld.nvm) < CAPACITY:
        state.refusal = OFF
    else:
        state.image = state.nvm = handheld.nvm  # type: ignore[assignment]
        if handheld.mirror:
            handheld.mirror[:] = state.nvm[0:CAPACITY]
            state.image = handheld.mirror
        save = _open_nvm(state)
        if MAY_HAVE_CARD and handheld.card and _open_card(state, handheld.card()):
            save = _open_nvm(state)
    state.settings = usable(save.settings)
    return overview_of(save, state.settings[LAST_GAME])


def _open_nvm(state: State) -> Save:
    frames = frames_in([state.image])
    frame = first_whole(frames)
    save = Save()
    state.trouble = DAMAGED if frames else 0
    if frame:
        state.sequence = frame.sequence
        state.checksum = frame.checksum()
        if frame.version > FORMAT_VERSION:
            state.trouble = NEWER
            state.refusal = OFF
            return save
        state.offset = frame.offset
        state.end = frame.end
        try:
            save = read(state)
            state.trouble = 0
            state.lineage = save.lineage
        except ValueError:
            state.offset = -1
        if MAY_APPEND and state.handheld.appends:
            takes_log = not state.trouble and frame.version == FORMAT_VERSION
            if not takes_log or used_bytes(state.image) > state.end:
                state.end = CAPACITY
    return save


def _open_card(state: State, slot: CardSlot) -> bool:
    """Returns whether the card's save has been put in nvm."""
    from .card import is_ours, newest

    with slot:
        frame = newest(slot.read(), state)
        state.card = slot.present
    if not frame or is_ours(frame, state):
        return False
    if frame.version > FORMAT_VERSION:
        state.card = False
        if state.offset < 0:
            state.trouble = NEWER
            state.refusal = OFF
            state.checksum = frame.checksum()  # so that it can be erased if the player asks
            state.sequence = max(state.sequence, frame.sequence)
        return False
    if state.refusal == OFF:
        return False
    from .rivalry import settle

    return settle(state, frame)
