"""TinyCircuits Thumby Color."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.amplified import Amplified
from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, HINT, LEFT, REDO, RIGHT, SELECT, UP, A, B, Handheld
from pocketlines_boards.pio import Pulses

PANEL = "128x128"


def build() -> Handheld:
    pins = {
        UP: board.BUTTON_UP,
        DOWN: board.BUTTON_DOWN,
        LEFT: board.BUTTON_LEFT,
        RIGHT: board.BUTTON_RIGHT,
        A: board.BUTTON_A,
        B: board.BUTTON_B,
        SELECT: board.BUTTON_BUMPER_LEFT,
        REDO: board.BUTTON_BUMPER_RIGHT,
        HINT: board.BUTTON_MENU,
    }
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {A: "A", B: "B", SELECT: "L", HINT: "Menu", REDO: "R"},
        appends=True,
        # The backlight has the PWM channel that the speaker's pin would need.
        speaker=Amplified(Pulses(board.SPEAKER), board.SPEAKER_ENABLE),
    )
