"""Let the handheld's hint play whole games, and print how it scores.

The games are those of consecutive seeds, so a run gives the same scores on any computer.
"""

import argparse
import json
import math
import statistics
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from pocketlines import catalogue
from pocketlines.game import SEED_COUNT
from pocketlines.record import record_lines
from pocketlines_sim import arguments as types
from pocketlines_sim.coach import players
from pocketlines_sim.errors import UserError

_MOST_JOBS = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=types.game, metavar="GAME", help=" or ".join(catalogue.NAMES))
    add("--games", type=types.count(SEED_COUNT), default=10, metavar="N", help="default: 10")
    add("--seed", type=types.seed, default=0, metavar="S", help="the first game's (default: 0)")
    add(
        "--player",
        type=lambda text: text.strip().lower(),
        choices=players.PLAYERS,
        default="hint",
        help="the hint (the default), or a simple player to compare it with",
    )
    add("--records", type=Path, metavar="DIR", help="write each game to DIR/<seed>.toml")
    add("--json", action="store_true", help="print one JSON object, with every score")
    add("--jobs", type=types.count(_MOST_JOBS), metavar="N", help="cores to use (default: all)")


def run(arguments: argparse.Namespace) -> None:
    from pocketlines_sim.coach.workers import spread

    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if seeds.stop > SEED_COUNT:
        raise UserError(
            f"the last game's seed would be {seeds[-1]}, past {SEED_COUNT - 1}; "
            "lower --seed or --games"
        )
    folder = arguments.records
    if folder:
        with _writing(folder):
            folder.mkdir(parents=True, exist_ok=True)

    scores = []
    play = partial(players.play_seed, arguments.game, arguments.player)
    with closing(spread(play, seeds, arguments.jobs, "game")) as games:
        for seed, (score, moves) in zip(seeds, games, strict=True):
            scores.append(score)
            if folder:
                lines = record_lines(players.dealt(arguments.game, seed), moves)
                path = folder / f"{seed}.toml"
                with _writing(path):
                    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    _report(arguments, seeds, scores)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"can't write {path}: {error.strerror}; give --records a folder that can be written"
        ) from error


def _report(arguments: argparse.Namespace, seeds: range, scores: list[int]) -> None:
    mean = statistics.fmean(scores)
    error = statistics.stdev(scores) / math.sqrt(len(scores)) if len(scores) > 1 else None
    if arguments.json:
        run_keys = {"game": arguments.game, "player": arguments.player, "seed": seeds[0]}
        print(json.dumps({**run_keys, "scores": scores, "mean": mean, "standard_error": error}))
        return
    title = f"{dict(catalogue.GAMES)[arguments.game]}, {arguments.player} player"
    if error is None:
        print(f"{title}, seed {seeds[0]}: {scores[0]}")
        return
    print(f"{title}, {len(scores)} games, seeds {seeds[0]} to {seeds[-1]}")
    print(f"mean    {mean:.1f} (standard error {error:.1f})")
    print(f"median  {statistics.median(scores):g}")
    for label, score in ("worst", min(scores)), ("best", max(scores)):
        print(f"{label:7} {score} (seed {seeds[scores.index(score)]})")
