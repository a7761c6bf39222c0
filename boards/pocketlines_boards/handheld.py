"""What the firmware knows of a board. A board file's `build()` returns a `Handheld`."""

from __future__ import annotations

import microcontroller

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
