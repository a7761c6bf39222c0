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
ONCE = """
import board, busdisplay, busio, displayio, fourwire, microcontroller, supervisor
if not microcontroller.nvm[-1] == 1:
    microcontroller.nvm[-1:] = b"\\1"
    {}
    supervisor.reload()
"""
RELEASE = "displayio.release_displays()"
REBUILD = (
    f"{RELEASE}; busdisplay.BusDisplay(fourwire.FourWire(busio.SPI(board.LCD_SCLK, board.LCD_MOSI),"
    " command=board.LCD_DC, chip_select=board.LCD_CS, reset=board.LCD_RESET), b'', {})"
)
ON_THE_BOARDS_BUS = (
    "import i2cdisplaybus; i2cdisplaybus.I2CDisplayBus(board.STEMMA_I2C(), device_address=0x3C)"
)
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
    ("board_id", "last_program", "resets"),
    [
        ("pygamer", RELEASE, 1),
        ("pewpew_m4", RELEASE, 1),
        ("pyportal", RELEASE, 1),
        (None, RELEASE, 1),
        ("adafruit_fruit_jam", RELEASE, 0),
        ("pimoroni_picosystem", REBUILD.format("width=240, height=240"), 1),
        (
            "pajenicko_picopad",
            REBUILD.format("width=240, height=320, backlight_pin=board.LCD_BL"),
            1,
        ),
        ("adafruit_macropad_rp2040", "board.DISPLAY.bus.send(0xAE, b'')", 0),
        ("raspberry_pi_pico", ON_THE_BOARDS_BUS, 1),
    ],
)
def test_the_games_start_however_the_last_program_left_the_display(board_id, last_program, resets):
    options = {"panel": None if board_id else "160x128", "render": False}
    program = ONCE.format(last_program) + Path(contents.code_py()).read_text("utf-8")
    with Device(board_id, **options) as fresh, running(board_id, program, **options) as device:
        for each in fresh, device:
            each.wait(2500)
        assert device.app and device.machine.resets == resets
        assert (device.picture(), device.brightness) == (fresh.picture(), fresh.brightness)


def test_a_display_that_is_released_at_every_start_gets_a_message_and_no_endless_restarts():
    program = "import board\nboard.DISPLAY = object()\n" + Path(contents.code_py()).read_text(
        "utf-8"
    )
    with running("pyportal", program) as device:
        device.wait(5000)
        assert "boot.py" in device.console and device.running and not device.machine.resets


@pytest.mark.parametrize(("board_id", "level"), [("m5stack_cardputer", 0.1), ("pybadge", 0.05)])
def test_a_dimmed_panel_is_still_lit(board_id, level):
    with Device(board_id, render=False) as device:
        device.app.keys.idle_ms = 60_000
        device.wait(200)
        assert device.brightness == level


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
