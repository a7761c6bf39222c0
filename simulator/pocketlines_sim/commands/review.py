"""Mark the moves of a record that cost the most, and say why.

Each mark shows the board with the move played and a better one. In Cool Line it comes with a line
of play that really scores more. In Lines it is judged on what the player could see at the time.
"""

import argparse
import json
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records
from pocketlines_sim.coach.review import as_data, as_text


@dataclass(frozen=True)
class Options:
    record: Path
    json: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_record(parser)
    parser.add_argument("--json", action="store_true", help="print the same as one JSON object")


def run(options: Options) -> None:
    record = records.read(options.record)
    review = record.kit.review(record.start, record.moves)
    if options.json:
        print(json.dumps(as_data(record, review)))
    else:
        print(*as_text(record, review), sep="\n")
