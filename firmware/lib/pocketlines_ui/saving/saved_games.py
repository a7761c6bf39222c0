"""From a game's slot in the save to the menus, and to play."""

from __future__ import annotations

from pocketlines.catalogue import NAMES
from pocketlines.fields import LAST_GAME
from pocketlines.save.packed import OVER, parse

from .journal import NO_MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match
    from pocketlines.save.payload import Entry, Save

    from .journal import Journal


class Overview:
    """What the menus show of a game. It has no methods, which would keep this module in RAM."""

    started = False
    over = False
    score = 0
    seed = 0
    position = b""
    clean: list[Entry]
    assisted: list[Entry]


def overview(save: Save, number: int, match: Match | None = None) -> Overview:
    """`match` is this game's, if it is in play."""
    slot = save.slots[number]
    shown = Overview()
    if match:
        game = match.game
        _describe(shown, bytes(game.position), game.over, game.score, game.seed)
    else:
        try:
            packed = parse(slot.match)
            position = packed.catch_up(NAMES[number])
            _describe(shown, position, packed.flags & OVER != 0, packed.score, packed.seed)
            slot.enter_if_over(packed)
        except (ValueError, IndexError):  # there is no match, or none that can be played
            pass
    shown.clean = slot.table(False)
    shown.assisted = slot.table(True)
    return shown


def take_up(save: Save, number: int, match: Match, journal: Journal) -> None:
    try:
        packed = parse(save.slots[number].match)
        packed.resume(match)
        journal.follow(match, len(packed.checkpoints))
    except (ValueError, IndexError):  # likewise
        match.game.start(0)
        match.begin()
        journal.follow(match, NO_MATCH)
    journal.settings[LAST_GAME] = number
    if save.settings[LAST_GAME] != number:
        journal.note_settings(LAST_GAME, LAST_GAME + 1)
    if journal.appends and journal.is_full:  # now is a moment of rest
        journal.miss()


def _describe(shown: Overview, position: bytes, over: bool, score: int, seed: int) -> None:
    shown.started = True
    shown.position = position
    shown.over = over
    shown.score = score
    shown.seed = seed
