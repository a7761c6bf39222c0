"""Learning from a drive which board it belongs to, and so what to build for it."""

import dataclasses
import re
from pathlib import Path

from pocketlines_sim import fat
from pocketlines_sim.build import board_files, target
from pocketlines_sim.build.packages import is_in_our_folders
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.build.target import Target
from pocketlines_sim.errors import UserError
from pocketlines_sim.installer import firmware, settings
from pocketlines_sim.installer.find import BOOT_OUT
from pocketlines_sim.installer.firmware import BootOut

_SAMD21_ID = re.compile(r"_m0(_|$)|^sensebox_mcu$")


def target_for(
    drive: Path, board: BootOut, named: str | Path | None, panel: Panel | None
) -> Target:
    """What to install, given `--board` and `--panel`."""
    board_id = board.board_id
    is_listed = board_id in board_files.sizes()
    is_unknown = bool(board_id) and not (is_listed or panel or isinstance(named, Path))
    if not is_listed and (board.has_small_chip or (is_unknown and _SAMD21_ID.search(board_id))):
        raise UserError(
            f"{board_id or 'this board'} can't run the games, for lack of RAM, "
            "even with --panel or --board FILE.py; `pocketlines boards` lists those that can"
        )
    as_before = _as_before(drive, board_id) if board_id and not (named or panel) else None
    if is_unknown and not as_before:
        raise UserError(
            f"there is no board file for {board_id}, so it can't run the games as it is; "
            "if it has a display, add --panel WxH with its size, "
            "or else write a board file (docs/adding-a-board.md) and add --board FILE.py"
        )
    if as_before:
        return as_before
    if not (board_id or named or panel):
        firmware.check(board, "")  # an old CircuitPython names none
        raise UserError(
            f"{drive} has no {BOOT_OUT} that names its board; if it is the CIRCUITPY drive, "
            "restart the board, or name it with --board"
        )
    if isinstance(named, Path):
        _refuse_a_file_in_our_folders(drive, named)
    elif named and board_id not in ("", named):
        raise UserError(
            f"{drive} is a {board_id}, not a {named}; leave out --board, or name another drive"
        )
    elif not panel:
        named = named or board_id
        hat_panel = board_files.facts(named).hat_panel
        panel = hat_panel if hat_panel and settings.wears_hat(drive) else None
    return target.choose(named, panel, board_id)


def _as_before(drive: Path, board_id: str) -> Target | None:
    """What the last install was for: an owner's board file, or a board that we don't list."""
    try:
        last = target.recorded(fat.read(drive, target.RECORD) or b"")
    except (ValueError, TypeError, UserError):
        return None
    listed = board_files.sizes()
    superseded = last.board_file in listed or (board_id in listed and not last.own)
    if superseded or last.board_id not in ("", board_id):
        return None
    return dataclasses.replace(last, board_id=board_id)


def _refuse_a_file_in_our_folders(drive: Path, file: Path) -> None:
    top, place = (Path(str(path.resolve()).lower()) for path in (drive, file))
    if place.is_relative_to(top) and is_in_our_folders(place.relative_to(top).as_posix()):
        raise UserError(f"{file} is in a folder that an install rewrites; move it to your computer")
