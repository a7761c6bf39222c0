"""Finding a CIRCUITPY drive."""

import os
import string
import sys
from collections.abc import Iterable
from pathlib import Path

from pocketlines_sim import fat
from pocketlines_sim.errors import UserError

BOOT_OUT = "boot_out.txt"
_BOOTLOADER_INFO = "INFO_UF2.TXT"
_MOUNT_PATTERNS = (
    "Volumes/*",
    "media/*",
    "media/*/*",
    "run/media/*",
    "run/media/*/*",
    "mnt/*",
    "mnt/chromeos/removable/*",
)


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
    # A drive may have any name. ChromeOS, for one, shows it as a plain folder, so such a folder
    # counts too, unless a mounted drive is there or the folder is a copy at the top of a disk.
    booted = [place for place in places if os.path.isfile(fat.locate(place, BOOT_OUT))]
    mounted = [place for place in booted if os.path.ismount(place)]
    drives = mounted or [place for place in booted if not os.path.ismount(place.parent)]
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


def _refuse_bootloaders(places: Iterable[Path]) -> None:
    for place in places:
        if os.path.isfile(fat.locate(place, _BOOTLOADER_INFO)):
            raise UserError(
                f"{place} is the board's bootloader, not CIRCUITPY; restart the board, or if it "
                "has no CircuitPython yet, copy its UF2 there from circuitpython.org/downloads"
            )
