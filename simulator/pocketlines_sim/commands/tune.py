"""Tune the weights of a hint by self-play.

Writes a module that can replace pocketlines/GAME/weights.py. Lines starts from the present weights,
and writes the new ones after every round. Cool Line's are measured afresh, in ten fixed rounds.
"""

import argparse
from pathlib import Path
from statistics import mean

from pocketlines.game import SEED_COUNT
from pocketlines_sim import arguments as types
from pocketlines_sim.coach.tuning import FIRST_SEED, Tuner
from pocketlines_sim.errors import UserError
from pocketlines_sim.records.fields import quoted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", type=Path, metavar="FILE", help="where to write the weights")
    parser.add_argument("--game", type=types.game, default="lines", help="lines, or coolline")
    parser.add_argument("--rounds", type=_count, default=8, help="refits (default: %(default)s)")
    parser.add_argument(
        "--games", type=_count, default=30, help="games a round (default: %(default)s)"
    )
    parser.add_argument(
        "--seed", type=int, default=FIRST_SEED, help="the first game (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> None:
    if not FIRST_SEED <= arguments.seed < SEED_COUNT:
        raise UserError(
            f"give a seed from {FIRST_SEED} to {SEED_COUNT - 1}: lower ones are kept for scoring"
        )
    _write(arguments.output, "", "a")  # find out now, not after a round
    if arguments.game == "coolline":
        from pocketlines_sim.coach.coolline_tuning import measure_outlook, weights_module

        outlook = measure_outlook(range(arguments.seed, arguments.seed + arguments.games))
        _write(arguments.output, weights_module(outlook), "w")
        print(f"Mean score {outlook[0]}")
        return
    tuner = Tuner(arguments.seed)
    for number in range(1, arguments.rounds + 1):
        scores = tuner.round(arguments.games)
        _write(arguments.output, tuner.weights.module(), "w")
        print(f"Round {number} of {arguments.rounds}: mean score {mean(scores):.0f}", flush=True)


def _write(path: Path, text: str, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UserError(f"can't write {path} ({error.strerror}): name another file") from error


def _count(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a count: give a number from 1 up")
    return int(text)
