"""What a board's boot_out.txt says, and whether the games work on that CircuitPython."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pocketlines_sim import fat
from pocketlines_sim.build import bytecode
from pocketlines_sim.errors import UserError
from pocketlines_sim.installer.find import BOOT_OUT
from pocketlines_sim.text import decoded

Release = tuple[int, ...]

_VERSION = re.compile(r"CircuitPython v?((\d+)\.(\d+)\.(\d+)\S*)")
_BOARD_ID = re.compile(r"^Board ID: *(\S+)", re.MULTILINE)
_CHIP = re.compile(r".* with (\S+)")
# Those with 128 KB of RAM or less. The senseBox MCU gives its own name for its SAMD21's.
_SMALL_CHIP = re.compile("samd21|sensebox|nrf52833|stm32f4[01]1|stm32f446|stm32l433|imxrt101|vexri")

# From each board's mpconfigboard.
_RP2350_WITH_PSRAM = """
    adafruit_feather_rp2350 adafruit_fruit_jam adafruit_metro_rp2350 challenger_rp2350_bconnect
    challenger_rp2350_wifi6_ble5 pimoroni_pga2350 pimoroni_pico_plus2 sparkfun_pro_micro_rp2350
"""
_RP2040_WITH_RADIO = """
    cytron_edu_pico_w pajenicko_picopad pimoroni_badger2040w pimoroni_inky_frame_5_7
    pimoroni_inky_frame_7_3 pimoroni_pico_dv_base_w pimoroni_plasma2040w raspberry_pi_pico_w
"""


@dataclass(frozen=True)
class BootOut:
    """What it doesn't say is empty."""

    board_id: str
    chip: str
    version: str
    release: Release

    @property
    def has_small_chip(self) -> bool:
        return bool(_SMALL_CHIP.match(self.chip))

    @property
    def loads_our_bytecode(self) -> bool:
        return not self.release or self.release[0] in bytecode.FIRMWARES


@dataclass(frozen=True)
class _Fault:
    effect: str
    mended_in: Release
    is_fatal: bool = False


def boot_out(drive: Path) -> BootOut:
    text = decoded(fat.read(drive, BOOT_OUT) or b"", "replace")
    stated, chip, version = _BOARD_ID.search(text), _CHIP.match(text), _VERSION.search(text)
    return BootOut(
        stated[1] if stated else "",
        chip[1].lower() if chip else "",
        version[1] if version else "",
        tuple(map(int, version.groups()[1:])) if version else (),
    )


def check(board: BootOut, board_file: str) -> list[str]:
    """Refuse a CircuitPython on which the games can't work. Returns how they work badly on it."""
    faults = [fault for fault in _faults(board, board_file) if () < board.release < fault.mended_in]
    if not faults:
        return []
    needed = ".".join(map(str, max(fault.mended_in for fault in faults)))
    warnings = []
    for fault in faults:
        message = (
            f"the board runs CircuitPython {board.version}, {fault.effect}; "
            f"put version {needed} or later on it, from circuitpython.org/downloads"
        )
        if fault.is_fatal:
            raise UserError(message)
        warnings.append(message)
    return warnings


def _faults(board: BootOut, board_file: str) -> Iterator[_Fault]:
    yield _Fault("which is too old", (9, 0, 0), is_fatal=True)
    if board_file == "m5stack_cardputer":
        yield _Fault("which reads none of a Cardputer's keys", (9, 1, 0), is_fatal=True)
    if board.board_id in _RP2350_WITH_PSRAM.split():
        yield _Fault("which crashes at any save if there is PSRAM", (9, 2, 1), is_fatal=True)
    if board.chip.startswith(("samd51", "same5")) and board.release == (9, 1, 0):
        yield _Fault("on which a SAMD51 loses notes and its backlight can stay dark", (9, 1, 1))
    if board.board_id in _RP2040_WITH_RADIO.split():
        yield _Fault("whose network buffers leave the games short of RAM", (9, 2, 5))
    if board_file == "adafruit_fruit_jam":
        yield _Fault("on which a Fruit Jam has no sound", (10, 0, 0))
