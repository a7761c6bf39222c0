"""Hack Club Sprig."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, HINT, LEFT, RIGHT, SELECT, UP, A, B, Handheld
from pocketlines_boards.i2s import I2s

PANEL = "160x128"


def build() -> Handheld:
    pins = {
        UP: board.BUTTON_W,
        DOWN: board.BUTTON_S,
        LEFT: board.BUTTON_A,
        RIGHT: board.BUTTON_D,
        A: board.BUTTON_L,
        B: board.BUTTON_K,
        SELECT: board.BUTTON_J,
        HINT: board.BUTTON_I,
    }
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {UP: "WASD", A: "L", B: "K", SELECT: "J", HINT: "I"},
        appends=True,
        speaker=I2s(board.AUDIO_BCLK, board.AUDIO_LRCLK, board.AUDIO_DIN),
    )
