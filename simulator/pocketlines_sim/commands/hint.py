"""Print the handheld's hint for a record's last position.

The move stands alone on the first line, written as in a record. In Cool Line its plan follows.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records
from pocketlines_sim.errors import UserError
from pocketlines_sim.games.playing import think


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
    hint = record.kit.new_hint(game)
    move = think(hint)
    print(record.kit.notation.move_name(move), *record.kit.plan(hint), sep="\n")
