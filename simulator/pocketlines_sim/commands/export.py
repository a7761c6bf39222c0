"""Print the record of the saved game.

It reads the simulator's save, an image of a board's nvm, or the copy on a board's drive or SD card.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines import catalogue
from pocketlines_sim import arguments
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import save_file


@dataclass(frozen=True)
class Options:
    game: str
    save: Path | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = " or ".join(catalogue.NAMES)
    parser.add_argument("game", type=arguments.game, metavar="GAME", help=games)
    save_file.add_argument(parser)


def run(options: Options) -> None:
    from pocketlines_sim import saves
    from pocketlines_sim.player import saved_games

    path = options.save or save_file.default_path()
    match = saves.match_in(save_file.read(path), options.game)
    if not match:
        title = dict(catalogue.GAMES)[options.game]
        raise UserError(f"{path} holds no game of {title}; play one first")
    print(saved_games.record_text(match), end="")
