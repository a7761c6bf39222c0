"""Play a record through the rules and print it.

Shows the start, what each move did, and the last position.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records
from pocketlines_sim.records import report


@dataclass(frozen=True)
class Options:
    record: Path
    boards: bool
    json: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_record(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--boards", action="store_true", help="draw the board after every move")
    form.add_argument(
        "--json", action="store_true", help="a JSON object a line: the start, then each move"
    )


def run(options: Options) -> None:
    record = records.read(options.record)
    if options.json:
        for state in report.states(record):
            print(json.dumps(state))
    else:
        for line in report.story(record, options.boards):
            print(line)
