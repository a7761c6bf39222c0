"""Each drive gets its own board's files and no more, from `install` or from a bundle."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from command import output, refusal
from pocketlines_sim.build import contents

ROOT = Path(__file__).parents[2]
DRIVER = "lib/adafruit_displayio_ssd1306.py"

each_board = pytest.mark.parametrize("board_id", contents.BOARDS)


def test_the_boards():
    assert contents.BOARDS.items() >= {
        ("pygamer", "160x128"),
        ("pybadge", "160x128"),
        ("pewpew_m4", "160x128"),
        ("pimoroni_picosystem", "240x240"),
        ("raspberry_pi_pico", "128x64"),
    }


@each_board
def test_a_drive_has_only_its_own_board_panel_and_drivers(board_id):
    paths = " ".join(contents.files(board_id))
    assert set(re.findall(r"panel_(\w+)/", paths)) == {contents.BOARDS[board_id]}
    assert [other for other in contents.BOARDS if f"/{other}.py" in paths] == [board_id]
    assert ("/joystick.py" in paths) == ("/sd_card.py" in paths) == (board_id == "pygamer")
    assert ("/oled.py" in paths) == (DRIVER in paths) == (board_id == "raspberry_pi_pico")


def test_every_device_file_goes_to_some_drive():
    used = {file for board_id in contents.BOARDS for file in contents.sources(board_id).values()}
    for folder in ("engine", "firmware", "boards"):
        for file in (ROOT / folder).rglob("[!.]*.*"):
            assert file in used or file.suffix in (".pyc", ".pyi"), file


def test_the_display_driver_carries_its_licence():
    driver = contents.files("raspberry_pi_pico")[DRIVER].decode()
    assert "Copyright (c) 2019 Scott Shawcroft for Adafruit Industries" in driver
    assert "Permission is hereby granted" in driver and "WITHOUT WARRANTY" in driver


@each_board
def test_a_bundle_holds_what_install_writes_and_counts_as_installed(board_id, plug_in, tmp_path):
    drive = plug_in(board_id)
    output("bundle", "--board", board_id, tmp_path / "games.zip")
    with zipfile.ZipFile(tmp_path / "games.zip") as bundle:
        assert {name: bundle.read(name) for name in bundle.namelist()} == contents.files(board_id)
        assert bundle.namelist()[-1] == "code.py"
        bundle.extractall(drive)
    assert "already" in output("install")
    output("uninstall")
    assert not list(drive.rglob("pocketlines*"))


def test_a_bundle_is_the_same_from_run_to_run(tmp_path):
    words = ["bundle", "--board", "raspberry_pi_pico"]
    output(*words, tmp_path / "here.zip")
    subprocess.run(
        [sys.executable, "-P", "-m", "pocketlines_sim", *words, "there.zip"],
        cwd=tmp_path,
        env={**os.environ, "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "1", "LC_ALL": "C"},
        check=True,
    )
    assert (tmp_path / "here.zip").read_bytes() == (tmp_path / "there.zip").read_bytes()
    with zipfile.ZipFile(tmp_path / "here.zip") as bundle:
        assert {entry.date_time for entry in bundle.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_a_bundle_that_cannot_be_written(tmp_path):
    assert "can't write" in refusal("bundle", "--board", "pygamer", tmp_path / "no" / "games.zip")
