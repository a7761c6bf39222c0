"""List Cool Line's puzzles, or make them anew.

`pocketlines play --puzzle N` opens one. Only --json gives the solutions.
"""

import argparse
import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pocketlines.coolline.puzzles import PUZZLE_COUNT
from pocketlines_sim import arguments, outputs
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.coolline.puzzles import listing, making
from pocketlines_sim.workers import spread


@dataclass(frozen=True)
class Options:
    json: bool
    make: Path | None
    seed: int | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--json", action="store_true", help="give records, goals and solutions")
    either.add_argument(
        "--make",
        type=Path,
        metavar="FILE",
        help="search for puzzles, and write a new pocketlines/coolline/puzzle_data.py",
    )
    parser.add_argument(
        "--seed", type=arguments.seed, help="where --make starts (default: 0, for those shipped)"
    )


def run(options: Options) -> None:
    if options.make:
        _make(options.make, options.seed or 0)
    elif options.seed is not None:
        raise UserError("--seed is only for making puzzles; add --make FILE, or leave it out")
    elif options.json:
        print(json.dumps([listing.listed(index) for index in range(PUZZLE_COUNT)]))
    else:
        print(*listing.table(), sep="\n")


def _make(path: Path, seed: int) -> None:
    outputs.check(path, making.KIND)
    numbers = range(len(making.SECTIONS))
    sections = list(spread(partial(making.make_section, seed=seed), numbers, None, "chapter"))
    outputs.write(path, making.module_text(sections, seed).encode(), making.KIND)
