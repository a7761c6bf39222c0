"""What the menus show of a saved game."""

from __future__ import annotations

from pocketlines._packed import OVER, parse
from pocketlines.catalogue import NAMES
from pocketlines.fields import LAST_GAME, PRACTICE
from pocketlines.save import ASSISTED

from ...loader import load
from .state import Overview
from .store import check_for, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match
    from pocketlines.save import Save, Slot

    from .state import State


def overview(state: State, number: int) -> Overview:
    match = state.match if number == state.settings[LAST_GAME] else None
    return overview_of(read(state), number, match)


def overview_of(save: Save, number: int, match: Match | None = None) -> Overview:
    """`match` is this game's, if it is in play."""
    slot = save.slots[number]
    overview = Overview()
    if match:
        game = match.game
        _describe(overview, bytes(game.position), game.over, game.score, game.seed)
    else:
        try:
            _describe_saved(overview, slot, number)
        except (ValueError, IndexError):  # there is no match, or none that can be played
            pass
    overview.clean = slot.table(False)
    overview.assisted = slot.table(True)
    return overview


def _describe_saved(overview: Overview, slot: Slot, number: int) -> None:
    packed = parse(memoryview(slot.match))
    possible = check_for(number)
    if not packed.present:
        from pocketlines._resuming import catch_up

        catch_up(packed, load("pocketlines." + NAMES[number] + "." + "rules").Rules(), possible)
    over = packed.flags & OVER != 0
    _describe(overview, packed.expand(packed.present, possible), over, packed.score, packed.seed)
    if over and packed.score > packed.entered and not packed.flags & PRACTICE:
        # The power went just after the last move. Playing enters the score for good.
        slot.rank((packed.score, packed.seed, packed.flags & ASSISTED), packed.entered)


def _describe(overview: Overview, position: bytes, over: bool, score: int, seed: int) -> None:
    overview.started = True
    overview.position = position
    overview.over = over
    overview.score = score
    overview.seed = seed
