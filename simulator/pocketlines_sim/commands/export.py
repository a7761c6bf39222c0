"""Print the record of the saved game.

It reads the simulator's save, or the copy that a PyGamer keeps on its SD card.
"""

import argparse
from pathlib import Path

from pocketlines import catalogue
from pocketlines_sim import arguments as types
from pocketlines_sim.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=types.game, metavar="GAME", help=" or ".join(catalogue.NAMES))
    parser.add_argument(
        "--save",
        type=Path,
        metavar="FILE",
        help="a save file, or an SD card's folder (default: the simulator's save)",
    )


def run(arguments: argparse.Namespace) -> None:
    from pocketlines_sim.player import save_file, saved_games

    path = arguments.save or save_file.default_path()
    match = saved_games.saved_match(save_file.read(path), arguments.game)
    if not match:
        title = dict(catalogue.GAMES)[arguments.game]
        raise UserError(f"{path} holds no game of {title}; play one first")
    print(saved_games.record_text(match), end="")
