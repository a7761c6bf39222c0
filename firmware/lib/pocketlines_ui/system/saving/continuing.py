"""Taking up a saved game."""

from __future__ import annotations

from pocketlines._packed import parse
from pocketlines._resuming import resume

from .store import check_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match
    from pocketlines.save import Save


def take_up(save: Save, number: int, match: Match) -> int:
    """Returns the saved match's checkpoints, or -1 if there is none to play and game 0 is dealt."""
    try:
        packed = parse(memoryview(save.slots[number].match))
        resume(match, packed, check_for(number), False)
    except (ValueError, IndexError):
        match.game.start(0)
        match.begin()
        return -1
    return len(packed.checkpoints)
