"""The games on the emulated Pico, played by its buttons and timed."""

import tempfile
import zipfile
from base64 import b64decode
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from command import output
from pocketlines_sim.build import contents
from pocketlines_sim.emulator import fitting

PANELS = {"hat": "240x240", "oled": None}  # as the simulator is told of each
QUIET_MS = 400

_HAT_SETTING = b'POCKETLINES_HAT = "Pico-LCD-1.3"\n'
_HELD_MS = 50
_LONG_QUIET_MS = 3000  # longer than any rest in an animation
# The keys are scanned, and the game looks at them, about every 20 ms. So that presses fall at
# every point of both cycles, each waits for a different part of one.
_WAITS_MS = (0, 7, 14, 1, 8, 15, 2, 9, 16, 3, 10, 17, 4, 11, 18, 5, 12, 19, 6, 13)


@dataclass
class Answer:
    """What came of a press, or of switching on. Times are emulated, and count from then."""

    first_ms: float  # to the first pixel that changed
    last_ms: float  # to the last pixel that was sent
    profile: dict[str, dict]  # up to then: the "ms" and "calls" of each path of nested calls
    frames: list[list[float]]  # when each began and ended
    writes: list[dict]  # to the flash: "ms", "address", and the "bytes" or None for an erase
    allocated_bytes: int | None  # None if garbage was collected
    free_bytes: int
    console: str
    picture: Image.Image
    settled: bool
    lead_ms: float  # from switching on to code.py's first line


class Handheld:
    """Made, it has a fresh drive with the bundle on it, and is switched off."""

    def __init__(self, pico, panel, source=False, long_names=False):
        self.pico, self.panel = pico, panel
        fitted = fitting.fit(pico.board, PANELS[panel])
        model = fitted.model
        self.files = _bundle(pico.board, panel, source)
        if long_names:
            self.files |= contents.files(fitted.target, source, short_names=False)
        self._size = model.size
        self._pins = {key: int(model.wiring[key].removeprefix("GP")) for key in model.keys}
        self.install()

    def install(self):
        self.pico.install(self.files)

    def switch_on(self, computer, expected=None):
        """Cuts the power first. Times count from code.py's first line."""
        buttons = list(self._pins.values())
        self.pico.order("switchOn", panel=self.panel, buttons=buttons, computer=computer)
        self._presses = self._allocated = 0
        return self._await(expected)

    def press(self, key, expected=None):
        """Until the `expected` picture shows, a pause is not taken for the end."""
        self.pico.order("rest", ms=_WAITS_MS[self._presses % len(_WAITS_MS)])
        self._presses += 1
        self.pico.order("press", pin=self._pins[key], heldMs=_HELD_MS)
        return self._await(expected)

    def rest(self, ms, expected=None):
        self.pico.order("rest", ms=ms)
        return self._await(expected)

    def _await(self, expected):
        for quiet_ms in QUIET_MS, _LONG_QUIET_MS:
            settled = self.pico.order("settle", quietMs=quiet_ms)
            report = self.pico.order("report")
            pixels = b64decode(report["picture"])
            picture = Image.frombytes("RGB", self._size, pixels, "raw", "BGR;16")
            if not expected or picture == expected:
                break
        heap = self.pico.order("heap")
        before, self._allocated = self._allocated, heap["allocated"]
        return Answer(
            report["firstMs"],
            report["lastMs"],
            report["profile"],
            report["frames"],
            report["writes"],
            None if report["collected"] else self._allocated - before,
            heap["free"],
            report["console"],
            picture,
            settled,
            report["leadMs"],
        )


def _bundle(board, panel, source):
    options = ["--source"] * source + ["--panel", PANELS[panel]] * (panel == "hat")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "bundle.zip")
        output("bundle", "--board", board, *options, path)
        with zipfile.ZipFile(path) as bundle:
            files = {name: bundle.read(name) for name in bundle.namelist()}
    return {"settings.toml": _HAT_SETTING} | files if panel == "hat" else files
