"""A 128x64 SSD1306 OLED on I2C."""

from __future__ import annotations

import displayio
from adafruit_displayio_ssd1306 import SSD1306  # type: ignore[import-untyped]
from busio import I2C
from i2cdisplaybus import I2CDisplayBus

from pocketlines_boards.handheld import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from microcontroller import Pin

_ADDRESSES = (0x3C, 0x3D)  # modules come set to either
_BUS_HERTZ = 400000


def connect(sda: Pin, scl: Pin) -> BusDisplay:
    displayio.release_displays()  # a display keeps its pins through a reload
    where = f"SDA {sda} and SCL {scl}"
    missing = f"No display answers on {where}. Check those two wires, 3V3 and GND."
    try:
        i2c = I2C(scl, sda, frequency=_BUS_HERTZ)
    except ValueError as error:
        raise SetupError(f"{where} are not an I2C pair. Fix settings.toml.") from error
    except RuntimeError as error:  # no pull-up resistors, which are on the display's module
        raise SetupError(missing) from error
    i2c.try_lock()
    found = [address for address in i2c.scan() if address in _ADDRESSES]
    i2c.unlock()
    if not found:
        raise SetupError(missing)
    display: BusDisplay = SSD1306(I2CDisplayBus(i2c, device_address=found[0]), width=128, height=64)
    return display
