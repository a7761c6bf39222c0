"""Adafruit PyBadge, PyBadge LC and EdgeBadge."""

# mypy: disable-error-code="attr-defined"

import board

from pocketlines_boards.battery import Gauge
from pocketlines_boards.buttons import shift_register
from pocketlines_boards.dac import Dac
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B, Handheld

PANEL = "160x128"


def build() -> Handheld:
    keys = (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)
    return Handheld(
        board.DISPLAY,
        shift_register(board.BUTTON_CLOCK, board.BUTTON_OUT, board.BUTTON_LATCH, keys),
        {A: "A", B: "B", START: "Start", SELECT: "Select"},
        speaker=Dac(board.SPEAKER, enable=board.SPEAKER_ENABLE),
        battery=Gauge(board.A6, divider=2),
    )
