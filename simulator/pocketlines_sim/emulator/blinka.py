"""Adafruit's displayio for CPython, loaded as a private copy that the host's imports never see."""

import importlib
import sys
import time
from types import ModuleType, SimpleNamespace
from typing import Any

_PACKAGES = (
    "displayio",
    "busdisplay",
    "fourwire",
    "i2cdisplaybus",
    "paralleldisplaybus",
    "vectorio",
)
# Blinka names these in annotations. Its own versions would probe the computer for GPIO pins.
_STAND_INS = {
    "microcontroller": ("Pin",),
    "digitalio": (),
    "busio": ("I2C", "SPI"),
    "circuitpython_typing": ("ReadableBuffer", "WriteableBuffer"),
}


def _take_from_host() -> dict[str, Any]:
    names = [name for name in sys.modules if name.split(".")[0] in (*_PACKAGES, *_STAND_INS)]
    return {name: sys.modules.pop(name) for name in names}


def _load() -> dict[str, Any]:
    hosts = _take_from_host()
    try:
        for name, classes in _STAND_INS.items():
            sys.modules[name] = ModuleType(name)
            vars(sys.modules[name]).update(dict.fromkeys(classes, object))
        for name in _PACKAGES:
            importlib.import_module(name)
    finally:
        loaded = _take_from_host()
        sys.modules.update(hosts)
    loaded["displayio"]._stop_background()
    # A panel's start-up delays would be real sleeps.
    loaded["busdisplay"].time = SimpleNamespace(sleep=lambda _: None, monotonic=time.monotonic)
    return loaded


_loaded = _load()
Area: Any = _loaded["displayio._area"].Area
Bitmap: Any = _loaded["displayio"].Bitmap
BusDisplay: Any = _loaded["busdisplay"].BusDisplay
FourWire: Any = _loaded["fourwire"].FourWire
Group: Any = _loaded["displayio"].Group
I2CDisplayBus: Any = _loaded["i2cdisplaybus"].I2CDisplayBus
Palette: Any = _loaded["displayio"].Palette
TileGrid: Any = _loaded["displayio"].TileGrid
palette_table: Any = _loaded["displayio._tilegrid"]._palette_table
DISPLAY_COMMAND: int = _loaded["displayio._constants"].DISPLAY_COMMAND


def draw_quickly(bitmap: type, palette: type) -> None:
    """Blinka's fast paths take only exact types. Make them take these subclasses."""
    vars(_loaded["displayio._tilegrid"]).update(Bitmap=bitmap, Palette=palette)
