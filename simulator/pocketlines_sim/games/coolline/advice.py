"""The advice of the lesson and of Help, followed to the letter and with only what the aid shows."""

from typing import NamedTuple

from pocketlines.coolline.rules import CELLS, CYCLE_MOVES, SIDE, Rules, count
from pocketlines_sim.games.playing import after

TRIALS = 6  # in a round
_MIDDLE = range(1, SIDE - 1)  # of the rows, and of the columns


class Look(NamedTuple):
    """What the aid shows of the disc under the cursor."""

    move: int
    points: int
    complete: bool
    brown: int  # squares that would stay so


def advised_move(game: Rules) -> int:
    looks = sorted(aid(game), key=lambda look: -look.points)
    if completes := [look for look in looks if look.complete]:
        return completes[0].move
    if game.position[CYCLE_MOVES]:
        looks.sort(key=lambda look: not _in_the_middle(look.move))

    kept = looks[0]
    most_points = swept = trials = 0
    for look in looks:
        if trials < TRIALS and look.brown > swept:
            trials += 1
            reply = best_reply(game, look.move)
            points = look.points + (reply.points if reply else 0)
            if points > most_points:
                kept, most_points = look, points
                if reply and reply.complete:
                    swept = look.brown
    return kept.move


def aid(game: Rules) -> list[Look]:
    """A look at each disc, in reading order."""
    looks = []
    preview = Rules()
    for move in range(CELLS):
        preview.restore(game.position)
        if preview.play(move):
            brown = CELLS - count(preview.was_green | preview.fresh_squares)
            looks.append(Look(move, preview.points, preview.multiplier > 1, brown))
    return looks


def best_reply(game: Rules, move: int) -> Look | None:
    """One trial: hold a move, and look at every disc. A game's last move has no reply."""
    return max(aid(after(game, [move])), key=lambda look: look.points, default=None)


def _in_the_middle(cell: int) -> bool:
    return cell // SIDE in _MIDDLE and cell % SIDE in _MIDDLE
