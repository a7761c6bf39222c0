"""One handheld's parts and their state: all that outlasts a reload of the program."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from pocketlines_sim.emulator.displays import BuiltInDisplay, BusDisplay
from pocketlines_sim.emulator.flash import Flash
from pocketlines_sim.emulator.models import Model
from pocketlines_sim.emulator.panels import ColourPanel, OledPanel
from pocketlines_sim.emulator.pins import Peripheral, Pin
from pocketlines_sim.emulator.scanners import Scanner
from pocketlines_sim.emulator.sound import Tone
from pocketlines_sim.hardware.clock import Clock
from pocketlines_sim.hardware.power import Power

if TYPE_CHECKING:
    from pocketlines_sim.hardware.card import Card

_Part = TypeVar("_Part")

_STICK_AT_REST = (35008, 33152)  # as one owner measured it: real sticks are off centre
_STICK_LEANING = {
    "up": (_STICK_AT_REST[0], 0),
    "down": (_STICK_AT_REST[0], 0xFFFF),
    "left": (0, _STICK_AT_REST[1]),
    "right": (0xFFFF, _STICK_AT_REST[1]),
}


class Machine:
    def __init__(
        self, board_id: str, model: Model, nvm: bytes, *, render: bool, oled_address: int
    ) -> None:
        self.board_id = board_id
        self.model = model
        self.render = render
        self.clock = Clock()
        self.power = Power()
        self.flash = Flash(model.chip, self.power, nvm)
        self.card: Card | None = None
        self.battery_volts = 3.9
        self.held: set[str] = set()
        self.stick = _STICK_AT_REST
        self.tones: list[Tone] = []
        self.console: list[str] = []  # in the pieces that were written
        self.entropy: Iterator[bytes] = iter(())  # answers for `os.urandom`, before the host's own
        self.pixels_sent = 0  # in this frame
        self.frames: list[int] = []  # the pixels sent in each earlier one
        self.pins: dict[str, Pin] = {}
        for names in (word.split("=") for word in model.pins.split()):
            self.pins.update(dict.fromkeys(names, Pin(names[0])))
        self.holders: dict[Pin, Peripheral] = {}
        self.panel = (
            OledPanel(model.size, oled_address)
            if "sda" in model.wiring
            else ColourPanel(model.size)
        )
        self.display: BusDisplay | None = None
        self._note = (0, 0.0)

    def own(self, kind: type[_Part]) -> type[_Part]:
        """A subclass whose instances are parts of this machine."""
        return type(kind.__name__, (kind,), {"_machine": self, "__module__": kind.__module__})

    def part_on(self, pin: Pin) -> str:
        """The name of what is wired to a pin, or an empty string."""
        wired = (part for part, name in self.model.wiring.items() if self.pins[name] is pin)
        return next(wired, "")

    def holder_of(self, part: str) -> Peripheral | None:
        """What has claimed the pin that a part is wired to."""
        name = self.model.wiring.get(part)
        return self.holders.get(self.pins[name]) if name else None

    def end_frame(self) -> None:
        self.frames.append(self.pixels_sent)
        self.pixels_sent = 0

    def reset(self) -> None:
        """Do what CircuitPython does before each run of code.py."""
        self.sound(0, 0)
        if isinstance(self.panel, ColourPanel):
            self.holders.clear()
            self.display = None
            self.own(BuiltInDisplay)(self.panel)
        else:  # a display that the program made lives on, and keeps its bus
            bus = self.display.bus._i2c if self.display else None
            self.holders = {pin: holder for pin, holder in self.holders.items() if holder is bus}

    def release_displays(self) -> None:
        if self.display and isinstance(self.panel, OledPanel):
            self.display.bus.deinit()
        self.display = None

    def set_key(self, key: str, down: bool) -> None:
        if down:
            self.held.add(key)
        else:
            self.held.discard(key)
        if key in _STICK_LEANING:
            self._lean(key, down)
        for holder in set(self.holders.values()):
            if isinstance(holder, Scanner):
                holder._scan()

    def sound(self, hertz: int, level: float, channels: int = 1) -> None:
        note = (hertz if level else 0, level)
        if note != self._note:
            self._note = note
            self.tones.append(Tone(self.clock.now_ms, *note, channels))

    def _lean(self, direction: str, down: bool) -> None:
        """The last direction pressed wins, or quick fingers on four keys would lose presses."""
        if down:
            self.stick = _STICK_LEANING[direction]
        elif self.stick == _STICK_LEANING[direction]:
            self.stick = _STICK_AT_REST
