"""Play in a window, on an emulated handheld.

The window shows its keys. With --headless there is no window, and --keys does the playing.
"""

import argparse
import random
from dataclasses import dataclass
from pathlib import Path

from pocketlines import catalogue
from pocketlines.coolline.puzzles import PUZZLE_COUNT
from pocketlines.game import SEED_COUNT
from pocketlines.match import Match
from pocketlines_sim import arguments as types
from pocketlines_sim import outputs, records
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.errors import UserError
from pocketlines_sim.player import saved_games

_LARGEST_SCALE = 16
_PUZZLES_GAME = "coolline"


@dataclass(frozen=True)
class Options:
    record: Path | None
    board: str | None
    panel: Panel | None
    game: str | None
    puzzle: int | None
    seed: int | None
    save: Path | None
    scale: int | None
    headless: bool
    keys: str
    screenshot: Path | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    games = " or ".join(catalogue.NAMES)
    add("record", nargs="?", type=Path, metavar="RECORD", help="open this at its last position")
    add(
        "--board",
        type=types.board,
        metavar="ID",
        help="one that `pocketlines boards` lists (default: pygamer)",
    )
    add(
        "--panel",
        type=types.panel,
        metavar="WxH[,mono]",
        help="without --board, the generic board with a display of that size",
    )
    add("--game", type=types.game, help=f"start a new game of {games}, past the menus")
    add(
        "--puzzle",
        type=types.count(PUZZLE_COUNT, "puzzle"),
        metavar="N",
        help="open one that `pocketlines puzzles` lists",
    )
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
        "KEY:MS holds a key, wait:MS waits, and touch:X,Y taps a pixel",
    )
    add("--screenshot", type=Path, metavar="OUT.png", help="the panel, once it has settled")


def run(options: Options) -> None:
    from pocketlines_sim import device
    from pocketlines_sim.emulator import fitting
    from pocketlines_sim.player import headless, save_file, signals
    from pocketlines_sim.player.session import Session

    # All that can be refused is refused before the save is touched.
    model = fitting.fit(options.board, options.panel).model
    if not options.headless and (options.keys or options.screenshot):
        raise UserError("--keys and --screenshot are for play with no window; add --headless")
    if options.screenshot:
        outputs.check(options.screenshot, outputs.PNG)
    device.parse_keys(options.keys, model)
    match = _opening(options)
    seed = options.seed + 1 if match and options.seed is not None else options.seed

    def begin(path: Path | None, render: bool) -> Session:
        file = save_file.SaveFile(path) if path else None
        session = Session(
            options.board, panel=options.panel, file=file, match=match, seed=seed, render=render
        )
        if options.puzzle:
            session.open_puzzle(_PUZZLES_GAME, options.puzzle - 1)
        return session

    if options.headless:
        with (
            signals.awaited() as end,
            begin(options.save, render=bool(options.screenshot)) as session,
        ):
            headless.play(session, options.keys, options.screenshot, end)
        return

    from pocketlines_sim.player.window import display, loop

    with (
        signals.awaited() as end,
        display.opened(model, options.scale) as window,
        begin(options.save or save_file.default_path(), render=True) as session,
    ):
        loop.Loop(session, window).run(end)


def _opening(options: Options) -> Match | None:
    if options.puzzle:
        if options.record:
            raise UserError(f"only one can be opened; leave out --puzzle, or {options.record}")
        if options.game not in (None, _PUZZLES_GAME):
            raise UserError(f"the puzzles are {_PUZZLES_GAME}'s; leave out --game")
        return None
    if options.record:
        match = records.read(options.record).match()
        if options.game not in (None, match.game.NAME):
            raise UserError(f"{options.record} is a game of {match.game.NAME}; leave out --game")
        if options.seed not in (None, match.game.seed):
            raise UserError(f"{options.record} has a seed of its own; leave out --seed")
        return match
    if options.game:
        seed = random.randrange(SEED_COUNT) if options.seed is None else options.seed
        return saved_games.new_match(options.game, seed)
    return None
