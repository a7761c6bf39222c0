"""Adafruit Fruit Jam."""

# mypy: disable-error-code="attr-defined"

import board
import displayio
from framebufferio import FramebufferDisplay
from picodvi import Framebuffer

from pocketlines_boards.console import LABELS, Console
from pocketlines_boards.handheld import Handheld
from pocketlines_boards.tlv320 import Tlv320

PANEL = "320x240"


def build() -> Handheld:
    # CircuitPython's own display has a size that depends on its version and on the monitor.
    displayio.release_displays()
    monitor = Framebuffer(
        320,
        240,
        clk_dp=board.CKP,
        clk_dn=board.CKN,
        red_dp=board.D0P,
        red_dn=board.D0N,
        green_dp=board.D1P,
        green_dn=board.D1N,
        blue_dp=board.D2P,
        blue_dn=board.D2N,
        color_depth=16,
    )
    return Handheld(
        FramebufferDisplay(monitor),  # type: ignore[arg-type]
        Console(),
        LABELS,
        dims=False,
        appends=True,
        speaker=Tlv320(board.I2C(), board.I2S_MCLK, board.I2S_BCLK, board.I2S_WS, board.I2S_DIN),
    )
