import sys

import pytest

from pocketlines_sim.device import Device, parse_keys
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.errors import UserError
from simulator.rig import running

SAVES_AT_THE_END = """
import time, microcontroller
try:
    while True:
        time.sleep(0.02)
finally:
    microcontroller.nvm[0] = 7
"""


def test_stopping_lets_the_program_save_and_losing_power_does_not():
    with running(program=SAVES_AT_THE_END) as one, running(program=SAVES_AT_THE_END) as other:
        one.stop()
        other.power_off()
        assert (one.nvm.image()[0], other.nvm.image()[0]) == (7, 0xFF)
        assert not one.running and not other.running


def test_time_is_virtual_and_the_ticks_wrap_early():
    with running() as device:
        ticks_ms = device.load("supervisor").ticks_ms
        device.wait(65_000)
        assert ticks_ms() > 1 << 28
        device.wait(1000)
        assert ticks_ms() < 1000
        assert len(device.frames) == 1 + 66_000 // 20


def test_the_emulated_modules_stay_out_of_the_host(monkeypatch):
    names = {"board", "displayio", "keypad", "microcontroller"}
    for name in names:  # which another test may have imported for itself
        monkeypatch.delitem(sys.modules, name, raising=False)
    with running() as device:
        device.load("pocketlines_boards.pygamer")
        assert not names & set(sys.modules)


@pytest.mark.parametrize(
    ("board_id", "program", "error"),
    [
        ("pygamer", "format(1)", NameError),
        ("pygamer", "import struct; struct.Struct", AttributeError),
        ("pygamer", "open('/scores.txt', 'w')", OSError),
        ("pygamer", "import board, pwmio; pwmio.PWMOut(board.SPEAKER)", ValueError),
        (
            "pygamer",
            "import board, analogio as a; [a.AnalogIn(board.A6) for _ in 'ab']",
            ValueError,
        ),
        ("pygamer", "import board; board.SPI().write(b'')", RuntimeError),
        (
            "tinycircuits_thumby_color",
            "import board, pwmio; pwmio.PWMOut(board.SPEAKER)",
            ValueError,
        ),
        ("m5stack_cardputer", "from cardputer_keyboard import KEYBOARD", ImportError),
        ("pewpew_m4", "delattr", NameError),
        ("pewpew_m4", "import os; os.getenv('A')", NotImplementedError),
    ],
)
def test_what_a_board_refuses_is_raised_to_the_host(board_id, program, error):
    with pytest.raises(error), running(board_id, program):
        pass


def test_a_reload_starts_the_program_afresh_with_its_pins_free():
    program = """
import analogio, board, microcontroller, supervisor
analogio.AnalogIn(board.A6)
print("run")
if microcontroller.nvm[0]:
    microcontroller.nvm[0] = 0
    supervisor.reload()
"""
    with running(program=program) as device:
        assert device.console == "run\nrun\n"


def test_a_script_takes_the_time_that_it_names():
    with running() as device:
        started_ms = device.clock.now_ms
        device.keys(" Wait:500,  B:900 ")
        assert device.clock.now_ms - started_ms == 500 + 900 + 20


def test_a_bad_script_is_refused_before_any_of_it_runs():
    with running("raspberry_pi_pico") as device:
        for script in ("start", "touch:1,1", "jump", "wait", "a:", "a:-5", "wait:1e9"):
            with pytest.raises(UserError):
                device.keys(f"a {script}")
        assert len(device.frames) == 1


def test_a_touch_screen_takes_only_its_own_pixels():
    with running("pyportal") as device:
        for script in (
            "a",
            "touch",
            "touch:5",
            "touch:320,0",
            "touch:0,240",
            "touch:-1,5",
            "touch:1.5,2",
        ):
            with pytest.raises(UserError, match="touch:"):
                device.keys(script)


def test_commas_part_a_scripts_words_as_well_as_a_touchs_numbers():
    actions = parse_keys("Touch:1,2,wait:5, touch: 3 , 4", MODELS["pyportal"])
    assert [key.replace(" ", "") for key, _ in actions] == ["touch:1,2", "wait", "touch:3,4"]


@pytest.mark.parametrize(
    ("board_id", "panel", "message"),
    [("meowbit_v121", None, "not emulated"), ("pygamer", "320x240", "has no 320x240 panel")],
)
def test_a_board_that_cannot_be_emulated_is_refused(board_id, panel, message):
    with pytest.raises(UserError, match=message):
        Device(board_id, panel=panel)
