"""Taking a game out of a save, and putting one in."""

from pocketlines import catalogue
from pocketlines.fields import LAST_GAME
from pocketlines.match import Match
from pocketlines.packing import pack, unpack
from pocketlines.save import Save
from pocketlines_sim.coach.players import dealt
from pocketlines_sim.games.registry import kit_named, kit_of


def saved_match(save: Save, game: str) -> Match | None:
    """None if there is no match of that game, or none that can be played."""
    match = Match(kit_named(game).new_game())
    try:
        unpack(match, save.slots[catalogue.NAMES.index(game)].match)
    except ValueError:
        return None
    return match


def new_match(game: str, seed: int) -> Match:
    return Match(dealt(game, seed))


def record_text(match: Match) -> str:
    return kit_of(match.game).record_text(match.history.oldest(), match.history.made())


def offer(save: Save, match: Match) -> Match | None:
    """Make a match the one that "Continue" opens. Returns the one it replaces, now scored."""
    number = catalogue.NAMES.index(match.game.NAME)
    slot = save.slots[number]
    replaced = saved_match(save, match.game.NAME)
    if replaced:
        slot.enter(replaced)
    slot.match = pack(match)
    save.settings[LAST_GAME] = number
    return replaced
