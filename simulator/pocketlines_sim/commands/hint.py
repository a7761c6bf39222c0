"""Print the handheld's hint for a record's last position.

The move stands alone on the first line, written as in a record.
"""

import argparse

from pocketlines import catalogue
from pocketlines_sim import arguments as types
from pocketlines_sim import records
from pocketlines_sim.coach import players
from pocketlines_sim.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    types.add_record(parser)


def run(arguments: argparse.Namespace) -> None:
    game = records.read(arguments.record).end()
    if game.over:
        raise UserError(
            "this game is over, so there is no move to hint; "
            "remove its last move, or try `pocketlines review`"
        )
    move = players.hint_player(game)()
    print(catalogue.part(game.NAME, "notation").move_name(move))
