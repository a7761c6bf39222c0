"""uGame22."""

# mypy: disable-error-code="attr-defined"

import board
from digitalio import DigitalInOut, Pull

from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, START, UP, A, B, Handheld
from pocketlines_boards.i2s import I2s

PANEL = "320x240"
SCALE = 2  # art at full size would not fit its heap


def build() -> Handheld:
    pins = {
        UP: board.BUTTON_UP,
        DOWN: board.BUTTON_DOWN,
        LEFT: board.BUTTON_LEFT,
        RIGHT: board.BUTTON_RIGHT,
        A: board.BUTTON_O,
        B: board.BUTTON_X,
        START: board.BUTTON_Z,
    }
    DigitalInOut(board.GAIN).switch_to_input(Pull.UP)  # the amplifier's lowest gain
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {A: "O", B: "X", START: "Z"},
        dims=False,
        appends=True,
        speaker=I2s(board.I2S_BCLK, board.I2S_LRCLK, board.I2S_DIN),
    )
