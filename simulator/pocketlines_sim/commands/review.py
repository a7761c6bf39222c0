"""List a record's moves where the hint would have done much better.

Each is judged on what the player could know at the time, never on where balls then dropped.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, records

_MOST_MARKS = 3


@dataclass(frozen=True)
class Options:
    record: Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_record(parser)


def run(options: Options) -> None:
    from pocketlines_sim.coach.review import misses

    record = records.read(options.record)
    name = record.kit.notation.move_name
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
