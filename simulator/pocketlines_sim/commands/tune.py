"""Tune the weights of a hint by self-play.

Writes a module that can replace pocketlines/GAME/weights.py. Lines goes on from the present weights
unless --fresh is given, writes the new ones after every round, and needs numpy. Cool Line's are
always measured afresh, in one pass.
"""

import argparse
import importlib
from dataclasses import dataclass
from pathlib import Path

from pocketlines.game import SEED_COUNT
from pocketlines_sim import arguments, outputs
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.kit import FIRST_TUNING_SEED, Tuning
from pocketlines_sim.games.registry import kit_named


@dataclass(frozen=True)
class Options:
    output: Path
    game: str
    rounds: int | None
    games: int
    seed: int
    fresh: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    count = arguments.count(SEED_COUNT - FIRST_TUNING_SEED)
    add("output", type=Path, metavar="FILE", help="where to write the weights")
    add("--game", type=arguments.game, default="lines", help="lines (the default), or coolline")
    add("--rounds", type=count, help="refits, for Lines (default: 8)")
    add("--games", type=count, default=30, help="games a round (default: %(default)s)")
    add("--seed", type=int, default=FIRST_TUNING_SEED, help="the first game (default: %(default)s)")
    add("--fresh", action="store_true", help="learn from nothing: start with every weight at 0")


def run(options: Options) -> None:
    if not FIRST_TUNING_SEED <= options.seed < SEED_COUNT:
        raise UserError(
            f"seeds below {FIRST_TUNING_SEED} are kept for scoring; "
            f"give one from {FIRST_TUNING_SEED} to {SEED_COUNT - 1}"
        )
    tuning = Tuning(options.seed, options.games, options.rounds, options.fresh)
    kit = kit_named(options.game)
    rounds = kit.tune(tuning)
    docstring = importlib.import_module(f"pocketlines.{kit.name}.weights").__doc__
    kind = outputs.Kind.starting(f"a file of weights for {kit.title}", f'"""{docstring}'.encode())
    outputs.check(options.output, kind)
    for tuned in rounds:
        outputs.write(options.output, tuned.module.encode(), kind)
        print(tuned.news, flush=True)
