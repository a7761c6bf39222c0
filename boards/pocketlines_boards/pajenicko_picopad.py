"""Pajenicko PicoPad."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, HINT, LEFT, RIGHT, SELECT, UP, A, B, Handheld
from pocketlines_boards.piezo import Piezo

PANEL = "320x240"
SCALE = 2  # art at full size would not fit its heap


def build() -> Handheld:
    pins = {
        UP: board.SW_UP,
        DOWN: board.SW_DOWN,
        LEFT: board.SW_LEFT,
        RIGHT: board.SW_RIGHT,
        A: board.SW_A,
        B: board.SW_B,
        SELECT: board.SW_Y,
        HINT: board.SW_X,
    }
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {A: "A", B: "B", SELECT: "Y", HINT: "X"},
        appends=True,
        speaker=Piezo(board.AUDIO),
    )
