"""Take the games off a CIRCUITPY drive, and put your own code.py back.

Saved games and scores stay in the board's save memory.
"""

import argparse

from pocketlines_sim import arguments as types
from pocketlines_sim.build.contents import CODE
from pocketlines_sim.installer import find, plan, steps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    types.add_drive(parser)


def run(arguments: argparse.Namespace) -> None:
    drive = find.find_drive(arguments.drive)
    with steps.explaining_failures(drive):
        changes = plan.uninstall(drive)
        if not changes:
            print(f"Pocket Lines is not on {drive}.")
            return
        if not steps.carry_out(drive, changes, arguments.dry_run):
            return
        left = plan.backups(drive, CODE)

    print(f"Removed Pocket Lines from {drive}.")
    for change in changes:
        if isinstance(change, steps.Rename):
            print(f"Your {change.new_path} is back.")
    for backup in left.values():
        print(f"An earlier {CODE} of yours is in {backup}.")
