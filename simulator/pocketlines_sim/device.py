"""An emulated handheld that runs the real code.py and board file, on a virtual clock."""

import dataclasses
import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from PIL import Image

from pocketlines_sim.build import contents
from pocketlines_sim.build.panel import Panel
from pocketlines_sim.emulator.filesystem import source_tree
from pocketlines_sim.emulator.machine import Machine
from pocketlines_sim.emulator.models import MODELS, Model
from pocketlines_sim.emulator.program import Program
from pocketlines_sim.errors import UserError
from pocketlines_sim.hardware.card import Card
from pocketlines_sim.hardware.power import PowerCut

TAP_MS = 20
SETTLE_MS = 30_000
CRASH_MARK = "Pocket Lines stopped:"
_WAIT = "wait"
_LONGEST_MS = 24 * 60 * 60 * 1000


def parse_keys(script: str, model: Model) -> list[tuple[str, int]]:
    """The (key or "wait", milliseconds) of each word of a script like "right a wait:500 b:900"."""
    actions = []
    for word in script.lower().replace(",", " ").split():
        key, timed, duration = word.partition(":")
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
        raise UserError(f"the {model.title} has no key {key!r}; use {', '.join(model.keys)}")


class Device:
    """Switched on when made, and run up to the end of its first frame.

    `drive` is a folder to run in place of the sources. `settings` stands for settings.toml,
    `wiring` moves parts to other pins, and `entropy` holds `os.urandom`'s first answers.
    Without `render`, pixels are counted but composed only for `picture`.
    """

    def __init__(
        self,
        board_id: str = "pygamer",
        *,
        nvm: bytes | None = None,
        drive: Path | None = None,
        card: Card | None = None,
        settings: Mapping[str, str | int] | None = None,
        wiring: Mapping[str, str] | None = None,
        oled_address: int = 0x3C,
        entropy: Iterable[bytes] = (),
        render: bool = True,
    ) -> None:
        model = MODELS[board_id]
        self.model = dataclasses.replace(model, wiring={**model.wiring, **(wiring or {})})
        self.machine = Machine(
            board_id, self.model, nvm or b"", render=render, oled_address=oled_address
        )
        self.machine.card = card
        self.machine.entropy = iter(entropy)
        self.clock = self.machine.clock
        self.nvm = self.machine.flash
        self.tones = self.machine.tones
        self.frames = self.machine.frames  # the pixels sent in each step
        if settings is None and drive and (drive / "settings.toml").exists():
            settings = tomllib.loads((drive / "settings.toml").read_text())
        panel = Panel.parse("{}x{}".format(*self.model.size))
        places = {"": drive} if drive else source_tree(contents.code_py(), panel)
        self._program = Program(self.machine, places, settings or {})
        self.step()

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
        if self.machine.display and not self.machine.render:
            self.machine.display._paint()
        return self.machine.panel.picture()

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
        _require_key(key, self.model)
        self.machine.set_key(key, True)

    def up(self, key: str) -> None:
        _require_key(key, self.model)
        self.machine.set_key(key, False)

    def tap(self, key: str, ms: float = TAP_MS) -> None:
        """Hold a key for a time, then run one frame with it up."""
        self.down(key)
        self.wait(ms)
        self.up(key)
        self.step()

    def keys(self, script: str) -> None:
        """Play a script like "right a wait:500 b:900"."""
        for key, ms in parse_keys(script, self.model):
            if key == _WAIT:
                self.wait(ms)
            else:
                self.tap(key, ms)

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
