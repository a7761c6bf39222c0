"""What the firmware knows of a board. A board file's `build()` returns a `Handheld`."""

from __future__ import annotations

import sys

import board
import displayio
import microcontroller

from pocketlines_boards.installed import BOARD_FILE, HEIGHT, MAY_HAVE_GLOBAL_PARTS, ROTATION, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from busdisplay import BusDisplay
    from framebufferio import FramebufferDisplay

    from pocketlines_boards.sd_card import CardSlot

    class Buttons(Protocol):
        held: int  # the keys that are down, as of the last `poll`

        def poll(self) -> int:
            """The next key that went down, or 0. Each press is reported once, in order."""

    class Stick(Protocol):
        @property
        def x(self) -> int:
            """The raw reading, 0 to 65535."""

        @property
        def y(self) -> int:
            """The raw reading, 0 to 65535."""

    class Touch(Protocol):
        x: int  # of the last tap, in the display's pixels
        y: int

        def poll(self) -> bool:
            """Whether there is a new tap. Each is reported once."""

    class Speaker(Protocol):
        def tone(self, hertz: int, volume: int) -> None:
            """Sound a note until the next call, at a volume from 1 to 4."""

        def rest(self) -> None:
            """Fall silent, and switch off whatever draws current."""

    class Battery(Protocol):
        def percent(self) -> int:
            """The charge, 0 to 100, or NO_BATTERY."""


# Keys are bits.
UP = 1
DOWN = 2
LEFT = 4
RIGHT = 8
A = 16
B = 32
START = 64
SELECT = 128
HINT = 256
REDO = 512
REPEATED = 1024  # beside a key that a keyboard has sent again because it is held
DIRECTIONS = UP | DOWN | LEFT | RIGHT

NO_BATTERY = -1

_MIRROR_BYTES = 4096


class SetupError(Exception):
    """The board can't run the games as it is. The message tells its owner what to do."""


class Handheld:
    """A board's parts. Those that it lacks are None. None allocates in use, but for a tap."""

    _held: list[object]

    def __init__(
        self,
        display: BusDisplay | FramebufferDisplay,
        buttons: Buttons,
        labels: dict[int, str],
        *,
        dims: bool = True,
        dimmed: float = 0.05,
        appends: bool = False,
        mirrored: bool = False,
        stick: Stick | None = None,
        touch: Touch | None = None,
        speaker: Speaker | None = None,
        battery: Battery | None = None,
        card: Callable[[], CardSlot] | None = None,
    ) -> None:
        self.display = display
        self.buttons = buttons
        self.labels = labels  # what is printed on each key from A to REDO; UP names all four
        self.dims = dims  # whether `display.brightness` can be set
        self.dimmed = dimmed  # the brightness when idle
        self.stick = stick
        self.touch = touch
        self.speaker = speaker
        self.battery = battery
        self.card = card  # makes the driver, which is in RAM only while it is used
        self.nvm = microcontroller.nvm
        self.appends = appends  # whether a write to blank nvm spares the erase
        # An ESP32 takes 8 KB for any read of nvm, so it is read once, into room that is set aside
        # now, while the heap is unbroken.
        self.mirror = bytearray(_MIRROR_BYTES) if mirrored else None
        # A file on the drive that has been written, and so must outlive the app: see `drive_file`.
        self.written_file: object = None


def find() -> Handheld:
    """Build the board that this is running on."""
    can_dim = _restore_display()
    module = "pocketlines_boards." + (BOARD_FILE or board.board_id)
    try:
        __import__(module)
    except ImportError as error:
        raise SetupError(
            f"Can't start on {board.board_id} ({error}). Run pocketlines install again."
        ) from error
    file = sys.modules[module]
    handheld: Handheld = file.build()
    if MAY_HAVE_GLOBAL_PARTS:  # `dir` is slow: it tries every name that the board knows
        # The file will be unloaded, and a part that only its globals hold would be switched off.
        its_globals = [getattr(file, name) for name in dir(file) if not name.startswith("__")]
        handheld._held = [value for value in its_globals if not callable(value)]
    if handheld.dims and not (can_dim or BOARD_FILE):
        _restart()
        handheld.dims = False
    display = handheld.display
    if display.width == HEIGHT != WIDTH == display.height:
        # On its side. A panel that is mounted sideways is most often at 270.
        display.rotation = 0 if display.rotation % 180 else 270
    if WIDTH and (display.width != WIDTH or display.height != HEIGHT):
        display.root_group = displayio.CIRCUITPYTHON_TERMINAL  # which a board file may have hidden
        display.auto_refresh = True
        size = f"{display.width}x{display.height}"
        mend = "--panel " + size if BOARD_FILE == "generic" else "again"
        raise SetupError(f"This display is {size}. Run pocketlines install {mend}")
    return handheld


def _restore_display() -> bool:
    """A reload leaves `board.DISPLAY` as the last program did. Returns whether it can dim."""
    display = getattr(board, "DISPLAY", None)
    if display is None:
        return True
    if not hasattr(display, "width"):
        _restart()
        if BOARD_FILE != "own":  # an owner's board file may set up another
            raise SetupError("Take release_displays() out of boot.py.")
        return False
    if ROTATION >= 0:
        display.rotation = ROTATION
    size = display.width, display.height
    if size != (WIDTH, HEIGHT) and not (BOARD_FILE and size == (HEIGHT, WIDTH)):
        _restart()
    try:
        display.brightness = 1
    except (AttributeError, RuntimeError):
        return False
    return True


def _restart() -> None:
    from pocketlines_boards.restart import restart

    restart("The display has changed.")
