"""The drive's `pocketlines_boards.installed`, which says what the drive was built for."""

from collections.abc import Collection, Mapping

PATH = "lib/pocketlines_boards/installed.py"
GENERIC = "generic"
HAT_SETTING = "POCKETLINES_HAT"
HAT = "Pico-LCD-1.3"

_UNKNOWN = -1
# The boards whose `board.DISPLAY` doesn't start at 0, from each board.c of CircuitPython 10.3.
_TURNED = {
    90: "hexky_s2 hiibot_iots2 lilygo_tdongle_s3 lilygo_tembed_esp32s3 lilygo_tqt_pro_nopsram "
    "lilygo_tqt_pro_psram lilygo_twatch_s3 waveshare_esp32_s2_pico_lcd waveshare_rp2040_lcd_0_96 "
    "waveshare_rp2350_lcd_0_96",
    180: "hallowing_m4_express hiibot_bluefi monster_m4sk",
    270: "adafruit_funhouse hack_club_sprig lilygo_tdeck lilygo_ttgo_tdisplay_esp32_16m "
    "spotpear_esp32c3_lcd_1_69 waveshare_esp32_s3_geek waveshare_rp2040_geek waveshare_rp2350_geek",
    # These take theirs from a setting, or start at one that a program can't set.
    _UNKNOWN: "m5stack_stick_c_plus m5stack_stick_c_plus2 sunton_esp32_2432S024C "
    "sunton_esp32_2432S028",
}


def source(
    board_file: str,
    board_id: str,
    width: int,
    height: int,
    parts: Collection[str] | None,
    owners: bool,
    save_file_bytes: int,
) -> str:
    """`board_file` is empty for the one named after the board, and `board_id` if unknown.

    `parts` has all the keywords that the board file may give its `Handheld`, if they are known.
    `owners` is whether the board's owner wrote that file, or can edit it.
    """
    turned = (degrees for degrees, boards in _TURNED.items() if board_id in boards.split())
    rotation = next(turned, 0) if board_id else _UNKNOWN
    return (
        f"BOARD_FILE = {board_file!r}\nWIDTH = {width}\nHEIGHT = {height}\nROTATION = {rotation}\n"
        f"MAY_APPEND = {parts is None or 'appends' in parts}\n"
        f"MAY_HAVE_CARD = {parts is None or 'card' in parts}\n"
        f"MAY_HAVE_GLOBAL_PARTS = {owners}\n"
        f"SAVE_FILE_BYTES = {save_file_bytes}\n"
    )


def has_hat(settings: Mapping[str, object]) -> bool:
    """Whether a Pico with this settings.toml wears a hat, in place of the OLED."""
    return str(settings.get(HAT_SETTING, "")).strip().upper() not in ("", "NONE")
