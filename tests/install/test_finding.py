"""Finding the drive and its board, and the one line for each drive that won't do."""

import errno
import os
from pathlib import Path

import pytest

from command import output, refusal, warnings
from install.drives import ENGINE, files_of, refused_untouched
from pocketlines_sim.build import contents
from pocketlines_sim.installer import find, firmware
from pocketlines_sim.installer.find import mount_points


@pytest.mark.parametrize(
    "place",
    [
        "Volumes/CIRCUITPY",
        "Volumes/CIRCUITPY 1",
        "media/CIRCUITPY",
        "media/player/CIRCUITPY1",
        "run/media/player/CIRCUITPY",
        "run/media/GAMES",
        "mnt/chromeos/removable/My Gamer",
    ],
)
def test_a_drive_of_any_name_is_found_on_macos_and_linux(place, plug_in, computer):
    (computer / "Volumes/Photos").mkdir(parents=True)
    drive = plug_in(place=place)
    assert find.find_drive(None) == drive


def test_every_letter_is_tried_on_windows():
    places = mount_points(platform="win32")
    assert (len(places), places[4]) == (26, Path("E:/"))


@pytest.mark.parametrize("place", ["E", "MY GAMER"])
def test_a_lettered_or_renamed_drive_is_found_but_a_copy_of_one_is_not(place, plug_in, monkeypatch):
    drive = plug_in(place=f"media/{place}")
    plug_in(place="media/CIRCUITPY")
    monkeypatch.setattr("os.path.ismount", lambda path: path == drive)
    assert find.find_drive(None) == drive


def test_a_copy_on_another_disk_is_no_drive_whatever_its_name(plug_in, monkeypatch):
    copy = plug_in(place="media/stick/CIRCUITPY")
    monkeypatch.setattr("os.path.ismount", lambda path: path == copy.parent)
    assert "found no CIRCUITPY drive" in refusal("install")


@pytest.mark.parametrize("version", ["9.0.0", "9.2.9", "10.3.0-alpha.4", "11.0.0-12-gabcdef-dirty"])
def test_the_board_and_the_kind_of_files_come_from_boot_out(version, drive):
    drive.boot("pybadge", version)
    drive.put("boot_out.txt", (drive / "boot_out.txt").read_bytes() + b"boot.py output:\r\n\xff")
    notes = [line for line in output("install").splitlines() if "source" in line]
    is_unknown = version.startswith("11")
    assert [version in note for note in notes] == [True] * is_unknown
    assert files_of(drive).items() >= contents.files("pybadge", source=is_unknown).items()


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


def test_old_firmware(drive):
    drive.boot("pygamer", "8.2.10")
    assert "8.2.10, which is too old" in refused_untouched(drive)
    drive.put("boot_out.txt", b"Adafruit CircuitPython 4.1.0 on 2019-08-02; Adafruit PyGamer\r\n")
    assert "4.1.0, which is too old" in refused_untouched(drive)


@pytest.mark.parametrize(
    ("board_id", "chip", "version", "mended_in", "is_fatal"),
    [
        ("m5stack_cardputer", "ESP32S3", "9.0.5", "9.1.0", True),
        ("m5stack_cardputer", "ESP32S3", "8.2.10", "9.1.0", True),
        ("pimoroni_pico_plus2", "rp2350b", "9.2.0", "9.2.1", True),
        ("adafruit_metro_rp2350", "rp2350b", "9.2.0-beta.1", "9.2.1", True),
        ("adafruit_fruit_jam", "rp2350b", "9.2.0", "10.0.0", True),
        ("pygamer", "samd51j19", "9.1.0", "9.1.1", False),
        ("raspberry_pi_pico_w", "rp2040", "9.2.4", "9.2.5", False),
        ("pajenicko_picopad", "rp2040", "9.0.0", "9.2.5", False),
        ("adafruit_fruit_jam", "rp2350b", "9.2.9", "10.0.0", False),
    ],
)
def test_firmware_with_a_fault_is_named_with_the_one_to_get(
    board_id, chip, version, mended_in, is_fatal, drive, monkeypatch
):
    monkeypatch.setattr(contents, "files", lambda *_, **__: {"code.py": b""})
    words = [] if board_id in contents.BOARDS else ["--panel", "160x128"]
    drive.boot(board_id, version, chip)
    said = refused_untouched(drive, *words) if is_fatal else warnings("install", *words)
    assert f"CircuitPython {version}," in said and f"version {mended_in} or later" in said
    drive.boot(board_id, mended_in, chip)
    assert ("Cardputer ADV" in output("install", *words)) == ("cardputer" in board_id)


@pytest.mark.parametrize(
    ("board_id", "chip", "release"),
    [
        ("pygamer", "samd51j19", (9, 0, 5)),
        ("raspberry_pi_pico", "rp2040", (9, 1, 0)),
        ("raspberry_pi_pico2_w", "rp2350a", (9, 2, 0)),
    ],
)
def test_a_like_board_without_the_fault_hears_nothing(board_id, chip, release):
    assert firmware.check(firmware.BootOut(board_id, chip, "", release), board_id) == []


@pytest.mark.parametrize("version", ["8.2.10", "10.2.1"])
@pytest.mark.parametrize(
    ("board_id", "chip", "words"),
    [
        ("gemma_m0", "samd21e18", []),
        ("gemma_m0", "samd21e18", ["--panel", "160x128"]),
        ("gemma_m0", "samd21e18", ["--board", "pygamer"]),
        ("trinket_m0", "", []),
        ("sensebox_mcu", "senseBox", ["--panel", "128x64"]),
        ("ugame10", "samd21e18", []),
        ("meowbit_v121", "STM32F401xE", []),
    ],
)
def test_a_board_that_no_upgrade_could_help_is_told_so(board_id, chip, words, version, drive):
    drive.boot(board_id, version, chip)
    error = refused_untouched(drive, *words)
    assert f"{board_id} can't run the games, for lack of RAM" in error and "old" not in error


def test_an_unlisted_board_hears_of_that_before_its_old_firmware(drive):
    drive.boot("metro_m4_express", "8.2.10")
    assert "no board file for metro_m4_express" in refused_untouched(drive)
    assert "too old" in refused_untouched(drive, "--panel", "160x128")


def test_the_wrong_board(drive):
    assert "is a pygamer, not a pybadge" in refused_untouched(drive, "--board", "pybadge")


@pytest.mark.parametrize("path", ["pocketlines.py", "pocketlines_ui/app.py", "lib/array.mpy"])
def test_a_file_that_would_hide_one_of_the_games_modules(path, drive):
    drive.put(path, b"the owner's")
    assert "would hide" in refused_untouched(drive)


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
