"""Put the games on a CIRCUITPY drive.

Your own code.py is kept beside the new one, and `pocketlines uninstall` puts it back. Run this
again to upgrade, or to mend an install that was interrupted.
"""

import argparse

from pocketlines import VERSION
from pocketlines_sim import arguments as types
from pocketlines_sim.installer import find, plan, steps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    types.add_drive(parser)
    parser.add_argument(
        "--board", type=types.board, metavar="ID", help="default: what boot_out.txt says"
    )


def run(arguments: argparse.Namespace) -> None:
    drive = find.find_drive(arguments.drive)
    with steps.explaining_failures(drive):
        board_id = find.identify(drive, arguments.board)
        changes = plan.install(drive, board_id)
        if not changes:
            print(f"Pocket Lines {VERSION} for {board_id} is already on {drive}.")
            return
        if not steps.carry_out(drive, changes, arguments.dry_run):
            return

    for change in changes:
        if isinstance(change, steps.Rename):
            print(f"Your {change.path} is now {change.new_path}.")
    print(f"Installed Pocket Lines {VERSION} for {board_id} on {drive}.")
    print("Eject the drive before you unplug or reset the board.")
