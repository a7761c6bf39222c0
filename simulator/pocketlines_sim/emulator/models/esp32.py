"""The boards with an ESP32-S3."""

from pocketlines_sim.emulator.models.model import Chip, Heap, Model, all_modules_but

ESP32_S3 = Chip(
    "Espressif",
    nvm_bytes=8192,
    page_bytes=4096,
    spares_blank=False,
    blank=0,
    blob=True,
    drive_caches=False,
)

MODELS = {
    "m5stack_cardputer": Model(
        "Cardputer",
        ESP32_S3,
        Heap(
            150_000,
            "162,912 on an M5Stack Dial, which has the same chip and no PSRAM either "
            "(adafruit/circuitpython#9120), less 12,000 for I2S's buffers",
        ),
        (240, 135),
        all_modules_but("audioio picodvi rp2pio"),
        "TX=PORTA1=D1=G1 RX=PORTA2=D2=G2 KB_COL_0 KB_COL_1 KB_COL_2 KB_COL_3 KB_COL_4 KB_COL_5 "
        "KB_COL_6 KB_A_0 KB_A_1 KB_A_2 NEOPIXEL I2S_BIT_CLOCK I2S_DATA I2S_WORD_SELECT=MIC_CLK "
        "MIC_DATA IR_TX SD_MOSI SD_SCK SD_MISO SD_CS TFT_RST=TFT_RESET TFT_DC=TFT_RS "
        "TFT_MOSI=TFT_DATA TFT_SCK TFT_CS TFT_BACKLIGHT=TFT_BL BUTTON=BOOT0 BAT_ADC",
        {"i2s_data": "I2S_DATA", "i2s_clock": "I2S_BIT_CLOCK", "i2s_word": "I2S_WORD_SELECT"}
        | {"card": "SD_CS"},
        labels={"a": "Enter", "b": "Esc", "start": "P", "select": "U", "hint": "H", "redo": "R"},
        typed={"up": b";", "down": b".", "left": b",", "right": b"/", "a": b"\r", "b": b"`"}
        | {"start": b"p", "select": b"u", "hint": b"h", "redo": b"r"},
        own_keyboard=True,
        # M5Stack's own driver gives no pulse under 1/16 of 256 Hz. CircuitPython's are at 350 Hz.
        dimmest=350 / 256 / 16,
        buses={"SD_SPI": "SD_SCK SD_MOSI SD_MISO"},
        card_bus="SD_SCK SD_MOSI SD_MISO",
    ),
}
