"""Print the handheld's hint for a record's last position.

The move stands alone on the first line, written as in a record.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records
from pocketlines_sim.coach import players
from pocketlines_sim.errors import UserError


@dataclass(frozen=True)
class Options:
    record: Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_record(parser)


def run(options: Options) -> None:
    record = records.read(options.record)
    game = record.end()
    if game.over:
        raise UserError(
            "this game is over, so there is no move to hint; "
            "remove its last move, or try `pocketlines review`"
        )
    move = players.hint_player(game)()
    print(record.kit.notation.move_name(move))
