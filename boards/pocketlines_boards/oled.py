"""A 128x64 SSD1306 OLED on I2C."""

from __future__ import annotations

import displayio
from busdisplay import BusDisplay
from busio import I2C
from i2cdisplaybus import I2CDisplayBus

from pocketlines_boards.handheld import SetupError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

_ADDRESSES = (0x3C, 0x3D)  # modules come set to either
_BUS_HERTZ = 400000
_COLUMNS = 0x21
_PAGES = 0x22
_CONTRAST = 0x81
_DARK = 0xAE
# `BusDisplay` waits 10 ms after each command. These go as the arguments of the first, since an
# argument travels just as a command does.
_SETTINGS = (
    b"\x8d\x14"  # the module has no high-voltage supply but its own charge pump
    b"\xa8\x3f"  # 64 rows
    b"\xda\x12"  # which are wired to alternate sides
    b"\xa1\xc8"  # turned, so that the pins are at the top
    b"\x20\x00"  # bytes fill a window from left to right
    b"\xd5\x80\xd9\xf1\xdb\x40"  # clock, precharge time and deselect level
    b"\xa6"  # a 1 is lit
    b"\xaf"  # on
)


def connect(sda: Pin, scl: Pin, auto_refresh: bool = True) -> BusDisplay:
    displayio.release_displays()  # a display keeps its pins through a reload
    where = f"SDA {sda} and SCL {scl}"
    missing = f"No display answers on {where}. Check those two wires, 3V3 and GND."
    try:
        i2c = I2C(scl, sda, frequency=_BUS_HERTZ)
    except ValueError as error:
        if str(error) == "Invalid pins":
            raise SetupError(f"{where} are not an I2C pair. Fix settings.toml.") from error
        from pocketlines_boards.restart import restart

        refusal = f"Can't use {where}: {error}."
        restart(refusal)  # a display that was on `board.STEMMA_I2C()` has left that bus open
        raise SetupError(refusal) from error
    except RuntimeError as error:  # no pull-up resistors, which are on the display's module
        raise SetupError(missing) from error
    for address in _ADDRESSES:
        try:
            bus = I2CDisplayBus(i2c, device_address=address)
            break
        except ValueError:  # nothing answers there
            pass
    else:
        raise SetupError(missing)
    return BusDisplay(
        bus,
        bytes((_DARK, len(_SETTINGS))) + _SETTINGS,
        width=128,
        height=64,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        set_column_command=_COLUMNS,
        set_row_command=_PAGES,
        brightness_command=_CONTRAST,
        single_byte_bounds=True,
        data_as_commands=True,
        auto_refresh=auto_refresh,
    )
