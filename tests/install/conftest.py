"""Folders that stand for CIRCUITPY drives. No test looks at the computer's real drives."""

import os
import shutil
from pathlib import Path

import pytest

from pocketlines_sim.installer import find, steps

# What CircuitPython puts on a new drive, and some of an owner's own work.
OWNERS_FILES = {
    "code.py": b'print("Hello World!")\n',
    "settings.toml": b"",
    ".metadata_never_index": b"",
    ".fseventsd/no_log": b"",
    "sd/placeholder.txt": b"SD cards mounted at /sd will hide this file from Python.\n",
    "lib/neopixel.mpy": b"C\x06",
    "main.py": b"import neopixel\n",
}


class Drive(type(Path())):
    def put(self, path, content):
        (self / path).parent.mkdir(parents=True, exist_ok=True)
        (self / path).write_bytes(content)

    def copy(self, name):
        return shutil.copytree(self, self.parent.parent / name)

    def boot(self, board_id, version="10.2.1", chip="samd51j19"):
        """Write boot_out.txt as a board does."""
        banner = f"Adafruit CircuitPython {version} on 2026-05-12; A Handheld with {chip}"
        self.put("boot_out.txt", f"{banner}\r\nBoard ID:{board_id}\r\nUID:0123ABCD\r\n".encode())

    def holdings(self):
        """Each file's bytes, and None for each folder."""
        found = {}
        for folder, folders, files in os.walk(self):
            above = f"{folder}/"[len(str(self)) + 1 :].replace(os.sep, "/")
            found |= dict.fromkeys(above + name for name in folders)
            found |= {above + name: Path(folder, name).read_bytes() for name in files}
        return found


@pytest.fixture(autouse=True)
def computer(tmp_path, monkeypatch):
    """The root of a computer with no drive plugged in."""
    mount_points = find.mount_points
    monkeypatch.setattr(find, "mount_points", lambda: mount_points(tmp_path, "linux"))
    monkeypatch.setattr("os.fsync", lambda descriptor: None)  # it takes most of the time
    monkeypatch.setattr(steps, "sleep", lambda seconds: None)
    return tmp_path


@pytest.fixture
def plug_in(computer):
    def plug_in(board_id="pygamer", place="media/player/CIRCUITPY"):
        drive = Drive(computer / place)
        drive.boot(board_id)
        for path, content in OWNERS_FILES.items():
            drive.put(path, content)
        return drive

    return plug_in


@pytest.fixture
def drive(plug_in):
    return plug_in()
