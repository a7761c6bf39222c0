"""Finding the board, and taking its display over from the last program."""

import gc
from pathlib import Path

import pytest

from pocketlines_sim.build import contents, target
from pocketlines_sim.device import Device
from simulator.rig import find, running

TURNS_AND_RELOADS = """
import board, supervisor
if not hasattr(board.DISPLAY.bus, "turned"):
    board.DISPLAY.bus.turned = True
    board.DISPLAY.rotation = {rotation}
    board.DISPLAY.brightness = 0
    supervisor.reload()
assert (board.DISPLAY.rotation, board.DISPLAY.brightness) == ({rotation}, 0)
"""
WITH_A_BACKLIGHT = """
from pocketlines_boards import pybadge

PANEL = "160x128"
backlight = type("Pwm", (), {"__del__": lambda _: print("dark")})()


def build():
    return pybadge.build()
"""


@pytest.mark.parametrize("degrees", [90, 180])
@pytest.mark.parametrize(
    "board_id", ["pygamer", "pimoroni_picosystem", "hack_club_sprig", "seeeduino_wio_terminal"]
)
def test_the_last_programs_rotation_and_brightness_are_undone(board_id, degrees):
    with Device(board_id, render=False) as fresh:
        fresh.settle()
        rotation = (fresh.model.rotation + degrees) % 360
        before = TURNS_AND_RELOADS.format(rotation=rotation)
        program = before + Path(contents.code_py()).read_text("utf-8")
        with running(board_id, program, render=False) as device:
            device.settle()
            assert device.console == ""
            assert (device.picture(), device.brightness) == (fresh.picture(), fresh.brightness)


@pytest.mark.parametrize(
    ("board_id", "message"),
    [
        ("meowbit_v121", r"Can't start on meowbit_v121 .*install again"),
        ("pybadge", "This display is 320x240. Run pocketlines install again"),
    ],
)
def test_a_drive_that_was_built_for_another_board_says_to_install_again(board_id, message):
    with running() as device:
        device.load("board").board_id = board_id
        device.load("board").DISPLAY = type("Display", (), {"width": 320, "height": 240})()
        with pytest.raises(device.load("pocketlines_boards.handheld").SetupError, match=message):
            find(device)


def test_a_board_file_is_unloaded_but_a_part_that_only_its_globals_hold_lives_on(tmp_path):
    file, drive = tmp_path / "mine.py", tmp_path / "drive"
    file.write_text(WITH_A_BACKLIGHT)
    for path, data in contents.files(target.choose(file, None, "pybadge")).items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(data)
    with Device("pybadge", drive=drive, render=False) as device:
        device.settle()
        gc.collect()
        assert device.app and not [name for name in device.modules if name.endswith("pybadge")]
        assert device.console == ""
