"""Play a record through the rules and print it.

Shows the start, what each move did, and the last position.
"""

import argparse
import json
from collections.abc import Iterator

from pocketlines import catalogue
from pocketlines_sim import arguments as types
from pocketlines_sim import records
from pocketlines_sim.records import report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    types.add_record(parser)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--boards", action="store_true", help="draw the board after every move")
    form.add_argument(
        "--json", action="store_true", help="a JSON object a line: the start, then each move"
    )


def run(arguments: argparse.Namespace) -> None:
    record = records.read(arguments.record)
    if arguments.json:
        lines: Iterator[str] = map(json.dumps, _states(record))
    else:
        lines = _story(record, arguments.boards)
    for line in lines:
        print(line)


def _states(record: records.Record) -> Iterator[report.State]:
    game = record.beginning()
    yield report.state(game, None)
    for move in record.moves:
        game.apply(move)
        yield report.state(game, move)


def _story(record: records.Record, every_board: bool) -> Iterator[str]:
    name = record.start.NAME
    yield f"{dict(catalogue.GAMES)[name]}, seed {record.start.seed}"
    for number, state in enumerate(_states(record)):
        if number:
            points = f"+{state['points']}" if state["points"] else ""
            sums = f"{number:4}. {state['move']} {points:>6} {state['score']:6}"
            yield f"{sums}  {report.happenings(name, state)}"
        if every_board or number in (0, len(record.moves)):
            yield from ("", *report.diagram(name, state), "")
    moves = f"{number} move{'' if number == 1 else 's'}"
    yield f"Score {state['score']} after {moves}: {'game over' if state['over'] else 'unfinished'}."
