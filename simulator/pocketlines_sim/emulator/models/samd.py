"""The boards with a SAMD51."""

from dataclasses import replace

from pocketlines_sim.emulator.models.model import Chip, Heap, Model, all_modules_but, directions

SAMD51 = Chip("MicroChip SAMD51", nvm_bytes=8192, page_bytes=512, spares_blank=False)

_HEAP_192 = Heap(
    145_000,
    "157,376 on a Feather M4 in 2020 (adafruit/circuitpython#3058), less 12,000 for a display's "
    "console and later versions",
)
_HEAP_256 = Heap(_HEAP_192.free_bytes + 65_000, "a PyGamer's, and 64 KB more of RAM")
_SPI = "SCK MOSI MISO"

_ARCADA_PINS = (
    "A0=SPEAKER A1 A2 A3 A4 A5 A6 A7=LIGHT A8=D2 A9=D3 D0=RX D1=TX D5 D6 "
    "D7=ACCELEROMETER_INTERRUPT D8=NEOPIXEL D9 D10 D11 D12 D13=LED SDA SCL SCK MISO MOSI "
    "SPEAKER_ENABLE BUTTON_LATCH BUTTON_OUT BUTTON_CLOCK TFT_LITE TFT_MOSI TFT_SCK TFT_RST "
    "TFT_CS TFT_DC"
)
_PYBADGE = Model(
    "PyBadge",
    SAMD51,
    _HEAP_192,
    (160, 128),
    all_modules_but("framebufferio i2cdisplaybus picodvi rp2pio"),
    f"{_ARCADA_PINS} D4",
    {"clock": "BUTTON_CLOCK", "data": "BUTTON_OUT", "latch": "BUTTON_LATCH"}
    | {"speaker": "A0", "amplifier": "SPEAKER_ENABLE", "battery": "A6"},
    shift_register=("b", "a", "start", "select", "right", "down", "up", "left"),
    no_pwm="SPEAKER",
    buses={"SPI": _SPI},
    card_bus=_SPI,  # for a card on a FeatherWing
    battery_divider=2,
)
_PYPORTAL = Model(
    "PyPortal",
    SAMD51,
    _HEAP_256,
    (320, 240),
    all_modules_but("picodvi rp2pio"),
    "SPEAKER=AUDIO_OUT=A0 SPEAKER_ENABLE LIGHT=A2 D3=A1 D4=A4 LED=D13=L NEOPIXEL TFT_RESET TFT_RD "
    "TFT_RS TFT_CS TFT_TE TFT_WR=TFT_DC TFT_BACKLIGHT TOUCH_YD TOUCH_XL TOUCH_YU TOUCH_XR ESP_CS "
    "ESP_GPIO0 ESP_BUSY ESP_RESET ESP_RTS ESP_TX ESP_RX MOSI SCK MISO SDA SCL SD_CS "
    "SD_CARD_DETECT " + " ".join(f"LCD_DATA{line}" for line in range(8)),
    {f"touch_{edge}": f"TOUCH_{edge.upper()}" for edge in ("xl", "xr", "yd", "yu")}
    | {"speaker": "SPEAKER", "amplifier": "SPEAKER_ENABLE", "card": "SD_CS"},
    no_pwm="SPEAKER",
    buses={"SPI": _SPI},
    card_bus=_SPI,
)

MODELS = {
    "pygamer": replace(
        _PYBADGE,
        title="PyGamer",
        pins=f"{_ARCADA_PINS} D4=SD_CS JOYSTICK_X JOYSTICK_Y",
        wiring={**_PYBADGE.wiring, "stick_x": "JOYSTICK_X", "stick_y": "JOYSTICK_Y"}
        | {"card": "SD_CS"},
        shift_register=("b", "a", "start", "select"),
    ),
    "pybadge": _PYBADGE,
    "pewpew_m4": Model(
        "PewPew M4",
        SAMD51,
        _HEAP_192,
        (160, 128),
        all_modules_but(
            "analogio audiobusio binascii errno framebufferio io json picodvi rp2pio "
            "pwmio sdcardio synthio traceback"
        ),
        "BUTTON_LEFT BUTTON_RIGHT BUTTON_UP BUTTON_DOWN BUTTON_O BUTTON_X BUTTON_Z P1 P2 "
        "P3=SDA=MISO=RX P4=SCL P5=SPEAKER P6=SCK P7=MOSI=TX TFT_RST TFT_DC TFT_MOSI TFT_SCK TFT_CS",
        directions("BUTTON_")
        | {"a": "BUTTON_O", "b": "BUTTON_X", "start": "BUTTON_Z", "speaker": "SPEAKER"},
        labels={"a": "O", "b": "X", "start": "Z"},
        backlight=False,
        buses={"SPI": _SPI},
        internal_drive=True,
        reduced=True,
    ),
    "seeeduino_wio_terminal": Model(
        "Wio Terminal",
        SAMD51,
        _HEAP_192,
        (320, 240),
        all_modules_but("picodvi rp2pio synthio"),
        "A0=D0 A1=D1 A2=D2 A3=D3 A4=D4 A5=D5 A6=D6 A7=D7 A8=D8 D9=SDA D10=SCL D13=LED TX RX MOSI "
        "SCK MISO CS TFT_MISO TFT_MOSI TFT_SCK TFT_CS TFT_DC TFT_BACKLIGHT TFT_RESET SD_MISO "
        "SD_MOSI SD_SCK SD_CS SD_DET SWITCH_UP SWITCH_LEFT SWITCH_RIGHT SWITCH_DOWN SWITCH_PRESS "
        "BUTTON_1 BUTTON_2 BUTTON_3 LIGHT BUZZER IR MIC GYROSCOPE_SCL GYROSCOPE_SDA GYROSCOPE_INT "
        "DAC0 DAC1 I2S_LRCLK I2S_SDOUT I2S_SDIN I2S_BCLK RTL_PWR RTL_RXD RTL_TXD RTL_MOSI RTL_CLK "
        "RTL_MISO RTL_CS RTL_READY RTL_DIR",
        directions("SWITCH_")
        | {"a": "SWITCH_PRESS", "b": "BUTTON_1", "select": "BUTTON_2", "hint": "BUTTON_3"}
        | {"speaker": "BUZZER", "card": "SD_CS"},
        labels={"a": "Stick", "b": "Top 3", "select": "Top 2", "hint": "Top 1"},
        buses={"SPI": _SPI},
        backlight=False,
        switched_light=True,
        card_bus="SD_SCK SD_MOSI SD_MISO",
    ),
    "pyportal": _PYPORTAL,
    "pyportal_titano": replace(_PYPORTAL, title="PyPortal Titano", size=(480, 320)),
}
