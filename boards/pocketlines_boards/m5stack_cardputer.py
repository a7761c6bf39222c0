"""M5Stack Cardputer."""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import sys

import board

from pocketlines_boards.console import LABELS, Console
from pocketlines_boards.handheld import DOWN, LEFT, RIGHT, UP, B, Handheld, SetupError
from pocketlines_boards.i2s import I2s

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.sd_card import CardSlot

PANEL = "240x135"

_RATE = 8000  # only a note's first 768 samples are sure to be its own, so they should last


def build() -> Handheld:
    # This module's KEYBOARD would tell what is held, but CircuitPython 10 gives that object no
    # type, and any use of it is a hard fault. So the keys come by the console.
    try:
        from cardputer_keyboard import attach_serial  # type: ignore[import-not-found]

        attach_serial()  # the last program may have detached it
    except ImportError as error:  # in 9.1 it is always attached
        if sys.implementation.version < (9, 1):
            raise SetupError("The keyboard needs CircuitPython 9.1 or later.") from error
    without_fn = dict(zip(b";.,/`", (UP, DOWN, LEFT, RIGHT, B)))  # the arrows' keys, and Esc's
    return Handheld(
        board.DISPLAY,
        Console(more=without_fn),
        LABELS,
        dimmed=0.1,  # its backlight needs longer pulses than most
        mirrored=True,
        speaker=I2s(board.I2S_BIT_CLOCK, board.I2S_WORD_SELECT, board.I2S_DATA, _RATE),
        card=_card,
    )


def _card() -> CardSlot:
    from busio import SPI

    from pocketlines_boards.sd_card import CardSlot

    return CardSlot(lambda: SPI(board.SD_SCK, board.SD_MOSI, board.SD_MISO), board.SD_CS)
