"""Play a Cool Line record to its end with the best moves found.

Prints the record, with its own moves kept, and the final score in a comment.
"""

import argparse

from pocketlines.coolline.rules import Rules
from pocketlines.record import record_lines
from pocketlines_sim import arguments as types
from pocketlines_sim import records
from pocketlines_sim.coach.solver import solve
from pocketlines_sim.errors import UserError

_MOST_EFFORT = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    types.add_record(parser)
    parser.add_argument(
        "--effort",
        type=types.count(_MOST_EFFORT),
        default=1,
        metavar="N",
        help=f"search N times as widely, for up to N times as long (1 to {_MOST_EFFORT})",
    )


def run(arguments: argparse.Namespace) -> None:
    record = records.read(arguments.record)
    game = record.end()
    if not isinstance(game, Rules):
        raise UserError(
            "only Cool Line can be solved, as it leaves nothing to chance; "
            "for this game try `pocketlines hint`"
        )
    solved = records.Record(record.start, record.moves + solve(game, arguments.effort))
    for line in record_lines(solved.start, solved.moves):
        print(line)
    print(f"# final score {solved.end().score}")
