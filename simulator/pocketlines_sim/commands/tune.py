"""Tune the weights of a hint by self-play.

Writes a module that can replace pocketlines/GAME/weights.py. Lines starts from the present weights,
and writes the new ones after every round. Cool Line's are measured afresh, in one pass.
"""

import argparse
from pathlib import Path
from statistics import mean

from pocketlines.game import SEED_COUNT
from pocketlines_sim import arguments as types
from pocketlines_sim.coach.lines_tuning import FIRST_SEED, Tuner
from pocketlines_sim.errors import UserError

_ROUNDS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", type=Path, metavar="FILE", help="where to write the weights")
    parser.add_argument("--game", type=types.game, default="lines", help="lines, or coolline")
    count = types.count(SEED_COUNT - FIRST_SEED)
    parser.add_argument("--rounds", type=count, help=f"refits, for Lines (default: {_ROUNDS})")
    parser.add_argument(
        "--games", type=count, default=30, help="games a round (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", type=int, default=FIRST_SEED, help="the first game (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> None:
    if not FIRST_SEED <= arguments.seed < SEED_COUNT:
        raise UserError(
            f"give a seed from {FIRST_SEED} to {SEED_COUNT - 1}: lower ones are kept for scoring"
        )
    if arguments.game == "coolline" and arguments.rounds:
        raise UserError("Cool Line's weights are measured in one pass: leave out --rounds")
    _write(arguments.output, "", "a")  # find out now, not after a round
    if arguments.game == "coolline":
        from pocketlines_sim.coach.coolline_tuning import measure_outlook, weights_module

        outlook = measure_outlook(range(arguments.seed, arguments.seed + arguments.games))
        _write(arguments.output, weights_module(outlook), "w")
        print(f"Mean score {outlook[0]}")
        return
    tuner = Tuner(arguments.seed)
    rounds = arguments.rounds or _ROUNDS
    for number in range(1, rounds + 1):
        scores = tuner.round(arguments.games)
        _write(arguments.output, tuner.weights.module(), "w")
        print(f"Round {number} of {rounds}: mean score {mean(scores):.0f}", flush=True)


def _write(path: Path, text: str, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"can't write {path} ({error.strerror}): name another file") from error
