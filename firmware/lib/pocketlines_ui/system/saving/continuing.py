"""Taking up a saved game."""

from __future__ import annotations

from pocketlines._packed import parse
from pocketlines._resuming import resume
from pocketlines.fields import LAST_GAME

from .store import check_for, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match

    from .state import State


def take_up(state: State, number: int, match: Match) -> None:
    save = read(state)
    try:
        packed = parse(memoryview(state.stowed or save.slots[number].match))
        resume(match, packed, check_for(number))
        spans = len(packed.checkpoints)
    except (ValueError, IndexError):  # there is no match, or none that can be played
        match.game.start(0)
        match.begin()
        spans = -1
    state.match = match
    state.stowed = b""
    state.settings[LAST_GAME] = number
    state.keeper.take_up(match, spans, save.settings[LAST_GAME] != number)
