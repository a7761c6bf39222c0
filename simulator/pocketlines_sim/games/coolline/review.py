"""Finding where a game of Cool Line lost its points. docs/coach.md has the method.

Nothing is left to chance, so each mark comes with moves that really score more.
"""

from collections.abc import Sequence
from functools import partial

from pocketlines.coolline.notation import move_name
from pocketlines.coolline.rules import Rules
from pocketlines_sim.games.coolline.solver import solve
from pocketlines_sim.games.kit import Mark, Review
from pocketlines_sim.games.playing import after, each_position
from pocketlines_sim.text import counted
from pocketlines_sim.workers import spread

_EFFORT = 0.1  # of the solver, at each position
_LAST_EFFORT = 1  # at the record's last, where a weak search would blame the moves that led there
_MOST_MARKS = 5
_LEAST_LOSS_POINTS = 100


def review(start: Rules, moves: Sequence[int]) -> Review:
    end = after(start, moves)
    bests = _best_games(start, moves) if moves else []
    scores = [after(start, best).score for best in bests]
    losses = {index: scores[index] - scores[index + 1] for index in range(len(moves))}
    costliest = sorted(losses, key=lambda index: -losses[index])[:_MOST_MARKS]

    marks = []
    for index in sorted(costliest):
        if losses[index] >= _LEAST_LOSS_POINTS:
            line = bests[index][index:]
            gain = scores[index] - end.score
            cause, reason = _explain(after(start, moves[:index]), moves[index:], line)
            than = "more than this game" if end.over else "more than this game has so far"
            reason += f" The line below ends on {scores[index]}, which is {gain} {than}."
            if scores[index + 1] > end.score:
                played = move_name(moves[index])
                reason += f" The best found after {played} ends on {scores[index + 1]}."
            marks.append(Mark(index + 1, moves[index], line[0], cause, reason, tuple(line), gain))

    played = counted(len(moves), "move")
    if not marks:
        return Review(marks, f"Nothing much better found in {played}.")
    return Review(
        marks,
        f"{counted(len(marks), 'mark')} in {played}. "
        f"The best game found from this start scores {scores[0]}.",
    )


def _best_games(start: Rules, moves: Sequence[int]) -> list[list[int]]:
    """For each position of a game, the best whole game found that passes through it.

    Each is chosen from all the games found, so the scores never rise, and where one falls, the
    better game leaves the record by that very move.
    """
    beginnings = [list(moves[:made]) for made in range(len(moves) + 1)]
    play_out = partial(_played_out, bytes(start.position), len(moves))
    found = list(spread(play_out, beginnings, None, "move"))
    found.sort(key=lambda game: -after(start, game).score)
    return [next(game for game in found if game[: len(made)] == made) for made in beginnings]


def _played_out(position: bytes, recorded: int, moves: list[int]) -> list[int]:
    start = Rules()
    start.restore(position)
    return moves + solve(after(start, moves), _LAST_EFFORT if len(moves) == recorded else _EFFORT)


def _explain(game: Rules, played: Sequence[int], line: Sequence[int]) -> tuple[str, str]:
    """A cause, and what the two ways of going on do with the rest of the cycle."""
    yours, theirs = _rest_of_cycle(game, played), _rest_of_cycle(game, line)
    story = f"The cycle could go {_told(theirs)}. It went {_told(yours)}."
    if theirs[-1].multiplier > 1:
        if yours[-1].multiplier == 1:
            return "a Complete missed", story
        if len(theirs) < len(yours):
            return "a quicker Complete missed", story
        if _points(theirs) > _points(yours):
            return "a richer Complete missed", story
    sequel = each_position(theirs[-1], line[len(theirs) :])
    later = [game.points for game in sequel if game.multiplier > 1]
    if later:
        return "a better set-up missed", (
            f"{story} After {move_name(line[0])} the discs lie so that later cycles make "
            f"{counted(len(later), 'Complete')}, for {sum(later)}."
        )
    return "points left on the board", story


def _rest_of_cycle(game: Rules, moves: Sequence[int]) -> list[Rules]:
    """The game after each move, up to the one that ends the cycle."""
    rounds = []
    for move in moves:
        rounds.append(game := after(game, [move]))
        if game.ended_cycle:
            break
    return rounds


def _points(rounds: list[Rules]) -> int:
    return sum(game.points for game in rounds)


def _told(rounds: list[Rules]) -> str:
    """As in `c1 then d2, for 2410 with a Complete: (drive 16 + aligned 9) x greened 9 x 10`."""
    last = rounds[-1]
    moves = " then ".join(move_name(game.source) for game in rounds)
    if last.multiplier == 1:
        spent = [move_name(game.source) for game in rounds if not game.drive]
        aside = f" ({' and '.join(spent)} drove nothing)" if spent else ""
        return f"{moves}, for {_points(rounds)} and no Complete{aside}"
    return (
        f"{moves}, for {_points(rounds)} with a Complete of {last.points}: (drive {last.drive} + "
        f"aligned {last.aligned}) x greened {last.greened} x {last.multiplier}"
    )
