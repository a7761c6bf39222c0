import re
from pathlib import Path

import pytest

from pocketlines_sim.device import Device
from pocketlines_sim.emulator.models import MODELS
from simulator.rig import find, presses, running

PICO = "raspberry_pi_pico"
A = 16


@pytest.mark.parametrize("written", ["GP2", " gp2 ", "2", 2])
def test_a_button_can_move(written):
    with running(PICO, settings={"POCKETLINES_A": written}, wiring={"a": "GP2"}) as device:
        buttons = find(device).buttons
        device.down("a")
        assert presses(buttons) == [A]


def test_the_display_can_move_to_the_other_controller_and_address():
    settings = {"POCKETLINES_SDA": "GP26", "POCKETLINES_SCL": "GP27"}
    wiring = {"sda": "GP26", "scl": "GP27"}
    with running(PICO, settings=settings, wiring=wiring, oled_address=0x3D) as device:
        assert not device.brightness
        find(device)
        assert device.brightness == 1


def test_the_piezo_can_be_left_out():
    with running(PICO, settings={"POCKETLINES_PIEZO": "none"}) as device:
        assert find(device).speaker is None


def test_the_display_is_taken_over_after_a_reload():
    with running(PICO) as device:
        first = find(device).display
        device.machine.reset()
        assert find(device).display is not first


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"settings": {"POCKETLINES_UP": "GP99"}}, "No pin GP99. Fix POCKETLINES_UP in"),
        ({"settings": {"POCKETLINES_UP": "board_id"}}, "No pin BOARD_ID. Fix POCKETLINES_UP"),
        ({"settings": {"POCKETLINES_B": "GP14"}}, "GP14 is both A and B."),
        ({"settings": {"POCKETLINES_PIEZO": 4}}, "GP4 is both SDA and PIEZO."),
        ({"settings": {"POCKETLINES_SCL": "GP7"}}, "SCL board.GP7 are not an I2C pair."),
        ({"wiring": {"sda": "GP5", "scl": "GP4"}}, "No display answers on SDA board.GP4"),
        ({"settings": {"POCKETLINES_HAT": "1.44"}}, 'No hat 1.44. Set POCKETLINES_HAT to "Pico'),
        ({"oled_address": 0x27}, "No display answers"),
    ],
)
def test_a_mistake_gets_one_plain_line(options, message):
    with Device(PICO, **options) as device:
        assert message in device.console
        assert device.console.count("\n") == 1


def shows_the_console(device):
    return device.machine.display._shows_console and device.machine.display.auto_refresh


def test_a_wrong_pin_is_told_on_the_panel():
    with Device(PICO, settings={"POCKETLINES_B": "GP14"}) as device:
        assert shows_the_console(device)


def test_a_drive_built_for_the_other_panel_is_told_on_the_panel():
    with running(PICO) as device:
        startup = device.load("pocketlines_boards.startup")
        startup.WIDTH = startup.HEIGHT = 240
        with pytest.raises(startup.SetupError, match="This display is 128x64"):
            find(device)
        assert shows_the_console(device)


@pytest.mark.parametrize("board_id", [PICO, PICO + "_w", PICO + "2", PICO + "2_w"])
@pytest.mark.parametrize("written", ["Pico-LCD-1.3", " pico-lcd-1.3 "])
def test_a_setting_chooses_the_hat(board_id, written):
    with running(board_id, settings={"POCKETLINES_HAT": written}) as device:
        for _ in range(2):  # the second time is after a reload
            device.machine.reset()
            handheld = find(device)
        assert (handheld.display.width, device.brightness) == (240, 1)
        for key in device.model.keys:
            device.tap(key)
        assert presses(handheld.buttons) == [1 << bit for bit in range(9)]


def test_a_pin_in_use_is_not_called_a_wrong_pair():
    with running(PICO) as device:
        device.load("digitalio").DigitalInOut(device.load("board").GP5)
        with pytest.raises(device.load("pocketlines_boards.handheld").SetupError) as raised:
            find(device)
        assert "GP5 in use" in str(raised.value) and "pair" not in str(raised.value)


def test_the_documented_wiring_is_the_default():
    page = (Path(__file__).parents[2] / "docs/pico-handheld.md").read_text("utf-8")
    table = re.findall(r"^\|.*\| (GP\d+) \|.*`POCKETLINES_(\w+)`", page, re.M)
    documented = {part.lower().replace("piezo", "speaker"): pin for pin, part in table}
    assert documented == MODELS[PICO].wiring
