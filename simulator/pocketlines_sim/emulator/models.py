"""How each emulated board is built. These facts are kept apart from the board files, which they
test, and are checked in turn against circuitpython-stubs."""

from collections.abc import Mapping
from dataclasses import dataclass, field

KEYS = ("up", "down", "left", "right", "a", "b", "start", "select")
DIRECTIONS = KEYS[:4]


@dataclass(frozen=True)
class Chip:
    nvm_bytes: int  # all one erase block
    page_bytes: int
    spares_blank: bool  # whether a write to blank bytes skips the erase


SAMD51 = Chip(nvm_bytes=8192, page_bytes=512, spares_blank=False)
RP2040 = Chip(nvm_bytes=4096, page_bytes=256, spares_blank=True)


@dataclass(frozen=True)
class Model:
    """`wiring` maps a part to the pin that it is joined to. A key is a part, if it has a pin."""

    title: str
    chip: Chip
    size: tuple[int, int]
    modules: frozenset[str]  # those of the real build that are emulated
    pins: str  # the names in `board`; those joined by "=" are one pin
    wiring: Mapping[str, str]
    labels: Mapping[str, str] = field(default_factory=dict)  # where not the key's own name
    shift_register: tuple[str, ...] = ()
    battery_divider: int = 1
    backlight: bool = True
    reduced: bool = False  # a build that leaves out some of the language

    @property
    def keys(self) -> tuple[str, ...]:
        stick = DIRECTIONS if "stick_x" in self.wiring else ()
        return tuple(key for key in KEYS if key in (*self.wiring, *self.shift_register, *stick))

    def label(self, key: str) -> str:
        """What is printed on a key."""
        return self.labels.get(key, key.title())


def _modules(*lines: str) -> frozenset[str]:
    return frozenset(" ".join(lines).split())


_EVERY_BUILD = (
    "array board busdisplay busio digitalio displayio keypad math microcontroller os storage "
    "struct supervisor sys time zlib"
)
_FULL_BUILD = "analogio binascii bitmaptools errno io json pwmio sdcardio traceback"
_DAC = "audiocore audioio"

_ARCADA_PINS = (
    "A0=SPEAKER A1 A2 A3 A4 A5 A6 A7=LIGHT A8=D2 A9=D3 D0=RX D1=TX D5 D6 "
    "D7=ACCELEROMETER_INTERRUPT D8=NEOPIXEL D9 D10 D11 D12 D13=LED SDA SCL SCK MISO MOSI "
    "SPEAKER_ENABLE BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST "
    "TFT_CS TFT_DC"
)
_ARCADA_WIRING = {
    "clock": "BUTTON_CLOCK",
    "data": "BUTTON_OUT",
    "latch": "BUTTON_LATCH",
    "speaker": "A0",
    "amplifier": "SPEAKER_ENABLE",
    "battery": "A6",
}

MODELS = {
    "pygamer": Model(
        "PyGamer",
        SAMD51,
        (160, 128),
        _modules(_EVERY_BUILD, _FULL_BUILD, _DAC),
        f"{_ARCADA_PINS} D4=SD_CS JOYSTICK_X JOYSTICK_Y",
        {**_ARCADA_WIRING, "stick_x": "JOYSTICK_X", "stick_y": "JOYSTICK_Y", "card": "SD_CS"},
        shift_register=("b", "a", "start", "select"),
        battery_divider=2,
    ),
    "pybadge": Model(
        "PyBadge",
        SAMD51,
        (160, 128),
        _modules(_EVERY_BUILD, _FULL_BUILD, _DAC),
        f"{_ARCADA_PINS} D4",
        _ARCADA_WIRING,
        shift_register=("b", "a", "start", "select", "right", "down", "up", "left"),
        battery_divider=2,
    ),
    "pewpew_m4": Model(
        "PewPew M4",
        SAMD51,
        (160, 128),
        _modules(_EVERY_BUILD, _DAC, "i2cdisplaybus"),
        "BUTTON_LEFT BUTTON_RIGHT BUTTON_UP BUTTON_DOWN BUTTON_O BUTTON_X BUTTON_Z P1 P2 "
        "P3=SDA=MISO=RX P4=SCL P5=SPEAKER P6=SCK P7=MOSI=TX TFT_RST TFT_DC TFT_MOSI TFT_SCK TFT_CS",
        {key: f"BUTTON_{key.upper()}" for key in DIRECTIONS}
        | {"a": "BUTTON_O", "b": "BUTTON_X", "start": "BUTTON_Z", "speaker": "SPEAKER"},
        labels={"a": "O", "b": "X", "start": "Z"},
        backlight=False,
        reduced=True,
    ),
    "pimoroni_picosystem": Model(
        "PicoSystem",
        RP2040,
        (240, 240),
        _modules(_EVERY_BUILD, _FULL_BUILD, "audiocore i2cdisplaybus"),
        "GP0=TX GP1=RX VBUS_DETECT LCD_RESET LCD_CS LCD_SCLK LCD_MOSI LCD_VSYNC LCD_DC AUDIO "
        "BACKLIGHT LED_G LED_R LED_B SW_Y SW_X SW_A SW_B SW_DOWN SW_RIGHT SW_LEFT SW_UP "
        "CHARGE_STAT BAT_SENSE",
        {key: f"SW_{key.upper()}" for key in (*DIRECTIONS, "a", "b")}
        | {"start": "SW_X", "select": "SW_Y", "speaker": "AUDIO", "battery": "BAT_SENSE"},
        labels={"start": "X", "select": "Y"},
        battery_divider=3,
    ),
    "raspberry_pi_pico": Model(
        "Pico handheld",
        RP2040,
        (128, 64),
        _modules(_EVERY_BUILD, _FULL_BUILD, "audiocore i2cdisplaybus"),
        " ".join(f"GP{number}" for number in range(23))
        + " GP23=SMPS_MODE GP24=VBUS_SENSE GP25=LED GP26=GP26_A0=A0 GP27=GP27_A1=A1"
        + " GP28=GP28_A2=A2 A3=VOLTAGE_MONITOR",
        {"up": "GP10", "down": "GP11", "left": "GP12", "right": "GP13", "a": "GP14", "b": "GP15"}
        | {"sda": "GP4", "scl": "GP5", "speaker": "GP16"},
    ),
}
