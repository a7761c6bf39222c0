"""Any board with a display of its own. Keys come from the serial console, and from any pins
that settings.toml names."""

from __future__ import annotations

import sys
import time

import board
from supervisor import runtime

from pocketlines_boards.console import LABELS, Console
from pocketlines_boards.handheld import (
    DOWN,
    HINT,
    LEFT,
    REDO,
    RIGHT,
    SELECT,
    START,
    UP,
    A,
    B,
    Handheld,
    SetupError,
)
from pocketlines_boards.wiring import Wiring, setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from pocketlines_boards.handheld import Buttons

_NAMES = ("Up", "Down", "Left", "Right", "A", "B", "Start", "Select", "Hint", "Redo")
_KEYS = (UP, DOWN, LEFT, RIGHT, A, B, START, SELECT, HINT, REDO)
_WAITING_SECONDS = 0.1
# Five rows of the smallest panel's console, which has 21 columns.
_NO_KEYS = 'No keys. Open the\nserial console, or\nadd POCKETLINES_UP=\n"D5" etc. to\nsettings.toml'
_NO_PIN = "A key has no pin.\nOpen the serial\nconsole, or add\nPOCKETLINES_{}\nto settings.toml"


def build() -> Handheld:
    display = _display()
    named = {key: name for key, name in zip(_KEYS, _NAMES) if setting(name.upper(), "")}
    buttons = _buttons(named, display) if named else None
    missing = [name.upper() for key, name in zip(_KEYS, _NAMES) if key <= B and key not in named]
    if missing:
        _await_console(_NO_PIN.format(missing[0]) if named else _NO_KEYS)
    # The screens speak of a button if there is one, and otherwise of the console's key.
    labels = {key: named.get(key, LABELS[key]) for key in LABELS if key in named or key <= B}
    if UP in named:
        del labels[UP]  # they are a d-pad
    return Handheld(
        display,
        Console(buttons, joins_line_ends=True),
        labels if named else LABELS,
        dims=_dims(display),
        appends=sys.platform.startswith("RP2"),
        mirrored=sys.platform == "Espressif",
    )


def _display() -> BusDisplay:
    display: BusDisplay | None = getattr(board, "DISPLAY", getattr(runtime, "display", None))
    if not display:
        from pocketlines_boards.restart import restart

        restart("There is no display.")  # the last program may have released it
        raise SetupError("This board has no display of its own: see docs/adding-a-board.md.")
    if hasattr(display, "time_to_refresh"):
        raise SetupError("E-paper is too slow for the games.")
    rotation = setting("ROTATION", "")
    if rotation not in ("", "0", "90", "180", "270"):
        raise SetupError("Set POCKETLINES_ROTATION to 0, 90, 180 or 270.")
    if rotation:
        display.rotation = int(rotation)
    return display


def _dims(display: BusDisplay) -> bool:
    try:
        display.brightness = 1
    except (AttributeError, RuntimeError):
        return False
    # On other chips the backlight's pin may have no timer, and then less than full is off.
    return sys.platform[:3] in ("RP2", "Esp", "nRF")


def _buttons(named: dict[int, str], display: BusDisplay) -> Buttons:
    try:
        import keypad

        from pocketlines_boards.buttons import SCAN_SECONDS, ScannedButtons
    except ImportError as error:
        raise SetupError("No keypad module. Take the pins out of settings.toml.") from error
    pressed = setting("PRESSED", "LOW")
    if pressed not in ("LOW", "HIGH"):
        raise SetupError('Set POCKETLINES_PRESSED to "low" or "high".')
    wiring = Wiring()
    pins = [wiring.pin(name.upper(), "") for name in named.values()]
    try:
        scanner = keypad.Keys(
            pins, value_when_pressed=pressed == "HIGH", pull=True, interval=SCAN_SECONDS
        )
    except ValueError as error:  # such as a pin that the display has
        raise SetupError(f"{error}. Fix settings.toml.") from error
    buttons = ScannedButtons(scanner, tuple(named))
    if pressed == "LOW" or sys.platform != "RP2350":
        return buttons
    from pocketlines_boards.sticking import Watched

    scanner.reset()  # so that a key that is stuck already is reported
    return Watched(buttons, named, display)


def _await_console(message: str) -> None:
    if not _console_is_open():
        print(message, end="")
    while not _console_is_open():
        time.sleep(_WAITING_SECONDS)


def _console_is_open() -> bool:
    return bool(runtime.serial_connected or runtime.serial_bytes_available)
