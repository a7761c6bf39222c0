"""The display controllers. Each keeps its own RAM, filled only by what is sent over its bus."""

# mypy: allow-subclassing-any

import struct
from collections.abc import Iterator
from typing import Any

from PIL import Image

from pocketlines_sim.emulator import blinka


class ColourPanel(blinka.FourWire):
    """An ST7735 or ST7789, with its SPI bus."""

    _COLUMNS = 0x2A
    _ROWS = 0x2B
    _PIXEL_BYTES = 2

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._ram = bytearray(size[0] * size[1] * self._PIXEL_BYTES)
        self._command = 0
        self._window = {self._COLUMNS: (0, 0), self._ROWS: (0, 0)}
        self.brightness = 1.0

    def picture(self) -> Image.Image:
        ram = self._ram.copy()
        ram[0::2], ram[1::2] = ram[1::2], ram[0::2]  # RGB565 is sent high byte first
        return Image.frombytes("RGB", self._size, bytes(ram), "raw", "BGR;16")

    def _send(self, kind: int, _select: int, data: bytes) -> None:
        if kind == blinka.DISPLAY_COMMAND:
            self._command = data[0]
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        else:
            left, right = self._window[self._COLUMNS]
            row_bytes = (right - left + 1) * self._PIXEL_BYTES
            for y, start in enumerate(range(0, len(data), row_bytes), self._window[self._ROWS][0]):
                at = (y * self._size[0] + left) * self._PIXEL_BYTES
                self._ram[at : at + row_bytes] = data[start : start + row_bytes]

    def _free(self, *_: Any) -> bool:
        """Nothing else is on this bus."""
        return True

    reset = _begin_transaction = _end_transaction = _free


class OledPanel:
    """An SSD1306 on I2C, in horizontal addressing mode. A byte is eight pixels of a column."""

    _DATA = 0x40
    _COLUMNS = 0x21
    _PAGES = 0x22
    _CONTRAST = 0x81
    _OFF = 0xAE
    _ON = 0xAF
    _ONE_ARGUMENT = (0x20, _CONTRAST, 0x8D, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
    _PAGE_ROWS = 8
    _FAINTEST = 0.25  # at the lowest contrast it still glows; the figure is a guess

    def __init__(self, size: tuple[int, int], address: int) -> None:
        self.address = address
        self._width, self._height = size
        self._pages = self._height // self._PAGE_ROWS
        self._ram = bytearray(self._width * self._pages)
        self._window = {self._COLUMNS: range(self._width), self._PAGES: range(self._pages)}
        self._contrast = 0x7F
        self._lit = False

    @property
    def brightness(self) -> float:
        return self._lit * (self._FAINTEST + (1 - self._FAINTEST) * self._contrast / 0xFF)

    def picture(self) -> Image.Image:
        columns = b"".join(self._ram[x :: self._width] for x in range(self._width))
        sideways = Image.frombytes("1", (self._height, self._width), columns, "raw", "1;R")
        return sideways.transpose(Image.Transpose.TRANSPOSE).convert("RGB")

    def receive(self, message: bytes) -> None:
        if message[0] == self._DATA:
            columns, pages = self._window[self._COLUMNS], self._window[self._PAGES]
            places = (page * self._width + x for page in pages for x in columns)
            for place, byte in zip(places, message[1:], strict=True):
                self._ram[place] = byte
        else:
            self._obey(iter(message[1::2]))  # a control byte comes before each

    def _obey(self, stream: Iterator[int]) -> None:
        for command in stream:
            if command in self._window:
                self._window[command] = range(next(stream), next(stream) + 1)
            elif command in (self._OFF, self._ON):
                self._lit = command == self._ON
            elif command in self._ONE_ARGUMENT:
                argument = next(stream)
                if command == self._CONTRAST:
                    self._contrast = argument
