"""What several tests do to a drive."""

import re
import shutil
import zipfile
from pathlib import Path

from command import refusal
from pocketlines_sim.build import ownership
from pocketlines_sim.device import Device

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = "code-before-pocketlines-1.py"
ENGINE = "lib/pocketlines/history.mpy"
LIBRARY = "lib/adafruit_displayio_ssd1306.py"
SAVE = "pocketlines.sav"
PICO = "raspberry_pi_pico"


def files_of(drive):
    return {path: content for path, content in drive.holdings().items() if content is not None}


def install_release(drive, release):
    """What that release's own code built for a Pico. The library is a stand-in."""
    (drive / "code.py").rename(drive / BACKUP)
    with zipfile.ZipFile(FIXTURES / f"pico-drive-{release}.zip") as bundle:
        bundle.extractall(drive)
    if release == "1.0.0":
        drive.put(LIBRARY, ownership.stamped(b"class SSD1306: pass"))


def show_in_capitals(drive):
    """As some systems show each name that fits FAT's eight letters and three."""
    for entry in sorted(drive.rglob("*"), reverse=True):
        if re.fullmatch(r"\w{1,8}(\.\w{1,3})?", entry.name):
            entry.rename(entry.with_name(entry.name.upper()))


def refused_untouched(drive, *words):
    before = drive.holdings()
    error = refusal("install", *words)
    assert drive.holdings() == before
    return error


def leave_free(monkeypatch, free_bytes):
    usage = shutil.disk_usage(".")._replace(free=free_bytes)
    monkeypatch.setattr("shutil.disk_usage", lambda path: usage)


def screens(board_id, drive, **options):
    """The pictures of the title, a saved game and its pause menu."""
    nvm = (FIXTURES / "format-1.save").read_bytes()
    pictures = []
    with Device(board_id, nvm=nvm, drive=drive, render=False, **options) as device:
        for keys in ("", "a", "b"):
            device.keys(keys)
            assert device.settle() and device.running and not device.crashed, device.console
            pictures.append(device.picture().tobytes())
    assert len(set(pictures)) == 3
    return pictures
