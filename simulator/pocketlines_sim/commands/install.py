"""Put the games on a CIRCUITPY drive.

Your own code.py is kept beside the new one, and `pocketlines uninstall` puts it back. Run this
again to upgrade, or to finish an install that was interrupted.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

from pocketlines import VERSION
from pocketlines_sim import arguments
from pocketlines_sim.build import contents, drive_file
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.errors import warn
from pocketlines_sim.installer import find, firmware, identify, plan, save_file, settings, steps


@dataclass(frozen=True)
class Options:
    drive: Path | None
    dry_run: bool
    board: str | Path | None
    panel: Panel | None
    source: bool
    mend: bool


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_drive(parser)
    arguments.add_build(parser)
    parser.add_argument(
        "--mend",
        action="store_true",
        help=f"write {drive_file.NAME} afresh, in one piece, keeping what it holds",
    )


def run(options: Options) -> None:
    drive = find.find_drive(options.drive)
    with steps.explaining_failures(drive):
        board = firmware.boot_out(drive)
        target = identify.target_for(drive, board, options.board, options.panel)
        warnings = firmware.check(board, target.board_file) + settings.check(drive, target)
        files = contents.files(target, source=options.source or not board.loads_our_bytecode)
        changes = plan.install(drive, files)
        saving = save_file.install(drive, drive_file.blank(target), options.mend)
        if saving and (short := steps.bytes_short(drive, saving + changes)):
            saving = []
            warnings.append(
                f"{drive} has no room for {drive_file.NAME}, without which a power cut can lose "
                f"the save; free {short:,} bytes, empty its trash and run the command again"
            )
        changes = saving + changes
        steps.check(drive, changes)
        if not options.dry_run:
            steps.take(drive, changes)

    for warning in warnings:
        warn(warning)
    if not (options.source or board.loads_our_bytecode):
        print(f"CircuitPython {board.version} has an unknown bytecode format, so it gets source.")
    if not changes:
        print(f"Pocket Lines {VERSION} for {target} is already on {drive}.")
    elif options.dry_run:
        print(*changes, sep="\n")
    else:
        for move in steps.renames(changes):
            print(f"Your {move.path} is now {move.new_path}.")
        print(f"Installed Pocket Lines {VERSION} for {target} on {drive}.")
        if target.board_file == "m5stack_cardputer":
            print("A Cardputer ADV runs the same CircuitPython, but it gives the games no keys.")
        print("Eject the drive before you unplug or restart the board.")
        if saving:
            print("Then restart it once, so that it starts to keep a second copy of its save.")
