"""Take the games off a CIRCUITPY drive, and put your own code.py back.

Saved games and scores stay on the board.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import arguments, fat
from pocketlines_sim.build import drive_file
from pocketlines_sim.build.packages import CODE
from pocketlines_sim.installer import find, plan, save_file, steps


@dataclass(frozen=True)
class Options:
    drive: Path | None
    dry_run: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_drive(parser)


def run(options: Options) -> None:
    drive = find.find_drive(options.drive)
    with steps.explaining_failures(drive):
        changes = plan.uninstall(drive) + save_file.uninstall(drive)
        steps.check(drive, changes)
        if not options.dry_run:
            steps.take(drive, changes)
        left = plan.owners_backups(drive, CODE)
        has_save = fat.locate(drive, drive_file.NAME).exists()

    if not changes:
        print(f"Pocket Lines is not on {drive}.")
    elif options.dry_run:
        print(*changes, sep="\n")
    else:
        print(f"Removed Pocket Lines from {drive}.")
        for move in steps.renames(changes):
            if move.new_path in plan.PROGRAMS:
                print(f"Your {move.new_path} is back.")
            else:
                print(f"Your {move.path} is now {move.new_path}.")
        for backup in left:
            print(f"An earlier {CODE} of yours is in {backup}.")
        if has_save:
            print(f"{drive_file.NAME} stays, with your saved games and scores.")
