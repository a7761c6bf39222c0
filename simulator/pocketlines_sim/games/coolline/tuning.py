"""Measuring the Cool Line hint's outlook by letting it play."""

import statistics
from collections.abc import Iterator, Sequence
from functools import partial

from pocketlines.coolline.hint import Hint
from pocketlines.coolline.rules import PLAYED, ROUNDS, Rules
from pocketlines_sim.games.kit import Tuned, Tuning
from pocketlines_sim.games.playing import play_out, think
from pocketlines_sim.workers import spread


def rounds(tuning: Tuning) -> Iterator[Tuned]:
    """There is one, and it never looks at the present weights."""
    outlook = measure_outlook(range(tuning.seed, tuning.seed + tuning.games))
    yield Tuned(weights_module(outlook), f"Mean score {outlook[0]}")


def measure_outlook(seeds: Sequence[int]) -> list[int]:
    """The hint's mean score from a new cycle on these deals, by the rounds already played.

    The hint looks only to later rounds, so one pass from the last round back settles them all.
    """
    outlook = [0] * ROUNDS
    for played in reversed(range(ROUNDS)):
        scores = spread(partial(_score, outlook, played), seeds, None, "game")
        outlook[played] = round(statistics.fmean(scores))
    return outlook


def weights_module(outlook: Sequence[int]) -> str:
    """The text of `pocketlines.coolline.weights`."""
    return (
        '"""The Cool Line hint\'s weights, written by `pocketlines tune`."""\n\n'
        "# What the hint goes on to score from a new cycle, by the rounds already played.\n"
        f"OUTLOOK = {tuple(outlook)}\n"
    )


def _score(outlook: list[int], played: int, seed: int) -> int:
    game = Rules()
    game.start(seed)
    game.position[PLAYED] = played
    hint = Hint(game, outlook)
    play_out(game, lambda: think(hint))
    return game.score
