"""Let the handheld's hint play whole games, and print how it scores.

The games are those of consecutive seeds, so a run gives the same scores on any computer.
"""

import argparse
import json
import math
import statistics
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pocketlines import catalogue
from pocketlines.game import SEED_COUNT
from pocketlines_sim import arguments, outputs, records
from pocketlines_sim.coach import players
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.registry import kit_named
from pocketlines_sim.workers import spread

_MOST_JOBS = 256


@dataclass(frozen=True)
class Options:
    game: str
    games: int
    seed: int
    player: str
    records: Path | None
    json: bool
    jobs: int | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=arguments.game, metavar="GAME", help=" or ".join(catalogue.NAMES))
    add("--games", type=arguments.count(SEED_COUNT), default=10, metavar="N", help="default: 10")
    add("--seed", type=arguments.seed, default=0, metavar="S", help="the first game's (default: 0)")
    add(
        "--player",
        type=lambda text: text.strip().lower(),
        choices=players.PLAYERS,
        default="hint",
        help="the hint (the default), a follower of Cool Line's lesson, or a simple player",
    )
    add("--records", type=Path, metavar="DIR", help="write each game to DIR/<seed>.toml")
    add("--json", action="store_true", help="print one JSON object, with every score")
    add("--jobs", type=arguments.count(_MOST_JOBS), metavar="N", help="cores to use (default: all)")


def run(options: Options) -> None:
    kit = kit_named(options.game)
    seeds = range(options.seed, options.seed + options.games)
    if seeds.stop > SEED_COUNT:
        raise UserError(
            f"the last game's seed would be {seeds[-1]}, past {SEED_COUNT - 1}; "
            "lower --seed or --games"
        )
    if options.player == "lesson":
        kit.advised_move(kit.dealt(options.seed))  # which a game with no lesson refuses
    folder = options.records
    if folder:
        _prepare(folder, seeds)

    scores = []
    play = partial(players.play_seed, options.game, options.player)
    with closing(spread(play, seeds, options.jobs, "game")) as games:
        for seed, (score, moves) in zip(seeds, games, strict=True):
            scores.append(score)
            if folder:
                text = kit.record_text(kit.dealt(seed), moves)
                outputs.write(folder / f"{seed}.toml", text.encode(), records.KIND)
    _report(options, seeds, scores)


def _prepare(folder: Path, seeds: range) -> None:
    """Make the folder, and refuse before any game is played if a record can't go in it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"can't write {folder}: {error.strerror}; give --records a folder that can be written"
        ) from error
    for seed in seeds:
        outputs.check(folder / f"{seed}.toml", records.KIND)


def _report(options: Options, seeds: range, scores: list[int]) -> None:
    mean = statistics.fmean(scores)
    error = statistics.stdev(scores) / math.sqrt(len(scores)) if len(scores) > 1 else None
    if options.json:
        run_keys = {"game": options.game, "player": options.player, "seed": seeds[0]}
        print(json.dumps({**run_keys, "scores": scores, "mean": mean, "standard_error": error}))
        return
    title = f"{kit_named(options.game).title}, {options.player} player"
    if error is None:
        print(f"{title}, seed {seeds[0]}: {scores[0]}")
        return
    print(f"{title}, {len(scores)} games, seeds {seeds[0]} to {seeds[-1]}")
    print(f"mean    {mean:.1f} (standard error {error:.1f})")
    print(f"median  {statistics.median(scores):g}")
    for label, score in ("worst", min(scores)), ("best", max(scores)):
        print(f"{label:7} {score} (seed {seeds[scores.index(score)]})")
