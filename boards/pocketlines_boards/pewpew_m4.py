"""PewPew M4."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.buttons import grounding
from pocketlines_boards.dac import Dac
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, START, UP, A, B, Handheld

PANEL = "160x128"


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
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {A: "O", B: "X", START: "Z"},
        dims=False,
        speaker=Dac(board.SPEAKER),
    )
