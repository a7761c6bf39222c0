"""An emulated handheld that runs the real code.py and board file, on a virtual clock."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from PIL import Image

from pocketlines_sim import fat, settings_file
from pocketlines_sim.build import contents, drive_file
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.build.target import Target
from pocketlines_sim.emulator import fitting
from pocketlines_sim.emulator.filesystem import source_tree
from pocketlines_sim.emulator.machine import Machine, Memory
from pocketlines_sim.emulator.models import Model
from pocketlines_sim.emulator.program import Program
from pocketlines_sim.errors import UserError
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut

TAP_MS = 20
_TYPING_MS = 100  # between keys on a keyboard; any quicker could be its own repeats
SETTLE_MS = 30_000
CRASH_MARK = "Pocket Lines stopped:"
_LONGEST_SET_UP_MS = 5000
_WAIT = "wait"
_TOUCH = "touch"
_LIFTING_FRAMES = 2  # a touch screen's driver takes a shorter break for one unsteady tap
_WORD = re.compile(r"touch:\s*[^\s,]*(?:\s*,\s*[-+.0-9]+)?|[^\s,]+")
_LONGEST_MS = 24 * 60 * 60 * 1000


def parse_keys(script: str, model: Model) -> list[tuple[str, int]]:
    """The (key or "wait", milliseconds) of each word of a script like "right a wait:500 b:900".

    "touch:X,Y" is a key too, which `Device.down` and `Device.up` take.
    """
    actions = []
    for word in _WORD.findall(script.lower()):
        key, timed, duration = word.partition(":")
        if key == _TOUCH:
            _pixel(word, model)
            actions.append((word, TAP_MS))
            continue
        if key != _WAIT:
            _require_key(key, model)
        if timed or key == _WAIT:
            if not re.fullmatch(r"[0-9]{1,9}", duration) or int(duration) > _LONGEST_MS:
                raise UserError(f"{word!r} needs milliseconds, a day's at most; write {key}:500")
            actions.append((key, int(duration)))
        else:
            actions.append((key, TAP_MS))
    return actions


def _require_key(key: str, model: Model) -> None:
    if key not in model.keys:
        keys = ", ".join(model.keys) or "touch:X,Y"
        raise UserError(f"the {model.title} has no key {key!r}; use {keys}")


def _pixel(word: str, model: Model) -> tuple[int, int]:
    """The pixel that a word such as "touch:40,25" names."""
    if not model.touch:
        raise UserError(f"the {model.title} has no touch screen; use {', '.join(model.keys)}")
    width, height = model.size
    found = re.fullmatch(r"touch:\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})", word)
    if not found or int(found[1]) >= width or int(found[2]) >= height:
        raise UserError(f"{word!r} is no pixel; write touch:0,0 to touch:{width - 1},{height - 1}")
    return int(found[1]), int(found[2])


def _save_file(drive: Path | None, target: Target) -> bytes:
    """What the save's file starts with. A folder's own is never written."""
    if not drive:
        return drive_file.blank(target)
    return fat.read(drive, drive_file.NAME) or b""


class Device:
    """Switched on when made, and run up to the end of its first frame.

    With no `board_id` it is a PyGamer, or with a `panel` such as "320x240" the generic board.
    `drive` is a folder to run in place of the sources. `settings` stands for settings.toml,
    `wiring` moves parts to other pins, and `entropy` holds `os.urandom`'s first answers.
    `memory` is what an earlier device's `memory()` gave; `nvm` alone comes with a blank file.
    Without `computer` it is on its battery. Without `render`, pixels are counted but composed
    only for `picture`.
    """

    def __init__(
        self,
        board_id: str | None = None,
        *,
        panel: Panel | str | None = None,
        nvm: bytes | None = None,
        memory: Memory | None = None,
        computer: bool = True,
        drive: Path | None = None,
        card: Card | None = None,
        settings: Mapping[str, str | int] | None = None,
        wiring: Mapping[str, str] | None = None,
        oled_address: int = 0x3C,
        entropy: Iterable[bytes] = (),
        render: bool = True,
    ) -> None:
        if settings is None and drive:
            settings = settings_file.values(fat.read(drive, settings_file.NAME) or b"")
        fitted = fitting.fit(board_id, panel, settings, wiring)
        self.model = fitted.model
        self.target = fitted.target
        self.panel = fitted.target.panel
        memory = memory or Memory(nvm or b"", _save_file(drive, self.target))
        self.machine = Machine(
            fitted.board_id, self.model, memory, render=render, oled_address=oled_address
        )
        self.machine.plugged_in = computer
        self.machine.card = card
        self.machine.entropy = iter(entropy)
        self.clock = self.machine.clock
        self.nvm = self.machine.flash
        self.tones = self.machine.tones
        self.frames = self.machine.frames  # the pixels sent in each step
        places = {"": drive} if drive else source_tree(contents.code_py(), self.target)
        self._program = Program(self.machine, places, fitted.settings)
        self._run_while(self._setting_up)

    def _setting_up(self) -> bool:
        """Whether the firmware is asleep in a board file, waiting for a chip to wake."""
        started = self.app or self.console or self.clock.now_ms >= _LONGEST_SET_UP_MS
        return "find" in self.globals and not started

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    @property
    def running(self) -> bool:
        return self._program.running

    @property
    def globals(self) -> dict[str, Any]:
        """Those of code.py."""
        return vars(self._program.interpreter.main)

    @property
    def app(self) -> Any:
        return self.globals.get("app")

    @property
    def modules(self) -> dict[str, ModuleType]:
        """The program's `sys.modules`."""
        return self._program.interpreter.modules

    def load(self, module: str) -> Any:
        """Import a module as the program would."""
        return self._program.interpreter.load(module)

    @property
    def console(self) -> str:
        """All that the program has printed."""
        return "".join(self.machine.console)

    @property
    def crashed(self) -> bool:
        return CRASH_MARK in self.console

    @property
    def brightness(self) -> float:
        return self.machine.panel.brightness

    @property
    def battery_volts(self) -> float:
        return self.machine.battery_volts

    @battery_volts.setter
    def battery_volts(self, volts: float) -> None:
        self.machine.battery_volts = volts

    def picture(self) -> Image.Image:
        """What is in the panel's memory, whatever its brightness."""
        return self.machine.picture()

    def step(self) -> None:
        """Run one frame. Once the program has ended, nothing happens."""
        self._run_while(lambda: False)

    def wait(self, ms: float) -> None:
        """Run at least one frame, and on until this much time has passed."""
        end_ms = self.clock.now_ms + ms
        self._run_while(lambda: self.clock.now_ms < end_ms)

    def settle(self, most_ms: float = SETTLE_MS) -> bool:
        """Run until the firmware has nothing in hand. Returns False if that didn't happen."""
        end_ms = self.clock.now_ms + most_ms
        self._run_while(lambda: self.busy and self.clock.now_ms < end_ms)
        return not self.busy

    def _run_while(self, carry_on: Callable[[], bool]) -> None:
        if self.running:
            self._program.resume(carry_on)

    @property
    def busy(self) -> bool:
        return self.running and bool(getattr(self.app, "busy", False))

    def down(self, key: str) -> None:
        if key.startswith(_TOUCH):
            self.machine.finger = _pixel(key, self.model)
        else:
            _require_key(key, self.model)
            self.machine.set_key(key, True)

    def up(self, key: str) -> None:
        if key.startswith(_TOUCH):
            self.machine.finger = None
            for _ in range(_LIFTING_FRAMES):
                self.step()
        else:
            _require_key(key, self.model)
            self.machine.set_key(key, False)

    def tap(self, key: str, ms: float = TAP_MS) -> None:
        """Hold a key for a time, then run one frame with it up."""
        self.down(key)
        self.wait(ms)
        self.up(key)
        self.step()
        if key in self.model.typed:
            self.wait(_TYPING_MS)

    def touch(self, x: int, y: int, ms: float = TAP_MS) -> None:
        """Tap a pixel of a touch screen."""
        self.tap(f"{_TOUCH}:{x},{y}", ms)

    def type(self, text: str) -> None:
        """Type on the serial console, which is open from then on, and let the board read it."""
        self.machine.serial.connected = True
        self.machine.serial.type(text.encode())
        self.wait(_TYPING_MS)

    def keys(self, script: str) -> None:
        """Play a script like "right a wait:500 b:900"."""
        for key, ms in parse_keys(script, self.model):
            if key == _WAIT:
                self.wait(ms)
            else:
                self.tap(key, ms)

    def memory(self) -> Memory:
        """All that outlives power: nvm and the drive's save file."""
        return Memory(self.nvm.image(), self.machine.circuitpy.file)

    @property
    def steps(self) -> int:
        """How many steps all writes have taken, on any medium."""
        return self.machine.power.fuse.steps

    def cut_after(self, steps: int) -> None:
        """Lose power when this many more steps are done and another is due."""
        self.machine.power.fuse.blow_after(steps)

    def plug_in(self) -> None:
        """A computer takes the drive. The firmware hears of it in its next frame."""
        self.machine.plugged_in = True
        self.machine.start_usb()

    def unplug(self, eject: bool = True) -> None:
        """The computer goes. Unless it ejects the drive first, that stays locked until a reset."""
        drive = self.machine.circuitpy
        self.machine.plugged_in = drive.computer = False
        drive.held &= not eject

    def stop(self) -> None:
        """End the program as Ctrl-C does, which lets it save."""
        self._program.interrupt(KeyboardInterrupt())

    def power_off(self) -> None:
        """End the program with no warning. Nothing more reaches the flash or the card."""
        self.machine.power.on = False
        try:
            self._program.interrupt(PowerCut())
        except PowerCut:  # a second one, from the program's attempt to save
            return
