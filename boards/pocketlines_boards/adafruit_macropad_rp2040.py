"""Adafruit MacroPad RP2040."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.amplified import Amplified
from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import (
    DOWN,
    HINT,
    LEFT,
    REDO,
    RIGHT,
    SELECT,
    START,
    UP,
    A,
    B,
    Handheld,
)
from pocketlines_boards.piezo import Piezo

PANEL = "128x64"

_DISPLAY_ON = 0xAF


def build() -> Handheld:
    board.DISPLAY.bus.send(_DISPLAY_ON, b"")  # the last program may have put it to sleep
    pins = {  # the keys are numbered in rows of three, from the top left
        SELECT: board.KEY1,
        REDO: board.KEY2,
        HINT: board.KEY3,
        B: board.KEY4,
        UP: board.KEY5,
        A: board.KEY6,
        LEFT: board.KEY7,
        DOWN: board.KEY8,
        RIGHT: board.KEY9,
        START: board.BUTTON,
    }
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {
            UP: "5,7-9",
            A: "Key 6",
            B: "Key 4",
            START: "Knob",
            SELECT: "Key 1",
            HINT: "Key 3",
            REDO: "Key 2",
        },
        appends=True,
        speaker=Amplified(Piezo(board.SPEAKER), board.SPEAKER_ENABLE),
    )
