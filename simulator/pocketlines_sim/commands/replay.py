"""Play a record through the rules and print it.

Shows the start, what each move did, and the last position. --gif draws the game instead, with
the real firmware on an emulated handheld.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records
from pocketlines_sim.errors import UserError
from pocketlines_sim.records import report


@dataclass(frozen=True)
class Options:
    record: Path
    boards: bool
    json: bool
    gif: Path | None
    board: str | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_record(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--boards", action="store_true", help="draw the board after every move")
    form.add_argument(
        "--json", action="store_true", help="a JSON object a line: the start, then each move"
    )
    form.add_argument(
        "--gif", type=Path, metavar="OUT.gif", help="write the game as a handheld shows it"
    )
    parser.add_argument(
        "--board", type=arguments.board, metavar="ID", help="the GIF's handheld (default: pygamer)"
    )


def run(options: Options) -> None:
    if options.board and not options.gif:
        raise UserError(
            "--board chooses the handheld in a GIF; add --gif OUT.gif, or use --boards for text"
        )
    record = records.read(options.record)
    if options.gif:
        from pocketlines_sim.player.film import write_gif

        write_gif(record, options.gif, options.board or "pygamer")
    elif options.json:
        for state in report.states(record):
            print(json.dumps(state))
    else:
        for line in report.story(record, options.boards):
            print(line)
