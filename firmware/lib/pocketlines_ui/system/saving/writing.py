"""Writing a whole frame: to the card first, which then holds a whole copy while nvm holds none."""

from __future__ import annotations

from pocketlines._stowing import stow
from pocketlines._words import OPENING, WORD_BYTES
from pocketlines.envelope import CAPACITY, FORMAT_VERSION, FRAME_BYTES, PAGE, Frame, seal_parts
from pocketlines.fields import LAST_GAME, PRACTICE
from pocketlines_boards.installed import MAY_APPEND, MAY_HAVE_CARD

from .state import FULL, NVM, OFF, RIVAL
from .store import BLANK, read, usable, used_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines._buffers import Bytes
    from pocketlines.save import Save
    from pocketlines_boards.sd_card import CardSlot

    from .state import State


def finish(state: State) -> int:
    match = state.match
    if not match or state.refusal == OFF:
        return 0
    place = 0
    if match.game.score > match.entered and not match.flags & PRACTICE:
        slot = read(state).slots[state.settings[LAST_GAME]]
        place = slot.enter(match)
        if place:
            state.scores = slot.scores
        del slot  # to make room for the write
    where = state.keeper.finish(match, place)
    if where:
        write(state, where)
    return place


def write(state: State, where: int) -> None:
    """Write what is in RAM, unless nvm has it all and its log needn't start again."""
    save = read(state)
    card_is_ahead = state.offset >= 0 and state.checksum != _checksum_in_nvm(state)
    if _update(save, state) or state.scores or card_is_ahead or state.handheld.appends:
        replace(state, save, where)
    else:
        state.keeper.written(state.match, NVM, False)


def replace(state: State, save: Save, where: int = NVM) -> None:
    """Write a save over whatever nvm holds: a newer release's too."""
    handheld = state.handheld
    if handheld.speaker:  # a note would drone on through the write
        handheld.speaker.rest()
    if MAY_HAVE_CARD and handheld.card:
        with handheld.card() as slot:
            frame = _write_card(slot, state, save, where)
    else:
        save.lineage = b""
        frame = _seal(state, save)
    if frame and where == NVM:
        put(state, frame)
        state.scores = None
    state.keeper.written(state.match, where, bool(frame) and where == NVM)


def put(state: State, frame: Bytes) -> None:
    """Put a frame in nvm, by the rules of the chip."""
    if not (MAY_APPEND and state.handheld.appends and _append(state, frame)):
        _erase_and_put(state, frame)
    state.opened = False


def _append(state: State, frame: Bytes) -> bool:
    """Put it on blank pages, if enough are left."""
    used = used_bytes(state.image)
    # Leave a blank word to end the old log, whose own last bytes may look blank too.
    start = used and (max(used + WORD_BYTES, state.end % CAPACITY) // PAGE + 1) * PAGE
    if start + len(frame) > CAPACITY:
        return False
    # CircuitPython programs a whole page straight from the heap, which hangs if that is in PSRAM.
    for at in range(0, len(frame), PAGE // 2):
        piece = frame[at : at + PAGE // 2]
        state.nvm[start + at : start + at + len(piece)] = piece
    state.offset = start
    state.end = start + len(frame)
    return True


def _erase_and_put(state: State, frame: Bytes) -> None:
    size = len(frame)
    sector = state.handheld.mirror or _spare_sector(state)
    if sector:
        sector[:size] = frame
        for at in range(size, CAPACITY, PAGE):
            sector[at : at + PAGE] = BLANK * min(PAGE, CAPACITY - at)
        frame = sector
    elif state.image[size : size + WORD_BYTES] == OPENING:  # old bytes would pass for a log
        frame = bytes(frame) + BLANK
    if not state.card:
        state.mark(True)
    state.nvm[: len(frame)] = frame
    if not state.card:
        state.mark(False)
    state.offset = 0
    state.end = size if sector else CAPACITY  # nothing can be logged among old bytes


def _spare_sector(state: State) -> bytearray | None:
    """Room to write all of nvm at once, which alone leaves blank bytes for a new log."""
    try:
        return bytearray(CAPACITY) if MAY_APPEND and state.handheld.appends else None
    except MemoryError:  # the frame goes alone, and the next change tries again
        return None


def _update(save: Save, state: State) -> bool:
    """Bring a save up to date. Returns whether it wasn't."""
    settings = state.settings
    packed = stow(state.match).to_bytes() if state.match else state.stowed
    changed = False
    before = usable(save.settings)
    for place in range(len(settings)):
        # A value that we don't know stays until the player changes it, or plays.
        was = save.settings if packed and place == LAST_GAME else before
        if settings[place] != was[place]:
            save.settings[place] = settings[place]
            changed = True
    if packed:
        slot = save.slots[settings[LAST_GAME]]
        changed |= packed != slot.match
        slot.match = packed
    return changed


def _checksum_in_nvm(state: State) -> bytes:
    return Frame(state.image, state.offset).checksum() if state.offset >= 0 else b""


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
    save.lineage = card.lineage_after(state, _checksum_in_nvm(state), on_card)
    frame = _seal(state, save)
    if frame and state.card:
        state.card = slot.write(frame)
    return frame


def _seal(state: State, save: Save) -> bytearray | None:
    """The next frame, unless it wouldn't fit: then the last one stays as it is."""
    parts = save.parts()
    if sum(map(len, parts)) + FRAME_BYTES > CAPACITY:
        state.refusal = FULL
        state.end = CAPACITY  # its log would go on from a match that it doesn't have
        return None
    state.refusal = b""
    state.sequence += 1
    frame = seal_parts(parts, state.sequence)
    state.checksum = Frame(frame, 0).checksum()
    state.lineage = save.lineage
    return frame
