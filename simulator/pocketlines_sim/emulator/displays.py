"""`busdisplay`, `framebufferio` and the buses to a panel: Blinka's, tied to one machine in place
of Blinka's globals."""

# mypy: allow-subclassing-any

from typing import Any, Self

from pocketlines_sim.emulator import blinka
from pocketlines_sim.emulator.buses import I2C, SPI
from pocketlines_sim.emulator.compose import compose
from pocketlines_sim.emulator.layers import Native
from pocketlines_sim.emulator.machine import Machine, Pin
from pocketlines_sim.emulator.panels import ColourPanel
from pocketlines_sim.emulator.pins import Peripheral

TERMINAL: Any = object()  # `displayio.CIRCUITPYTHON_TERMINAL`

_DVI_WIRES = ["clk_dp", "clk_dn", "red_dp", "red_dn", "green_dp", "green_dn", "blue_dp", "blue_dn"]
_OLED_START_UP = b"\x8d\x01\x14\xaf\x00"
_OLED: dict[str, Any] = {
    "color_depth": 1,
    "grayscale": True,
    "pixels_in_byte_share_row": False,
    "set_column_command": 0x21,
    "set_row_command": 0x22,
    "brightness_command": 0x81,
    "data_as_commands": True,
}


def switch_on(machine: Machine) -> None:
    """Make the display that CircuitPython itself makes at power-on, if there is one."""
    if machine.model.display == "built in":
        machine.own(BuiltInDisplay)()
    elif machine.model.display == "dvi":
        wires = {wire: machine.pins[machine.model.wiring[wire]] for wire in _DVI_WIRES}
        width, height = machine.model.size
        monitor = machine.own(Framebuffer)(width, height, color_depth=16, **wires)
        machine.own(FramebufferDisplay)(monitor)


class I2CDisplayBus(blinka.I2CDisplayBus):
    _machine: Machine

    def __new__(cls, *_: Any, **__: Any) -> Self:
        return object.__new__(cls)

    def __init__(self, i2c_bus: I2C, *, device_address: int) -> None:
        if device_address not in i2c_bus._devices():
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        super().__init__(i2c_bus, device_address=device_address)
        self._machine.display_parts.append(i2c_bus)


class _Wires(Peripheral, blinka.FourWire):
    """A way to the panel that nothing else shares."""

    _connected = True
    _locked = False

    def __new__(cls, *_: Any, **__: Any) -> Self:
        return object.__new__(cls)

    def __init__(self) -> None:
        self._machine.display_parts.append(self)

    def _send(self, kind: int, _select: int, data: bytes) -> None:
        panel = self._machine.panel
        if self._connected and data:
            (panel.command if kind == blinka.DISPLAY_COMMAND else panel.data)(data)

    def reset(self) -> None:
        """A panel starts as if just reset."""

    def _free(self) -> bool:
        return not self._locked

    def _begin_transaction(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def _end_transaction(self) -> None:
        self._locked = False


class FourWire(_Wires):
    _PARTS = ("lcd_clock", "lcd_data", "lcd_command", "lcd_select", "lcd_reset")

    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin,
        chip_select: Pin,
        reset: Pin,
        baudrate: int = 24_000_000,
    ) -> None:
        self._claim(command, chip_select, reset)
        super().__init__()
        self._machine.display_parts.append(spi_bus)
        pins = (*spi_bus._pins[:2], command, chip_select, reset)
        self._connected = tuple(map(self._machine.part_on, pins)) == self._PARTS


class Framebuffer(_Wires):
    """`picodvi`'s, in the one mode that the emulated monitor shows."""

    def __init__(self, width: int, height: int, *, color_depth: int = 8, **wires: Pin) -> None:
        machine = self._machine
        if machine.display:
            raise RuntimeError("picodvi in use")
        if ((width, height), color_depth) != (machine.model.size, 16):
            raise ValueError("the simulator has no such mode")
        self._claim(*wires.values())
        super().__init__()
        self._connected = all(machine.part_on(wires[wire]) == wire for wire in _DVI_WIRES)


class BusDisplay(Native, blinka.BusDisplay):
    _machine: Machine

    def __new__(cls, *_: Any, **__: Any) -> Self:
        return object.__new__(cls)

    def __init__(
        self, bus: Any, init_sequence: bytes, *, backlight_pin: Pin | None = None, **options: Any
    ) -> None:
        machine = self._machine
        if machine.display:
            raise RuntimeError("Too many displays")
        if backlight_pin:
            bus._claim(backlight_pin)
        is_built_in = isinstance(self, BuiltInDisplay)
        self._adjustable = bool(backlight_pin or "brightness_command" in options)
        if is_built_in:
            self._adjustable = machine.model.backlight or machine.model.switched_light
        self._lights = is_built_in or bool(
            backlight_pin and machine.part_on(backlight_pin) == "lcd_light"
        )
        super().__init__(bus, init_sequence, **options)
        self._reset()
        machine.display = self

    def _reset(self) -> None:
        self.auto_refresh = True
        self.root_group = None  # Blinka's stand-in for the console is shared by all displays
        self._shows_console = True

    def _set_root_group(self, root_group: Any) -> None:
        self._shows_console = root_group is TERMINAL
        super()._set_root_group(None if self._shows_console else root_group)

    @property
    def brightness(self) -> float:
        return float(self._brightness)

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        machine = self._machine
        # Blinka sets it while the display is being made, backlight or not.
        if machine.display and not self._adjustable:
            raise RuntimeError("Brightness not adjustable")
        blinka.BusDisplay.brightness.fset(self, level)
        if self._lights and isinstance(machine.panel, ColourPanel):
            lit = level > 0.99 if machine.model.switched_light else level
            machine.panel.backlight = float(lit if level >= machine.model.dimmest else 0)

    def _refresh_area(self, area: Any) -> None:
        clipped = blinka.Area()
        if self._core.clip_area(area, clipped):
            self._machine.pixels_sent += clipped.size()
            if self._machine.render:
                self._send_area(clipped)

    def _paint(self) -> None:
        """Send the whole scene as it stands, uncounted."""
        whole = blinka.Area()
        self._core.clip_area(self._core.area, whole)
        self._send_area(whole)

    def _send_area(self, area: Any) -> None:
        self._core.set_region_to_update(area)
        self._core.begin_transaction()
        self._send_pixels(compose(self._core, area))
        self._core.end_transaction()


class BuiltInDisplay(BusDisplay):
    """`board.DISPLAY`."""

    def __init__(self) -> None:
        machine = self._machine
        model = machine.model
        width, height = model.size
        super().__init__(
            machine.own(_Wires)(),
            _OLED_START_UP if model.mono else b"",
            width=width,
            height=height,
            rotation=model.rotation,
            **(_OLED if model.mono else {}),
        )


class FramebufferDisplay(BusDisplay):
    def __init__(self, framebuffer: Framebuffer) -> None:
        width, height = self._machine.model.size
        super().__init__(framebuffer, b"", width=width, height=height)
