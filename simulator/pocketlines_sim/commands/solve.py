"""Play a Cool Line record to its end with the best moves found.

Prints the record, with its own moves kept, and the final score in a comment.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records

_MOST_EFFORT = 100


@dataclass(frozen=True)
class Options:
    record: Path
    effort: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_record(parser)
    parser.add_argument(
        "--effort",
        type=arguments.count(_MOST_EFFORT),
        default=1,
        metavar="N",
        help=f"search N times as widely, for up to N times as long (1 to {_MOST_EFFORT})",
    )


def run(options: Options) -> None:
    record = records.read(options.record)
    best = record.kit.solve(record.end(), options.effort)
    solved = records.Record(record.start, record.moves + best)
    print(f"{solved.text()}# final score {solved.end().score}")
