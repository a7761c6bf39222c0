"""Take the games off a CIRCUITPY drive, and put your own code.py back.

Saved games and scores stay in the board's save memory.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments
from pocketlines_sim.build.packages import CODE
from pocketlines_sim.installer import find, plan, steps


@dataclass(frozen=True)
class Options:
    drive: Path | None
    dry_run: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_drive(parser)


def run(options: Options) -> None:
    drive = find.find_drive(options.drive)
    with steps.explaining_failures(drive):
        changes = plan.uninstall(drive)
        if not changes:
            print(f"Pocket Lines is not on {drive}.")
            return
        if not steps.carry_out(drive, changes, options.dry_run):
            return
        left = plan.backups(drive, CODE)

    print(f"Removed Pocket Lines from {drive}.")
    for change in changes:
        if isinstance(change, steps.Rename):
            print(f"Your {change.new_path} is back.")
    for backup in left.values():
        print(f"An earlier {CODE} of yours is in {backup}.")
