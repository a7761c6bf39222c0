"""What there is to know about an emulated board."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

KEYS = ("up", "down", "left", "right", "a", "b", "start", "select", "hint", "redo")
DIRECTIONS = KEYS[:4]

_EMULATED = """
    analogio array audiobusio audiocore audioio binascii board busdisplay busio
    digitalio displayio errno fourwire framebufferio i2cdisplaybus io json keypad math
    microcontroller os picodvi pwmio rp2pio sdcardio storage struct supervisor synthio sys time
    traceback zlib
"""


def all_modules_but(lacking: str) -> frozenset[str]:
    return frozenset(_EMULATED.split()) - frozenset(lacking.split())


def directions(prefix: str) -> dict[str, str]:
    """The wiring of four buttons whose pins are named after them."""
    return {key: prefix + key.upper() for key in DIRECTIONS}


@dataclass(frozen=True)
class Chip:
    platform: str  # `sys.platform`
    nvm_bytes: int  # all one erase block
    page_bytes: int
    spares_blank: bool  # whether a write to blank bytes skips the erase
    blank: int = 0xFF
    uid_bytes: int = 16
    blob: bool = False  # whether nvm is read and written only as a whole
    psram: bool = False  # whether the heap is in RAM that can't be read while flash is written
    leaks: bool = False  # whether a pin that has been high stays so, against its own pull-down
    drive_caches: bool = True  # whether writes to one block of the drive share an erase


@dataclass(frozen=True)
class Heap:
    """`gc.mem_free()` as code.py starts. It is an estimate, unless its source says otherwise."""

    free_bytes: int
    source: str


@dataclass(frozen=True)
class Model:
    """`wiring` maps a part to the pin that it is joined to. A key is a part, if it has a pin."""

    title: str
    chip: Chip
    heap: Heap
    size: tuple[int, int]  # of the panel, the way up that it is held
    modules: frozenset[str]  # those of the real build that are emulated
    pins: str  # the names in `board`; those joined by "=" are one pin
    wiring: Mapping[str, str]
    labels: Mapping[str, str] = field(default_factory=dict)  # where not the key's own name
    display: Literal["built in", "oled", "hat", "dvi"] = "built in"
    mono: bool = False
    rotation: int = 0  # at which the picture is the right way up
    backlight: bool = True  # one that dims
    dimmest: float = 0.0  # the least brightness at which it lights
    switched_light: bool = False  # one that is off at anything less than full
    keys_join: Literal["ground", "supply", "supply, with resistors to ground"] = "ground"
    shift_register: tuple[str, ...] = ()
    typed: Mapping[str, bytes] = field(default_factory=dict)  # what each key sends to the console
    own_keyboard: bool = False  # a Cardputer's, whose keys don't repeat
    no_pwm: str = ""  # a pin that has no timer, or whose channel the backlight has
    buses: Mapping[str, str] = field(default_factory=dict)  # the pins of each bus in `board`
    card_bus: str = ""  # the card's clock and data pins
    internal_drive: bool = False  # one on the chip's own flash, which erases 8 KB at a time
    battery_divider: int = 1
    reduced: bool = False  # a build that leaves out some of the language

    @property
    def keys(self) -> tuple[str, ...]:
        stick = DIRECTIONS if "stick_x" in self.wiring else ()
        fitted = (*self.wiring, *self.shift_register, *stick, *self.typed)
        return tuple(key for key in KEYS if key in fitted)

    @property
    def touch(self) -> bool:
        return "touch_xl" in self.wiring

    def label(self, key: str) -> str:
        """What is printed on a key."""
        return self.labels.get(key, key.title())
