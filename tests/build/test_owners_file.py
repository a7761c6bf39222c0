"""An owner's board file is ordinary CircuitPython, held to none of the rules for our own code."""

import pytest

from command import refusal
from pocketlines_sim.build import bytecode, contents, target
from pocketlines_sim.device import Device

BOARD_FILE = """
'''A board of one's own.

from pocketlines_boards.nothing import this
'''
import board
from digitalio import DigitalInOut
from micropython import const

import pocketlines_boards.buttons
from pocketlines_boards.battery import Gauge
from pocketlines_boards.handheld import *

PANEL = "160x128"
_DIVIDER = const(2)
_AMPLIFIER = DigitalInOut(board.SPEAKER_ENABLE)
steps = []
built = 0

@steps.append
def _greet():
    print("Hello from", __name__)

class Battery(Gauge):
    def __init__(self, **options):
        super().__init__(board.A6, **options)
        self.a = self.b = self.c = self._after = None

    def _after_start(self):
        print(self.percent(), "percent")

def build():
    global built
    built += 1
    battery = Battery(**{"divider": _DIVIDER, "empty_mv": 3300})
    for step in steps + [getattr(battery, "_after_" + "START".lower(), print)]:
        step()
    pins = [getattr(board, "BUTTON_" + name) for name in ("CLOCK", "OUT", "LATCH")]
    driver = getattr(pocketlines_boards.buttons, "_".join(["shift", "register"]))
    return Handheld(board.DISPLAY, driver(*pins, (B, A, START, SELECT)), {A: "A"}, battery=battery)
"""


@pytest.mark.parametrize("source", [False, True], ids=["compiled", "source"])
def test_it_reaches_the_board_as_it_was_written_and_works(source, tmp_path):
    (file := tmp_path / "mine.py").write_text(BOARD_FILE)
    files = contents.files(target.choose(file, None, "pygamer"), source)
    own = files["lib/pocketlines_boards/own." + ("py" if source else "mpy")]
    assert (own.decode() if source else bytecode.source_of(own)) == BOARD_FILE
    for path, data in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    with Device("pygamer", drive=tmp_path, render=False) as device:
        device.settle()
        greeting, charge = device.console.splitlines()
        assert greeting == "Hello from pocketlines_boards.own" and charge.endswith(" percent")
        assert device.app


def test_what_circuitpython_cannot_compile_is_refused_by_its_own_name_and_line(tmp_path):
    (file := tmp_path / "mine.py").write_text('PANEL = "160x128"\ndef build(unit=0, /): pass\n')
    said = refusal("bundle", "--source", "--board", file, tmp_path / "games.zip")
    assert "mine.py, line 2: CircuitPython can't compile this" in said
