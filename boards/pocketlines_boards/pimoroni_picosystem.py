"""Pimoroni PicoSystem."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.battery import Gauge
from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Handheld
from pocketlines_boards.piezo import Piezo

PANEL = "240x240"


def build() -> Handheld:
    pins = {
        UP: board.SW_UP,
        DOWN: board.SW_DOWN,
        LEFT: board.SW_LEFT,
        RIGHT: board.SW_RIGHT,
        A: board.SW_A,
        B: board.SW_B,
        START: board.SW_X,
        SELECT: board.SW_Y,
    }
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {A: "A", B: "B", START: "X", SELECT: "Y"},
        appends=True,
        speaker=Piezo(board.AUDIO),
        battery=Gauge(board.BAT_SENSE, divider=3),
    )
