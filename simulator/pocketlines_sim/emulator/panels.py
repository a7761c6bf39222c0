"""The display controllers. Each keeps its own RAM, filled only by what is sent over its bus."""

import struct

from PIL import Image, ImageChops, ImageDraw, ImageFont

from pocketlines_sim.emulator.models import Model

_CELL = (6, 12)  # of CircuitPython's console


class ColourPanel:
    """An ST7735, an ST7789 or their like, which CircuitPython has set up."""

    _COLUMNS = 0x2A
    _ROWS = 0x2B
    _WRITE = 0x2C
    _PIXEL_BYTES = 2

    def __init__(self, size: tuple[int, int]) -> None:
        self._size = size
        self._ram = bytearray(size[0] * size[1] * self._PIXEL_BYTES)
        self._command = 0
        self._window = {self._COLUMNS: (0, 0), self._ROWS: (0, 0)}
        self.backlight = 1.0

    @property
    def brightness(self) -> float:
        return self.backlight

    def picture(self) -> Image.Image:
        ram = self._ram.copy()
        ram[0::2], ram[1::2] = ram[1::2], ram[0::2]  # RGB565 is sent high byte first
        return Image.frombytes("RGB", self._size, bytes(ram), "raw", "BGR;16")

    def command(self, command: bytes) -> None:
        self._command = command[0]

    def data(self, data: bytes) -> None:
        if self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        elif self._command == self._WRITE:
            left, right = self._window[self._COLUMNS]
            row_bytes = (right - left + 1) * self._PIXEL_BYTES
            for y, start in enumerate(range(0, len(data), row_bytes), self._window[self._ROWS][0]):
                at = (y * self._size[0] + left) * self._PIXEL_BYTES
                self._ram[at : at + row_bytes] = data[start : start + row_bytes]


class HatPanel(ColourPanel):
    """A Pico-LCD-1.3's ST7789, which the program has to set up. Its glass inverts."""

    _RESET = 0x01
    _WAKE = 0x11
    _INVERT = 0x21
    _ON = 0x29
    _NEEDED = (b"\x3a\x05", b"\x36\x70")  # the only pixel format and direction that are emulated

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(size)
        self.backlight = 0.0
        self._heard: set[int | bytes] = set()

    @property
    def brightness(self) -> float:
        return self.backlight * self._heard.issuperset((self._WAKE, self._ON, *self._NEEDED))

    def picture(self) -> Image.Image:
        picture = super().picture()
        return picture if self._INVERT in self._heard else ImageChops.invert(picture)

    def command(self, command: bytes) -> None:
        super().command(command)
        if self._command == self._RESET:
            self._heard.clear()
        self._heard.add(self._command)

    def data(self, data: bytes) -> None:
        super().data(data)
        if len(data) == 1:
            self._heard.add(bytes([self._command, *data]))


class OledPanel:
    """An SSD1306, in horizontal addressing mode. A byte is eight pixels of a column."""

    _DATA = 0x40
    _COLUMNS = 0x21
    _PAGES = 0x22
    _CONTRAST = 0x81
    _CHARGE_PUMP = 0x8D
    _PUMP_ON = 0x14
    _OFF = 0xAE
    _ON = 0xAF
    _ONE_ARGUMENT = (0x20, _CONTRAST, _CHARGE_PUMP, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB)
    _PAGE_ROWS = 8
    _FAINTEST = 0.25  # at the lowest contrast it still glows; the figure is a guess

    def __init__(self, size: tuple[int, int], address: int | None) -> None:
        self.address = address  # None if it is built in
        self._wide = address is None
        self._width, self._height = size
        self._pages = -(-self._height // self._PAGE_ROWS)
        self._ram = bytearray(self._width * self._pages)
        self._window = {self._COLUMNS: range(self._width), self._PAGES: range(self._pages)}
        self._contrast = 0x7F
        self._lit = False
        self._pumping = False

    @property
    def brightness(self) -> float:
        lit = self._lit and self._pumping
        return lit * (self._FAINTEST + (1 - self._FAINTEST) * self._contrast / 0xFF)

    def picture(self) -> Image.Image:
        columns = b"".join(self._ram[x :: self._width] for x in range(self._width))
        sideways = Image.frombytes("1", (self._height, self._width), columns, "raw", "1;R")
        return sideways.transpose(Image.Transpose.TRANSPOSE).convert("RGB")

    def receive(self, message: bytes) -> None:
        """Take a message from I2C, where a control byte says what follows."""
        if message[0] == self._DATA:
            self.data(message[1:])
        else:
            self.command(message[1::2])

    def data(self, data: bytes) -> None:
        columns, pages = self._window[self._COLUMNS], self._window[self._PAGES]
        places = (page * self._width + x for page in pages for x in columns)
        for place, byte in zip(places, data, strict=True):
            self._ram[place] = byte

    def command(self, commands: bytes) -> None:
        stream = iter(commands)
        for command in stream:
            if command in self._window:
                # A built-in panel may be wider than a byte can say, so its bounds take two.
                bounds = bytes(stream) if self._wide else bytes([next(stream), next(stream)])
                first, last = struct.unpack(">HH" if self._wide else "BB", bounds)
                self._window[command] = range(first, last + 1)
            elif command in (self._OFF, self._ON):
                self._lit = command == self._ON
            elif command in self._ONE_ARGUMENT:
                argument = next(stream)
                if command == self._CONTRAST:
                    self._contrast = argument
                elif command == self._CHARGE_PUMP:
                    self._pumping = argument == self._PUMP_ON


def fitted_to(model: Model, oled_address: int) -> ColourPanel | OledPanel:
    width, height = model.size
    size = (height, width) if model.rotation % 180 else (width, height)
    if model.mono:
        return OledPanel(size, oled_address if model.display == "oled" else None)
    return HatPanel(size) if model.display == "hat" else ColourPanel(size)


def console(size: tuple[int, int], text: str) -> Image.Image:
    """Roughly what a board shows until a program draws: the end of what has been printed."""
    columns, rows = size[0] // _CELL[0], size[1] // _CELL[1]
    lines = [
        line[start : start + columns]
        for line in text.split("\n")
        for start in range(0, len(line) or 1, columns)
    ]
    picture = Image.new("1", size)
    draw = ImageDraw.Draw(picture)
    font = ImageFont.load_default(_CELL[1] - 2)
    for row, line in enumerate(lines[-rows:]):
        for column, letter in enumerate(line):
            middle = column * _CELL[0] + _CELL[0] // 2
            draw.text((middle, row * _CELL[1]), letter, 1, font, anchor="ma")
    return picture.convert("RGB")
