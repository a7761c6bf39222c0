"""`busdisplay` and `i2cdisplaybus`: Blinka's, tied to one machine in place of Blinka's globals."""

# mypy: allow-subclassing-any

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pocketlines_sim.emulator import blinka
from pocketlines_sim.emulator.layers import Native
from pocketlines_sim.emulator.panels import ColourPanel

if TYPE_CHECKING:
    from pocketlines_sim.emulator.buses import I2C
    from pocketlines_sim.emulator.machine import Machine


class I2CDisplayBus(blinka.I2CDisplayBus):
    def __new__(cls, *_: Any, **__: Any) -> I2CDisplayBus:
        return object.__new__(cls)

    def __init__(self, i2c_bus: I2C, *, device_address: int) -> None:
        if device_address not in i2c_bus._addresses():
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        super().__init__(i2c_bus, device_address=device_address)


class BusDisplay(Native, blinka.BusDisplay):
    _machine: Machine

    def __new__(cls, *_: Any, **__: Any) -> BusDisplay:
        return object.__new__(cls)

    def __init__(self, bus: Any, init_sequence: bytes, **options: Any) -> None:
        if self._machine.display:
            raise RuntimeError("Too many displays")
        super().__init__(bus, init_sequence, **options)
        self.root_group = None  # Blinka's stand-in for the console is shared by all displays
        self._machine.display = self

    def _refresh_area(self, area: Any) -> None:
        clipped = blinka.Area()
        if self._core.clip_area(area, clipped):
            self._machine.pixels_sent += clipped.size()
            if self._machine.render:
                super()._refresh_area(area)

    def _paint(self) -> None:
        """Send the whole scene as it stands, uncounted."""
        super()._refresh_area(self._core.area)


class BuiltInDisplay(BusDisplay):
    """`board.DISPLAY`."""

    def __init__(self, panel: ColourPanel) -> None:
        self._panel = panel
        width, height = self._machine.model.size
        super().__init__(panel, b"", width=width, height=height)

    @property
    def brightness(self) -> float:
        return self._panel.brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        # Blinka sets it while the display is being made, backlight or not.
        if self._machine.display and not self._machine.model.backlight:
            raise RuntimeError("Brightness not adjustable")
        self._panel.brightness = float(level)
