"""Learning from a drive which board it belongs to, and so what to build for it."""

import dataclasses
import re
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
_HAT = re.compile(rf'^[ \t]*{installed.HAT_SETTING}[ \t]*=[ \t]*"?([^"#\n]*)', re.MULTILINE)


@dataclass(frozen=True)
class BootOut:
    """What boot_out.txt says. What it doesn't say is empty."""

    board_id: str
    version: str
    major_version: int | None
    has_small_chip: bool

    @property
    def loads_our_bytecode(self) -> bool:
        return self.major_version in (None, *bytecode.FIRMWARES)


def boot_out(drive: Path) -> BootOut:
    text = _text(drive / BOOT_OUT)
    version, stated = _VERSION.search(text), _BOARD_ID.search(text)
    return BootOut(
        stated[1] if stated else "",
        version[1] if version else "",
        int(version[2]) if version else None,
        bool(_SMALL_CHIP.search(text.partition("\n")[0])),
    )


def target_for(
    drive: Path, board: BootOut, named: str | Path | None, panel: Panel | None
) -> Target:
    """What to install, given `--board` and `--panel`. What no upgrade could mend is told first."""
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
    if board.major_version is not None and board.major_version < OLDEST_FIRMWARE:
        raise UserError(
            f"the board runs CircuitPython {board.version}, which is too old; "
            f"put version {OLDEST_FIRMWARE} or later on it, from circuitpython.org/downloads"
        )
    if as_before:
        return as_before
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
        panel = hat_panel if hat_panel and _wears_hat(drive) else None
    return target.choose(named, panel, board_id)


def _as_before(drive: Path, board_id: str) -> Target | None:
    """What the last install was for: an owner's board file, or a board that we don't list."""
    try:
        last = target.recorded((drive / target.RECORD).read_bytes())
    except (FileNotFoundError, ValueError, TypeError, UserError):
        return None
    listed = board_files.sizes()
    superseded = last.board_file in listed or (board_id in listed and not last.own)
    if superseded or last.board_id not in ("", board_id):
        return None
    return dataclasses.replace(last, board_id=board_id)


def _refuse_a_file_in_our_folders(drive: Path, file: Path) -> None:
    drive, place = drive.resolve(), file.resolve()
    if place.is_relative_to(drive) and is_in_our_folders(place.relative_to(drive).as_posix()):
        raise UserError(f"{file} is in a folder that an install rewrites; move it to your computer")


def _wears_hat(drive: Path) -> bool:
    """A board looks for a setting's own line, whatever is wrong with the others."""
    found = _HAT.search(_text(drive / "settings.toml"))
    return installed.has_hat({installed.HAT_SETTING: found[1]} if found else {})


def _text(file: Path) -> str:
    return file.read_text("utf-8-sig", "replace") if file.exists() else ""
