"""M5Stack Cardputer."""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import atexit

import board

from pocketlines_boards.buttons import ScannedButtons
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
    SetupError,
)
from pocketlines_boards.i2s import I2s

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.sd_card import CardSlot

PANEL = "240x135"

_KEY_COUNT = 56
_KEYS = {  # by key number. The arrows and Esc work without Fn.
    12: UP,
    5: DOWN,
    33: LEFT,
    34: RIGHT,
    13: A,  # Enter
    6: A,  # the space bar
    49: B,  # Esc
    47: START,  # P
    17: SELECT,  # U
    27: SELECT,  # Backspace
    10: HINT,  # H
    44: REDO,  # R
}


def build() -> Handheld:
    try:
        import cardputer_keyboard as keyboard  # type: ignore[import-not-found]
    except ImportError as error:
        raise SetupError("The keyboard needs CircuitPython 9.2 or later.") from error
    keyboard.detach_serial()  # or CircuitPython would take each event for its console
    atexit.register(keyboard.attach_serial)
    keys = [_KEYS.get(number, 0) for number in range(_KEY_COUNT)]
    return Handheld(
        board.DISPLAY,
        ScannedButtons(keyboard.KEYBOARD, keys),
        {UP: "Arrows", A: "Enter", B: "Esc", START: "P", SELECT: "U", HINT: "H", REDO: "R"},
        mirrored=True,
        speaker=I2s(board.I2S_BIT_CLOCK, board.I2S_WORD_SELECT, board.I2S_DATA),
        card=_card,
    )


def _card() -> CardSlot:
    from pocketlines_boards.sd_card import CardSlot

    return CardSlot(board.SD_SPI(), board.SD_CS)
