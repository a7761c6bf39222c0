"""Programs and a board file that follow release 1.0.0's docs. Never edit them to suit the code."""

import pytest
from PIL import Image

from pocketlines_sim.build import contents, drive_file, target
from pocketlines_sim.device import Device
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut

BOARD_FILE = """
import board

from pocketlines_boards.battery import Gauge
from pocketlines_boards.buttons import shift_register
from pocketlines_boards.dac import Dac
from pocketlines_boards.handheld import SELECT, START, A, B, Handheld, SetupError
from pocketlines_boards.joystick import Joystick
from pocketlines_boards.wiring import setting

PANEL = "160x128"


class Swapped:
    def __init__(self, buttons):
        self.buttons = buttons
        self.held = 0

    def poll(self):
        key = self.buttons.poll()
        self.held = self.buttons.held
        return {A: B, B: A}.get(key, key)


def card():
    from pocketlines_boards.sd_card import CardSlot

    return CardSlot(board.SPI(), board.SD_CS)


def build() -> Handheld:
    if setting("FAULT", ""):
        raise SetupError("Mend it.")
    keys = (B, A, START, SELECT)
    buttons = shift_register(board.BUTTON_CLOCK, board.BUTTON_OUT, board.BUTTON_LATCH, keys)
    stick = Joystick(board.JOYSTICK_X, board.JOYSTICK_Y, Swapped(buttons))
    return Handheld(
        board.DISPLAY,
        stick,
        {A: "B", B: "A"},
        dims=False,
        appends=False,
        stick=stick,
        speaker=Dac(board.A0, board.A1, board.SPEAKER_ENABLE),
        battery=Gauge(board.A6, divider=2, empty_mv=3300),
        card=card,
    )
"""


def test_the_example_in_the_simulators_page(tmp_path):
    with Device("pybadge", render=False) as device:
        device.keys("a wait:500")
        device.settle()
        device.stop()
        saved = device.nvm.image()
    with Device("pybadge", nvm=saved) as device:
        device.picture().save(tmp_path / "title.png")
    with Image.open(tmp_path / "title.png") as title:
        assert title.size == (160, 128) and title.getbbox()


def test_running_pressing_and_looking():
    settings, wiring = {"POCKETLINES_A": "GP2"}, {"a": "GP2"}
    with Device("raspberry_pi_pico", settings=settings, wiring=wiring) as device:
        device.clock.ticks_ms = 2**29 - 100
        device.settle()
        title = device.picture()
        device.down("a")
        device.step()
        device.up("a")
        device.wait(500)
        device.tap("a")
        device.keys("wait:500 a wait:200")
        assert device.picture() != title and device.clock.ticks_ms < 2000
        assert max(device.frames) >= 128 * 64 and 0 < device.brightness <= 1
        assert all(tone.hertz >= 0 and tone.at_ms > 0 for tone in device.tones)
        assert device.console == "" and device.app
        device.power_off()
        assert not device.running


def test_wearing_and_breaking_the_flash():
    with Device("pybadge", render=False) as device:
        device.battery_volts = 3.9
        device.keys("a wait:500 a wait:500")
        device.stop()
        assert device.nvm.erases > 0
    with Device("pybadge", render=False) as device, pytest.raises(PowerCut):
        device.nvm.cut_after(1)
        device.keys("a wait:500 a wait:500")
        device.stop()


@pytest.mark.parametrize("mishap", ["", "pull_after", "cut_after", "capacity"])
def test_an_sd_card(mishap):
    card = Card()
    if mishap == "capacity":
        card.capacity = 0
    elif mishap:
        getattr(card, mishap)(1)
    cut = False
    try:
        with Device("pygamer", card=card, render=False) as device:
            device.keys("a wait:500 a wait:500")
            device.stop()
    except PowerCut:
        cut = True
    assert (cut, any(card.files.values())) == (mishap == "cut_after", not mishap)


def test_a_board_file_with_our_drivers_and_one_of_its_own(tmp_path):
    file, drive, card = tmp_path / "mine.py", tmp_path / "drive", Card()
    file.write_text(BOARD_FILE)
    chosen = target.choose(file, None, "pygamer")
    for path, data in {**contents.files(chosen), drive_file.NAME: drive_file.blank(chosen)}.items():
        (drive / path).parent.mkdir(parents=True, exist_ok=True)
        (drive / path).write_bytes(data)
    with Device("pygamer", drive=drive, card=card, render=False) as device:
        device.battery_volts = 3.7
        device.keys("b wait:500 b wait:500 right wait:200")
        assert device.app.handheld.battery.percent() == pytest.approx(50, abs=1)
        device.stop()
        assert any(card.files.values()) and device.console == ""
    with Device("pygamer", drive=drive, settings={"POCKETLINES_FAULT": "yes"}) as device:
        assert device.console == "Mend it.\n"
