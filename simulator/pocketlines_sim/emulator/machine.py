"""One handheld's parts and their state: all that outlasts a reload of the program."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, NoReturn, TypeVar

from PIL import Image

from pocketlines_sim.emulator import panels, touchscreen
from pocketlines_sim.emulator.drive import Drive
from pocketlines_sim.emulator.flash import Flash
from pocketlines_sim.emulator.models import Model
from pocketlines_sim.emulator.serial import Serial
from pocketlines_sim.emulator.sound import Codec, Tone
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.clock import Clock
from pocketlines_sim.hardware.power import Power, PowerCut

_Part = TypeVar("_Part")

_FULL_SCALE = 0xFFFF
_SUPPLY_VOLTS = 3.3
_STICK_AT_REST = (35008, 33152)  # as one owner measured it: real sticks are off centre
_STICK_LEANING = {  # an axis, and its reading
    "left": (0, 0),
    "right": (0, _FULL_SCALE),
    "up": (1, 0),
    "down": (1, _FULL_SCALE),
}


class Pin:
    """`microcontroller.Pin`."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __repr__(self) -> str:
        return f"board.{self._name}"


class Memory(NamedTuple):
    """All of a handheld that outlives power. A missing file is an empty one."""

    nvm: bytes
    file: bytes


class Machine:
    def __init__(
        self, board_id: str, model: Model, memory: Memory, *, render: bool, oled_address: int
    ) -> None:
        self.board_id = board_id
        self.model = model
        self.render = render
        self.clock = Clock()
        self.power = Power()
        self.flash = Flash(model.chip, self.power, memory.nvm)
        self.circuitpy = Drive(model, self.power, memory.file)
        self.plugged_in = True  # to a computer
        self.uid = bytes(range(model.chip.uid_bytes))
        self.resetting = False  # the program has called `microcontroller.reset`
        self.resets = 0
        self.reloaded = False  # since power-on or the last reset
        self.card: Card | None = None
        self.battery_volts = 0.0  # none is fitted
        self.entropy: Iterator[bytes] = iter(())  # answers for `os.urandom`, before the host's own

        self.pins: dict[str, Pin] = {}
        for names in (word.split("=") for word in model.pins.split()):
            self.pins.update(dict.fromkeys(names, Pin(names[0])))
        self._parts = {self.pins[name]: part for part, name in model.wiring.items()}
        self.holders: dict[Pin, object] = {}
        self.finalisers: list[Callable[[], None]] = []  # of garbage, for the next collection
        self.driven: dict[str, bool | None] = {}  # the level that an output holds each part at

        self.held: set[str] = set()
        self.scans: list[Callable[[], None]] = []  # called when a key changes
        self.stick = _STICK_AT_REST
        self.finger: tuple[int, int] | None = None
        self.serial = Serial(self.clock, repeats=not model.own_keyboard)
        self.console: list[str] = []  # in the pieces that were written

        self.codec = Codec() if "codec_sda" in model.wiring else None
        self.streaming = False  # whether audio DMA is running, even if it plays silence
        self.tones: list[Tone] = []
        self._signal = (0, 0.0, 1)  # before the amplifier
        self._note = (0, 0.0)

        self.panel = panels.fitted_to(model, oled_address)
        self.display: Any = None  # one of Blinka's, which has no types
        self.display_parts: list[object] = []  # the holders that a display keeps through a reload
        self.board_buses: tuple[type, ...] = ()  # the kinds that `board` has made
        self.pixels_sent = 0  # in this frame
        self.frames: list[int] = []  # the pixels sent in each earlier one

    def own(self, kind: type[_Part]) -> type[_Part]:
        """A subclass whose instances are parts of this machine."""
        return type(kind.__name__, (kind,), {"_machine": self, "__module__": kind.__module__})

    def part_on(self, pin: Pin) -> str:
        """The name of what is wired to a pin, or an empty string."""
        return self._parts.get(pin, "")

    def end_frame(self) -> None:
        self.frames.append(self.pixels_sent)
        self.pixels_sent = 0

    def reset(self) -> None:
        """Do what CircuitPython does before each run of code.py. A display lives on, with its
        rotation and its brightness."""
        self.streaming = False
        self.sound(0, 0)
        self.driven.clear()
        self.scans.clear()
        self.finalisers.clear()
        self.holders = {pin: by for pin, by in self.holders.items() if by in self.display_parts}
        if self.display:
            self.display._reset()

    def reset_chip(self) -> NoReturn:
        """`microcontroller.reset`. As after a cut, no `finally` clause may reach storage."""
        self.circuitpy.sync()
        self.resetting = True
        self.power.on = False
        raise PowerCut

    def start_again(self) -> None:
        """Come out of that reset."""
        self.resets += 1
        self.resetting = self.reloaded = False
        self.power.on = True
        self.circuitpy.restart()
        self.release_displays()

    def start_usb(self) -> None:
        self.circuitpy.computer = self.circuitpy.held = self.plugged_in

    def release_displays(self) -> None:
        """One of the board's own buses keeps its pins until the program ends."""
        freed = [part for part in self.display_parts if not isinstance(part, self.board_buses)]
        self.holders = {pin: by for pin, by in self.holders.items() if by not in freed}
        self.display_parts.clear()
        self.display = None

    def picture(self) -> Image.Image:
        """What is in the panel's memory, the way up that the board is held."""
        if self.display and self.display._shows_console:
            return panels.console(self.model.size, "".join(self.console))
        if self.display and not self.render:
            self.display._paint()
        return self.panel.picture().rotate(self.model.rotation, expand=True)

    def set_key(self, key: str, down: bool) -> None:
        if down:
            self.held.add(key)
        else:
            self.held.discard(key)
        if key in _STICK_LEANING:
            self._lean(*_STICK_LEANING[key], down)
        if key in self.model.typed:
            self.serial.set_key(self.model.typed[key], down)
        for scan in self.scans:
            scan()

    def _lean(self, axis: int, reading: int, down: bool) -> None:
        """On each axis the last key pressed wins, or quick fingers would lose presses."""
        stick = list(self.stick)
        if down:
            stick[axis] = reading
        elif stick[axis] == reading:
            stick[axis] = _STICK_AT_REST[axis]
        self.stick = (stick[0], stick[1])

    def drive(self, part: str, level: bool | None) -> None:
        self.driven[part] = level
        if part == "amplifier":
            self.sound(*self._signal)

    def level_of(self, part: str) -> float | None:
        """The voltage that a part gives its pin, as a fraction of the supply. None if it floats."""
        if part.startswith("touch_"):
            return touchscreen.level(part, self.finger, self.model.size, self.driven.get)
        if part in ("stick_x", "stick_y"):
            return self.stick[part == "stick_y"] / _FULL_SCALE
        if part == "battery":
            return self.battery_volts / self.model.battery_divider / _SUPPLY_VOLTS
        return 0 if part in self.held else None

    def sound(self, hertz: int, level: float, channels: int = 1) -> None:
        self._signal = (hertz, level, channels)
        if "amplifier" in self.model.wiring and not self.driven.get("amplifier"):
            level = 0
        note = (hertz if level else 0, level)
        if note != self._note:
            self._note = note
            self.tones.append(Tone(self.clock.now_ms, *note, channels))
