"""Saves that are as large as a save can be."""

import functools
from pathlib import Path

from firmware.player import dealt, image, random_game
from pocketlines.fields import HINTED, UNDONE
from pocketlines.save.payload import PLACES
from pocketlines_sim import records

_LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"
_FULL_TABLES = [
    (90_000 - place, 999_000 + place, place % 2 * (UNDONE | HINTED)) for place in range(2 * PLACES)
]
_NEARLY_FIVE_DIGITS = 9998


@functools.cache
def long_game():
    return records.read(_LONG_GAME)


def full_history(spare=0, head_start=0):
    """A match of Lines whose history has room for `spare` more moves."""
    match = dealt("lines", long_game().start.seed)
    match.game.score = head_start
    match.begin()
    for move in long_game().moves[: match.game.MOVES_KEPT - spare]:
        assert match.history.play(move)
    return match


def nearly_full_history():
    """A match, and some moves that overflow its history and take its score to five digits."""
    spare = 1
    match = full_history(spare, _NEARLY_FIVE_DIGITS - full_history(spare).game.score)
    game = type(match.game)()
    game.restore(match.game.position)
    moves = []
    for move in long_game().moves[match.history.index :]:
        if len(moves) > spare and game.score > _NEARLY_FIVE_DIGITS:
            break
        game.apply(move)
        moves.append(move)
    return match, moves


def fullest(lines=None, **settings):
    """Save memory with both games in progress, their longest histories, and every table full."""
    cool_line = dealt("coolline", moves=random_game("coolline")[:-1])
    return image(cool_line, lines or full_history(), scores=_FULL_TABLES, **settings)
