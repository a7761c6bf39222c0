"""The boards with an RP2040 or an RP2350."""

from dataclasses import replace

from pocketlines_sim.emulator.models.model import (
    KEYS,
    Chip,
    Heap,
    Model,
    all_modules_but,
    directions,
)

RP2040 = Chip("RP2040", nvm_bytes=4096, page_bytes=256, spares_blank=True, uid_bytes=8)
RP2350 = replace(RP2040, platform="RP2350", leaks=True)  # erratum E9

_HEAP = Heap(162_608, "a Pico's, measured on CircuitPython 10.2.1")
_HEAP_WIRELESS = Heap(179_008, "a Pico W's, measured on CircuitPython 10.2.1")
_MORE_RAM = 256 * 1024
_HEAP_2350 = Heap(_HEAP.free_bytes + _MORE_RAM, "a Pico's, and 256 KB more of RAM")
_HEAP_2350_WIRELESS = Heap(_HEAP_WIRELESS.free_bytes + _MORE_RAM, "a Pico W's, and 256 KB more")
_MODULES = all_modules_but("audioio picodvi")

_HEADER = " ".join(f"GP{number}" for number in range(23))
_ANALOGUE = "GP26=GP26_A0=A0 GP27=GP27_A1=A1 GP28=GP28_A2=A2 A3=VOLTAGE_MONITOR"
_WIRELESS_PINS = f"{_HEADER} SMPS_MODE VBUS_SENSE LED {_ANALOGUE}"
_PICO = Model(
    "Pico handheld",
    RP2040,
    _HEAP,
    (128, 64),
    all_modules_but("audioio"),
    f"{_HEADER} GP23=SMPS_MODE GP24=VBUS_SENSE GP25=LED {_ANALOGUE}",
    {"up": "GP10", "down": "GP11", "left": "GP12", "right": "GP13", "a": "GP14", "b": "GP15"}
    | {"sda": "GP4", "scl": "GP5", "speaker": "GP16"},
    buses={"STEMMA_I2C": "GP5 GP4"},
    display="oled",
    mono=True,
)

MODELS = {
    "pimoroni_picosystem": Model(
        "PicoSystem",
        RP2040,
        _HEAP,
        (240, 240),
        _MODULES,
        "GP0=TX GP1=RX VBUS_DETECT LCD_RESET LCD_CS LCD_SCLK LCD_MOSI LCD_VSYNC LCD_DC AUDIO "
        "BACKLIGHT LED_G LED_R LED_B SW_Y SW_X SW_A SW_B SW_DOWN SW_RIGHT SW_LEFT SW_UP "
        "CHARGE_STAT BAT_SENSE",
        directions("SW_")
        | {"a": "SW_A", "b": "SW_B", "start": "SW_X", "select": "SW_Y"}
        | {"speaker": "AUDIO", "battery": "BAT_SENSE"},
        labels={"start": "X", "select": "Y"},
        battery_divider=3,
    ),
    "raspberry_pi_pico": _PICO,
    "raspberry_pi_pico_w": replace(
        _PICO, title="Pico W handheld", heap=_HEAP_WIRELESS, modules=_MODULES, pins=_WIRELESS_PINS
    ),
    "raspberry_pi_pico2": replace(_PICO, title="Pico 2 handheld", chip=RP2350, heap=_HEAP_2350),
    "raspberry_pi_pico2_w": replace(
        _PICO, title="Pico 2 W handheld", chip=RP2350, heap=_HEAP_2350_WIRELESS, pins=_WIRELESS_PINS
    ),
    "hack_club_sprig": Model(
        "Sprig",
        RP2040,
        _HEAP,
        (160, 128),
        _MODULES,
        "GP0 GP1 GP2 GP3 GP4=BLUE_LED GP5=BUTTON_W GP6=BUTTON_A GP7=BUTTON_S GP8=BUTTON_D "
        "GP9=AUDIO_DIN GP10=AUDIO_BCLK GP11=AUDIO_LRCLK GP12=BUTTON_I GP13=BUTTON_J GP14=BUTTON_K "
        "GP15=BUTTON_L GP16=MISO GP17 GP18=SCK GP19=MOSI GP20 GP21=CARD_CS GP22 GP23=SMPS_MODE "
        "GP24=VBUS_SENSE GP25=LED GP26=GP26_A0=A0 GP27=GP27_A1=A1 GP28=GP28_A2=A2=WHITE_LED "
        "A3=VOLTAGE_MONITOR",
        {"up": "GP5", "left": "GP6", "down": "GP7", "right": "GP8"}
        | {"hint": "GP12", "select": "GP13", "b": "GP14", "a": "GP15"}
        | {"i2s_data": "GP9", "i2s_clock": "GP10", "i2s_word": "GP11"},
        labels={"a": "L", "b": "K", "select": "J", "hint": "I"},
        rotation=270,
    ),
    "pajenicko_picopad": Model(
        "PicoPad",
        RP2040,
        _HEAP,
        (320, 240),
        _MODULES,
        "GP0=D3=TX=SDA GP1=D2=RX=SCL GP2=SW_RIGHT GP3=SW_LEFT GP4=SW_UP GP5=SW_DOWN GP6=SW_B "
        "GP7=SW_A GP8=SW_Y GP9=SW_X GP10=SD_SCK GP11=SD_MOSI GP12=SD_MISO GP13=SD_CS "
        "GP14=D1=SDA_ALT GP15=AUDIO GP16=LCD_BL GP17=LCD_DC GP18=LCD_SCLK GP19=LCD_MOSI "
        "GP20=LCD_RESET GP21=LCD_CS GP22 GP26=D0=A0 GP27=D4=A1=SCL_ALT GP28=D5=A2 BAT_SENSE "
        "SMPS_MODE LED VBUS_SENSE",
        directions("SW_")
        | {"a": "SW_A", "b": "SW_B", "select": "SW_Y", "hint": "SW_X", "speaker": "AUDIO"},
        labels={"select": "Y", "hint": "X"},
    ),
    "ugame22": Model(
        "uGame22",
        RP2040,
        _HEAP,
        (320, 240),
        _MODULES,
        "TFT_RST TFT_SCK TFT_MOSI TFT_DC TFT_CS BUTTON_Z BUTTON_X BUTTON_DOWN BUTTON_O "
        "BUTTON_RIGHT BUTTON_UP BUTTON_LEFT GAIN I2S_DIN I2S_BCLK I2S_LRCLK SDA SCL",
        directions("BUTTON_")
        | {"a": "BUTTON_O", "b": "BUTTON_X", "start": "BUTTON_Z"}
        | {"i2s_data": "I2S_DIN", "i2s_clock": "I2S_BCLK", "i2s_word": "I2S_LRCLK"},
        labels={"a": "O", "b": "X", "start": "Z"},
        backlight=False,
    ),
    "tinycircuits_thumby_color": Model(
        "Thumby Color",
        RP2350,
        _HEAP_2350,
        (128, 128),
        _MODULES,
        "BUTTON_UP BUTTON_LEFT BUTTON_DOWN BUTTON_RIGHT BUTTON_A BUTTON_B BUTTON_BUMPER_LEFT "
        "BUTTON_BUMPER_RIGHT BUTTON_MENU LED_R LED_G LED_B RUMBLE SPEAKER SPEAKER_ENABLE "
        "CHARGE_STAT VOLTAGE_MONITOR",
        directions("BUTTON_")
        | {"a": "BUTTON_A", "b": "BUTTON_B", "hint": "BUTTON_MENU"}
        | {"select": "BUTTON_BUMPER_LEFT", "redo": "BUTTON_BUMPER_RIGHT"}
        | {"speaker": "SPEAKER", "amplifier": "SPEAKER_ENABLE"},
        labels={"select": "L", "hint": "Menu", "redo": "R"},
        no_pwm="SPEAKER",  # GPIO23 and the backlight's GPIO7 are both channel 3B
    ),
    "adafruit_macropad_rp2040": Model(
        "MacroPad",
        RP2040,
        Heap(170_816, "measured on CircuitPython 9.2.8"),
        (128, 64),
        _MODULES,
        "LED SPEAKER_ENABLE SPEAKER ENCODER_SWITCH=BUTTON ENCODER_A=ROTA ENCODER_B=ROTB NEOPIXEL "
        "SDA SCL OLED_CS OLED_RESET OLED_DC SCK MOSI MISO "
        + " ".join(f"KEY{number}" for number in range(1, 13)),
        {"select": "KEY1", "redo": "KEY2", "hint": "KEY3", "b": "KEY4", "up": "KEY5", "a": "KEY6"}
        | {"left": "KEY7", "down": "KEY8", "right": "KEY9", "start": "BUTTON"}
        | {"speaker": "SPEAKER", "amplifier": "SPEAKER_ENABLE"},
        labels={"a": "Key 6", "b": "Key 4", "start": "Knob"}
        | {"select": "Key 1", "hint": "Key 3", "redo": "Key 2"},
        mono=True,
    ),
    "adafruit_fruit_jam": Model(
        "Fruit Jam",
        replace(RP2350, psram=True),
        Heap(_HEAP_2350.free_bytes - 320 * 240 * 2, "a Pico 2's, less the picture; PSRAM is extra"),
        (320, 240),
        all_modules_but("audioio"),
        "A0 A1 A2 A3 A4 A5 D6 D7 D8=TX=ESP_TX D9=RX=ESP_RX D10 LED=IR NEOPIXEL BUTTON1=BOOT "
        "BUTTON2 BUTTON3 SDA SCL SCK MOSI MISO ESP_CS ESP_IRQ=I2S_IRQ ESP_BUSY "
        "ESP_RESET=PERIPH_RESET CKN CKP D0N D0P D1N D1P D2N D2P I2S_DIN I2S_MCLK I2S_BCLK I2S_WS "
        "SD_SCK=SDIO_CLOCK SD_MOSI=SDIO_COMMAND SD_MISO=SDIO_DATA0 SDIO_DATA1 SDIO_DATA2 "
        "SD_CS=SDIO_DATA3 SD_CARD_DETECT USB_HOST_DATA_PLUS USB_HOST_DATA_MINUS USB_HOST_5V_POWER",
        {"i2s_data": "I2S_DIN", "i2s_clock": "I2S_BCLK", "i2s_word": "I2S_WS"}
        | {"codec_sda": "SDA", "codec_scl": "SCL", "codec_clock": "I2S_MCLK"}
        | {"clk_dp": "CKP", "red_dp": "D0P", "green_dp": "D1P", "blue_dp": "D2P"}
        | {"clk_dn": "CKN", "red_dn": "D0N", "green_dn": "D1N", "blue_dn": "D2N"},
        labels={"a": "Enter", "b": "Esc", "start": "P", "select": "U", "hint": "H", "redo": "R"},
        display="dvi",
        backlight=False,
        typed={"up": b"\x1b[A", "down": b"\x1b[B", "right": b"\x1b[C", "left": b"\x1b[D"}
        | {"a": b"\r", "b": b"\x1b", "start": b"p", "select": b"u", "hint": b"h", "redo": b"r"},
        buses={"I2C": "SCL SDA"},
    ),
}


def with_hat(pico: Model) -> Model:
    """A Pico under Waveshare's Pico-LCD-1.3."""
    return replace(
        pico,
        title=pico.title.replace("handheld", "with Pico-LCD-1.3"),
        size=(240, 240),
        wiring={"up": "GP2", "down": "GP18", "left": "GP16", "right": "GP20", "start": "GP3"}
        | {"a": "GP15", "b": "GP17", "select": "GP19", "hint": "GP21"}
        | {"lcd_command": "GP8", "lcd_select": "GP9", "lcd_clock": "GP10", "lcd_data": "GP11"}
        | {"lcd_reset": "GP12", "lcd_light": "GP13"},
        labels={"start": "Stick", "select": "X", "hint": "Y"},
        display="hat",
        mono=False,
    )


def generic(size: tuple[int, int], mono: bool) -> Model:
    """No real board: an RP2350 with a display of any size, and eight buttons."""
    return Model(
        "generic board",
        RP2350,
        _HEAP_2350,
        size,
        _MODULES,
        _HEADER,
        {key: f"GP{number}" for number, key in enumerate(KEYS[:8])},
        mono=mono,
    )
