"""Putting a game in a save, and taking its record."""

from pocketlines import catalogue
from pocketlines.familiar import is_familiar
from pocketlines.fields import FAMILIAR
from pocketlines.match import Match
from pocketlines.save.payload import Save
from pocketlines_sim import saves
from pocketlines_sim.coach.players import dealt
from pocketlines_sim.games.registry import kit_of


def new_match(game: str, seed: int) -> Match:
    return Match(dealt(game, seed))


def record_text(match: Match) -> str:
    return kit_of(match.game).record_text(match.history.oldest(), match.history.made())


def offer(save: Save, match: Match) -> Match | None:
    """Make a match the one that "Continue" opens. Returns the one it replaces, now scored."""
    replaced = saves.match_in(save, match.game.NAME)
    number = catalogue.NAMES.index(match.game.NAME)
    slot = save.slots[number]
    if replaced:
        slot.enter(replaced)
    if is_familiar(save.settings, number, match.game.seed, replaced, slot.scores):
        match.flags |= FAMILIAR
    saves.put_match(save, match)
    return replaced
