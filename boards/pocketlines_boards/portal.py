"""Any Adafruit PyPortal. They differ only in their display's size."""

# mypy: disable-error-code="attr-defined"

from __future__ import annotations

import board

from pocketlines_boards.dac import Dac
from pocketlines_boards.handheld import Handheld
from pocketlines_boards.touch import NoButtons, Resistive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines_boards.sd_card import CardSlot


def build() -> Handheld:
    display = board.DISPLAY
    plates = (board.TOUCH_XL, board.TOUCH_XR, board.TOUCH_YD, board.TOUCH_YU)
    return Handheld(
        display,
        NoButtons(),
        {},
        touch=Resistive(*plates, display.width, display.height),
        speaker=Dac(board.SPEAKER, enable=board.SPEAKER_ENABLE),
        card=_card,
    )


def _card() -> CardSlot:
    from busio import SPI

    from pocketlines_boards.sd_card import CardSlot

    return CardSlot(lambda: SPI(board.SCK, board.MOSI, board.MISO), board.SD_CS)
