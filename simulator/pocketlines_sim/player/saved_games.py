"""Taking a game out of a save, and putting one in."""

from pocketlines import catalogue
from pocketlines.fields import LAST_GAME
from pocketlines.match import Match
from pocketlines.packing import pack, unpack
from pocketlines.record import record_lines
from pocketlines.save import Save
from pocketlines_sim.coach.players import dealt


def saved_match(save: Save, game: str) -> Match | None:
    """None if there is no match of that game, or none that can be played."""
    match = Match(catalogue.part(game, "rules").Rules())
    try:
        unpack(match, save.slots[catalogue.NAMES.index(game)].match)
    except ValueError:
        return None
    return match


def new_match(game: str, seed: int) -> Match:
    return Match(dealt(game, seed))


def record_text(match: Match) -> str:
    lines = record_lines(match.history.oldest(), match.history.made())
    return "".join(f"{line}\n" for line in lines)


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
