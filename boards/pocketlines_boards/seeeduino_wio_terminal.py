"""Seeed Wio Terminal."""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import board

from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, HINT, LEFT, RIGHT, SELECT, UP, A, B, Handheld
from pocketlines_boards.piezo import Piezo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.sd_card import CardSlot

PANEL = "320x240"
SCALE = 2  # art at full size would not fit its heap


def build() -> Handheld:
    pins = {
        UP: board.SWITCH_UP,
        DOWN: board.SWITCH_DOWN,
        LEFT: board.SWITCH_LEFT,
        RIGHT: board.SWITCH_RIGHT,
        A: board.SWITCH_PRESS,
        B: board.BUTTON_1,
        SELECT: board.BUTTON_2,
        HINT: board.BUTTON_3,
    }
    # The labels count the buttons along the top from the left, and the pins from the right.
    return Handheld(
        board.DISPLAY,
        grounding(pins),
        {
            UP: "Tilt",
            A: "Stick",
            B: "Top 3",
            SELECT: "Top 2",
            HINT: "Top 1",
        },
        dims=False,  # the backlight's pin has no timer, so less than full is off
        speaker=Piezo(board.BUZZER),
        card=_card,
    )


def _card() -> CardSlot:
    from busio import SPI

    from pocketlines_boards.sd_card import CardSlot

    return CardSlot(lambda: SPI(board.SD_SCK, board.SD_MOSI, board.SD_MISO), board.SD_CS)
