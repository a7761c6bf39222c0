"""Learning from a drive which board it belongs to, and so what to build for it."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim.build import board_files, bytecode, installed, target
from pocketlines_sim.build.packages import is_in_our_folders
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.build.target import Target
from pocketlines_sim.errors import UserError
from pocketlines_sim.installer.find import BOOT_OUT

OLDEST_FIRMWARE = 9

_VERSION = re.compile(r"CircuitPython v?((\d+)\.\S+)")
_BOARD_ID = re.compile(r"^Board ID: *(\S+)", re.MULTILINE)
# Chips with 128 KB of RAM or less, as the end of boot_out.txt's first line names them.
_SMALL_CHIP = re.compile(r" with (samd21|nrf52833|stm32f4[01]1|stm32f446|stm32l433|imxrt101)", re.I)
_SAMD21_ID = re.compile(r"_m0(_|$)")


@dataclass(frozen=True)
class Board:
    """What boot_out.txt says. What it doesn't say is empty."""

    board_id: str
    version: str
    major_version: int | None
    is_too_small: bool

    @property
    def loads_our_bytecode(self) -> bool:
        return self.major_version in (None, *bytecode.FIRMWARES)


def board_of(drive: Path) -> Board:
    boot_out = drive / BOOT_OUT
    text = boot_out.read_text("utf-8-sig", errors="replace") if boot_out.exists() else ""
    version, stated = _VERSION.search(text), _BOARD_ID.search(text)
    board_id = stated[1] if stated else ""
    return Board(
        board_id,
        version[1] if version else "",
        int(version[2]) if version else None,
        bool(_SMALL_CHIP.search(text.partition("\n")[0]) or _SAMD21_ID.search(board_id)),
    )


def target_for(drive: Path, board: Board, named: str | Path | None, panel: Panel | None) -> Target:
    """What to install, given `--board` and `--panel`. What no upgrade could mend is told first."""
    board_id = board.board_id
    if board.is_too_small:
        raise UserError(
            f"{board_id or 'this board'} can't run the games, for lack of RAM; "
            "`pocketlines boards` lists those that can"
        )
    if board_id and board_id not in board_files.sizes() and not (panel or isinstance(named, Path)):
        raise UserError(
            f"there is no board file for {board_id}, so it can't run the games as it is; "
            "if it has a display, add --panel WxH with its size, "
            "or else write a board file (docs/adding-a-board.md) and add --board FILE.py"
        )
    if board.major_version is not None and board.major_version < OLDEST_FIRMWARE:
        raise UserError(
            f"the board runs CircuitPython {board.version}, which is too old; "
            f"put version {OLDEST_FIRMWARE} or later on it, from circuitpython.org/downloads"
        )
    if not (board_id or named or panel):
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
        panel = hat_panel if hat_panel and installed.has_hat(_settings(drive)) else None
    return target.choose(named, panel, board_id)


def _refuse_a_file_in_our_folders(drive: Path, file: Path) -> None:
    drive, place = drive.resolve(), file.resolve()
    if place.is_relative_to(drive) and is_in_our_folders(place.relative_to(drive).as_posix()):
        raise UserError(f"{file} is in a folder that an install rewrites; move it to your computer")


def _settings(drive: Path) -> dict[str, object]:
    file = drive / "settings.toml"
    try:
        return tomllib.loads(file.read_text("utf-8-sig", "replace")) if file.exists() else {}
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{file} is not TOML: {error}; mend it, with text in quotes") from error
