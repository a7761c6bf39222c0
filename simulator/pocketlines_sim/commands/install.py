"""Put the games on a CIRCUITPY drive.

Your own code.py is kept beside the new one, and `pocketlines uninstall` puts it back. Run this
again to upgrade, or to mend an install that was interrupted.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines import VERSION
from pocketlines_sim import arguments
from pocketlines_sim.build import contents
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.installer import find, identify, plan, steps


@dataclass(frozen=True)
class Options:
    drive: Path | None
    dry_run: bool
    board: str | Path | None
    panel: Panel | None
    source: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_drive(parser)
    arguments.add_build(parser)


def run(options: Options) -> None:
    drive = find.find_drive(options.drive)
    with steps.explaining_failures(drive):
        board = identify.boot_out(drive)
        target = identify.target_for(drive, board, options.board, options.panel)
        files = contents.files(target, source=options.source or not board.loads_our_bytecode)
        keep_library = any(plan.OLD_LIBRARY in code for _, code in target.own)
        changes = plan.install(drive, files, keep_library)
        taken = bool(changes) and steps.carry_out(drive, changes, options.dry_run)

    if not (options.source or board.loads_our_bytecode):
        print(f"CircuitPython {board.version} has an unknown bytecode format, so it gets source.")
    if not changes:
        print(f"Pocket Lines {VERSION} for {target} is already on {drive}.")
    elif taken:
        for change in changes:
            if isinstance(change, steps.Rename):
                print(f"Your {change.path} is now {change.new_path}.")
        print(f"Installed Pocket Lines {VERSION} for {target} on {drive}.")
        print("Eject the drive before you unplug or restart the board.")
