"""Finding the drive and its board, and the one line for each drive that won't do."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from command import output, refusal
from pocketlines_sim.installer import find
from pocketlines_sim.installer.find import mount_points

ENGINE = "lib/pocketlines/game.py"


@pytest.mark.parametrize(
    "place",
    [
        "Volumes/CIRCUITPY",
        "Volumes/CIRCUITPY 1",
        "media/CIRCUITPY",
        "media/player/CIRCUITPY1",
        "run/media/player/CIRCUITPY",
        "mnt/chromeos/removable/CIRCUITPY",
    ],
)
def test_the_drive_is_found_on_macos_and_linux(place, plug_in, computer):
    (computer / "Volumes/Photos").mkdir(parents=True)
    drive = plug_in(place=place)
    assert find.find_drive(None) == drive


def test_every_letter_is_tried_on_windows():
    places = mount_points(platform="win32")
    assert (len(places), places[4]) == (26, Path("E:/"))


@pytest.mark.parametrize("place", ["E", "MY GAMER"])
def test_a_lettered_or_renamed_drive_is_found_but_a_copy_of_one_is_not(place, plug_in, monkeypatch):
    drive = plug_in(place=f"media/{place}")
    plug_in(place="media/backup")
    monkeypatch.setattr("os.path.ismount", lambda path: path == drive)
    assert find.find_drive(None) == drive


@pytest.mark.parametrize("version", ["9.0.0", "9.2.9", "10.3.0-alpha.4", "11.0.0-12-gabcdef-dirty"])
def test_the_board_comes_from_boot_out(version, drive):
    drive.boot("pybadge", version)
    drive.put("boot_out.txt", (drive / "boot_out.txt").read_bytes() + b"boot.py output:\r\n\xff")
    assert find.identify(drive, None) == "pybadge"


def test_a_drive_with_no_boot_out_needs_its_board_named(drive):
    (drive / "boot_out.txt").unlink()
    assert "--board" in refusal("install", drive)
    assert "for pybadge" in output("install", drive, "--board", " PyBadge")


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_no_drive(command, computer):
    assert "found no CIRCUITPY drive" in refusal(command)
    assert "is not a folder" in refusal(command, computer / "missing")


def test_two_drives(plug_in):
    first, second = plug_in(), plug_in(place="media/player/CIRCUITPY1")
    before = first.holdings()
    error = refusal("install")
    assert f"{first}, {second}" in error
    output("install", second)
    assert (second / ENGINE).exists()
    assert first.holdings() == before


def test_a_bootloader_drive(computer):
    bootloader = computer / "Volumes/PYGAMERBOOT"
    bootloader.mkdir(parents=True)
    (bootloader / "INFO_UF2.TXT").write_text("UF2 Bootloader v3.16.0\r\n")
    assert "bootloader" in refusal("install")
    assert "bootloader" in refusal("install", bootloader, "--board", "pygamer")
    assert len(list(bootloader.iterdir())) == 1


def refused_untouched(drive, *words):
    before = drive.holdings()
    error = refusal("install", *words)
    assert drive.holdings() == before
    return error


def test_old_firmware(drive):
    drive.boot("pygamer", "8.2.10")
    assert "8.2.10, which is too old" in refused_untouched(drive)
    drive.put("boot_out.txt", b"Adafruit CircuitPython 4.1.0 on 2019-08-02; Adafruit PyGamer\r\n")
    assert "4.1.0, which is too old" in refused_untouched(drive)


def test_an_unknown_board_and_the_wrong_one(drive):
    assert "is a pygamer, not a pybadge" in refused_untouched(drive, "--board", "pybadge")
    drive.boot("meowbit_v121")
    error = refused_untouched(drive)
    assert "meowbit_v121" in error and "adding-a-board" in error


def leave_free(monkeypatch, free_bytes):
    usage = shutil.disk_usage(".")._replace(free=free_bytes)
    monkeypatch.setattr("shutil.disk_usage", lambda path: usage)


def test_a_full_drive_is_told_how_much_to_free(drive, monkeypatch):
    leave_free(monkeypatch, 0)
    short = int(refused_untouched(drive).split(" by ")[1].split()[0].replace(",", ""))
    leave_free(monkeypatch, short - 1)
    assert "too full, by 1 bytes" in refused_untouched(drive)
    leave_free(monkeypatch, short)
    before = drive.holdings()
    output("install")
    assert short > sum(len(new or b"") for path, new in drive.holdings().items() - before.items())


def test_an_upgrade_counts_the_room_of_the_files_that_it_replaces(drive, monkeypatch):
    output("install")
    drive.put(ENGINE, (drive / ENGINE).read_bytes().upper())
    leave_free(monkeypatch, 0)
    assert "Installed" in output("install")


def test_a_read_only_drive(drive, monkeypatch):
    monkeypatch.setattr("os.access", lambda path, mode: mode != os.W_OK)
    assert "is read-only" in refused_untouched(drive)


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.EROFS, "read-only"), (errno.ENOSPC, "is full"), (errno.EIO, "plugged in")],
)
def test_a_drive_that_fails_on_the_way(code, cause, drive, monkeypatch):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    own = (drive / "code.py").read_bytes()
    monkeypatch.setattr("os.fsync", fail)
    assert cause in refusal("install")
    assert (drive / "code.py").read_bytes() == own
