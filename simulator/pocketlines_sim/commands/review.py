"""List a record's moves where the hint would have done much better.

Each is judged on what the player could know at the time, never on where balls then dropped.
"""

import argparse

from pocketlines import catalogue
from pocketlines_sim import arguments as types
from pocketlines_sim import records

_MOST_MARKS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    types.add_record(parser)


def run(arguments: argparse.Namespace) -> None:
    from pocketlines_sim.coach.review import misses

    record = records.read(arguments.record)
    name = catalogue.part(record.start.NAME, "notation").move_name
    found = misses(record)
    moves = f"{len(record.moves)} move{'' if len(record.moves) == 1 else 's'}"
    if not found:
        print(f"The hint finds nothing much better in {moves}.")
        return
    print("Move  Played  Hint")
    for miss in found:
        marks = "?" * min(int(miss.regret), _MOST_MARKS)
        print(f"{miss.number:4}  {name(miss.played):6}  {name(miss.hinted):6}  {marks}")
    print(f"The hint does much better on {len(found)} of {moves}. More ? marks a worse miss.")
