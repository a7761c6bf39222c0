"""Adafruit PyGamer."""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import board

from pocketlines_boards.battery import Gauge
from pocketlines_boards.buttons import shift_register
from pocketlines_boards.dac import Dac
from pocketlines_boards.handheld import SELECT, START, UP, A, B, Handheld
from pocketlines_boards.joystick import Joystick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.sd_card import CardSlot

PANEL = "160x128"


def build() -> Handheld:
    keys = (B, A, START, SELECT)
    buttons = shift_register(board.BUTTON_CLOCK, board.BUTTON_OUT, board.BUTTON_LATCH, keys)
    stick = Joystick(board.JOYSTICK_X, board.JOYSTICK_Y, buttons)
    return Handheld(
        board.DISPLAY,
        stick,
        {UP: "Stick", A: "A", B: "B", START: "Start", SELECT: "Select"},
        stick=stick,
        speaker=Dac(board.A0, board.A1, board.SPEAKER_ENABLE),  # both headphone channels
        battery=Gauge(board.A6, divider=2),
        card=_card,
    )


def _card() -> CardSlot:
    from busio import SPI

    from pocketlines_boards.sd_card import CardSlot

    return CardSlot(lambda: SPI(board.SCK, board.MOSI, board.MISO), board.SD_CS)
