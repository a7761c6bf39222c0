"""Waveshare's Pico-LCD-1.3 on any Pico: a 240x240 ST7789, a five-way switch and four buttons."""

# mypy: disable-error-code="attr-defined"

import board
import displayio
from busdisplay import BusDisplay
from busio import SPI
from fourwire import FourWire

from pocketlines_boards.buttons import grounding
from pocketlines_boards.handheld import DOWN, HINT, LEFT, RIGHT, SELECT, START, UP, A, B, Handheld

_BUS_HERTZ = 31250000
# Each is a command, the count of its arguments, and those. 0x80 in a count adds a delay in ms.
_START_UP = (
    b"\x01\x80\x7d"  # reset, which may take 120 ms
    b"\x11\x00"  # wake, which takes 5; `BusDisplay` waits 10 after any command
    b"\x3a\x01\x05"  # 16 bits a pixel
    b"\x36\x01\x70"  # turned, so that the switch is on the left
    b"\x21\x00"  # the glass inverts, so the controller does too
    b"\x29\x00"  # on
)


def build() -> Handheld:
    displayio.release_displays()  # a display keeps its pins through a reload
    spi = SPI(board.GP10, board.GP11)  # `FourWire` doesn't keep it alive until it has a display
    bus = FourWire(
        spi, command=board.GP8, chip_select=board.GP9, reset=board.GP12, baudrate=_BUS_HERTZ
    )
    pins = {
        UP: board.GP2,
        DOWN: board.GP18,
        LEFT: board.GP16,
        RIGHT: board.GP20,
        A: board.GP15,
        B: board.GP17,
        SELECT: board.GP19,
        HINT: board.GP21,
        START: board.GP3,
    }
    display = BusDisplay(
        bus, _START_UP, width=240, height=240, backlight_pin=board.GP13, auto_refresh=False
    )
    display.root_group = displayio.Group()  # to draw the console would take a third of a second
    display.refresh()
    return Handheld(
        display,
        grounding(pins),
        {UP: "Tilt", A: "A", B: "B", START: "Stick", SELECT: "X", HINT: "Y"},
        appends=True,
    )
