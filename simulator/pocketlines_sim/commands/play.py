"""Play in a window, on an emulated handheld.

The window shows its keys. With --headless there is no window, and --keys does the playing.
"""

import argparse
import random
from pathlib import Path

from pocketlines import catalogue
from pocketlines.game import SEED_COUNT
from pocketlines.match import Match
from pocketlines_sim import arguments as types
from pocketlines_sim import records
from pocketlines_sim.build.contents import BOARDS
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import saved_games

_LARGEST_SCALE = 16


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = " or ".join(catalogue.NAMES)
    add("record", nargs="?", type=Path, metavar="RECORD", help="open this at its last position")
    add(
        "--board",
        type=types.board,
        default="pygamer",
        metavar="ID",
        help=f"{', '.join(BOARDS)} (default: %(default)s)",
    )
    add("--game", type=types.game, help=f"start a new game of {games}, past the menus")
    add("--seed", type=types.seed, metavar="N", help="the new game's number (default: a fresh one)")
    add(
        "--save",
        type=Path,
        metavar="FILE",
        help="the board's save memory (default: in your data folder, or none if headless)",
    )
    add("--scale", type=types.count(_LARGEST_SCALE), metavar="N", help="the panel's enlargement")
    add = parser.add_argument_group("with no window").add_argument
    add("--headless", action="store_true", help="run on a virtual clock, then exit")
    add(
        "--keys",
        default="",
        help='such as "right a wait:500 b:900": any of up down left right a b start select; '
        "KEY:MS holds a key, and wait:MS waits",
    )
    add("--screenshot", type=Path, metavar="OUT.png", help="the panel, once it has settled")


def run(arguments: argparse.Namespace) -> None:
    from pocketlines_sim import device
    from pocketlines_sim.emulator.models import MODELS
    from pocketlines_sim.player import headless, save_file
    from pocketlines_sim.player.session import Session

    # All that can be refused is refused before the save is touched.
    model = MODELS.get(arguments.board)
    if not model:
        raise UserError(f"{arguments.board} is not emulated; see docs/adding-a-board.md")
    if not arguments.headless and (arguments.keys or arguments.screenshot):
        raise UserError("--keys and --screenshot are for play with no window; add --headless")
    device.parse_keys(arguments.keys, model)
    match = _opening(arguments)
    seed = arguments.seed + 1 if match and arguments.seed is not None else arguments.seed

    def begin(path: Path | None, render: bool) -> Session:
        file = save_file.SaveFile(path) if path else None
        return Session(arguments.board, file=file, match=match, seed=seed, render=render)

    if arguments.headless:
        with begin(arguments.save, render=bool(arguments.screenshot)) as session:
            headless.play(session, arguments.keys, arguments.screenshot)
        return

    from pocketlines_sim.player.window import display, loop

    with (
        display.opened(model, arguments.scale) as window,
        begin(arguments.save or save_file.default_path(), render=True) as session,
    ):
        loop.Loop(session, window).run()


def _opening(arguments: argparse.Namespace) -> Match | None:
    if arguments.record:
        match = records.read(arguments.record).match()
        if arguments.game not in (None, match.game.NAME):
            raise UserError(f"{arguments.record} is a game of {match.game.NAME}; leave out --game")
        if arguments.seed not in (None, match.game.seed):
            raise UserError(f"{arguments.record} has a seed of its own; leave out --seed")
        return match
    if arguments.game:
        seed = random.randrange(SEED_COUNT) if arguments.seed is None else arguments.seed
        return saved_games.new_match(arguments.game, seed)
    return None
