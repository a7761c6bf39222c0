"""Finding a CIRCUITPY drive, and learning which board it belongs to."""

import os
import re
import string
import sys
from collections.abc import Iterable
from pathlib import Path

from pocketlines_sim.build.contents import BOARDS
from pocketlines_sim.errors import UserError

OLDEST_FIRMWARE = 9

_BOOT_OUT = "boot_out.txt"
_BOOTLOADER_INFO = "INFO_UF2.TXT"
_MOUNT_PATTERNS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)
_VERSION = re.compile(r"CircuitPython v?((\d+)\.\S+)")
_BOARD_ID = re.compile(r"^Board ID: *(\S+)", re.MULTILINE)


def mount_points(root: Path = Path("/"), platform: str = sys.platform) -> list[Path]:
    """Every place where this system may have put a USB drive."""
    if platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase]
    return sorted(path for pattern in _MOUNT_PATTERNS for path in root.glob(pattern))


def find_drive(named: Path | None) -> Path:
    """The drive that the user named, or else the only one plugged in."""
    if named and not os.path.isdir(named):
        raise UserError(f"{named} is not a folder; give the path of the CIRCUITPY drive")
    if named:
        _refuse_bootloaders([named])
        return named

    places = mount_points()
    # A drive can be renamed, and a folder that holds a copy of one is no drive.
    drives = [
        place
        for place in places
        if os.path.isfile(place / _BOOT_OUT)
        and (place.name.startswith("CIRCUITPY") or os.path.ismount(place))
    ]
    if len(drives) > 1:
        raise UserError(
            f"there are {len(drives)} CircuitPython drives ({', '.join(map(str, drives))}); "
            "add the path of the one you mean to the command"
        )
    if not drives:
        _refuse_bootloaders(places)
        raise UserError(
            "found no CIRCUITPY drive; plug the board in with a data cable and switch it on, "
            "or add the drive's path to the command"
        )
    return drives[0]


def identify(drive: Path, claimed: str | None) -> str:
    """The drive's board ID, if the games can run there. `claimed` is what the user says it is."""
    boot_out = drive / _BOOT_OUT
    text = boot_out.read_text("utf-8", errors="replace") if boot_out.exists() else ""

    version = _VERSION.search(text)
    if version and int(version[2]) < OLDEST_FIRMWARE:
        raise UserError(
            f"the board runs CircuitPython {version[1]}, which is too old; "
            f"put version {OLDEST_FIRMWARE} or later on it, from circuitpython.org/downloads"
        )

    stated = _BOARD_ID.search(text)
    board_id = stated[1] if stated else claimed
    if not board_id:
        raise UserError(
            f"{drive} has no {_BOOT_OUT} that names its board; if it is the CIRCUITPY drive, "
            "press the board's reset button, or name the board with --board"
        )
    if board_id not in BOARDS:
        raise UserError(
            f"there is no board file for {board_id}, only for {', '.join(BOARDS)}; "
            "docs/adding-a-board.md says how to write one"
        )
    if claimed and claimed != board_id:
        raise UserError(
            f"{drive} is a {board_id}, not a {claimed}; leave out --board, or name another drive"
        )
    return board_id


def _refuse_bootloaders(places: Iterable[Path]) -> None:
    for place in places:
        if os.path.isfile(place / _BOOTLOADER_INFO):
            raise UserError(
                f"{place} is the board's bootloader, not CIRCUITPY; press reset once, or if it "
                "has no CircuitPython yet, copy its UF2 there from circuitpython.org/downloads"
            )
