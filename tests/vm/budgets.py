"""The most heap and drive that a board's files may take."""

from dataclasses import dataclass

from pocketlines_sim.emulator.models import MODELS

_SMALL_PANEL_PIXELS = 160 * 128


@dataclass(frozen=True)
class Budget:
    resident_bytes: int
    peak_bytes: int
    drive_bytes: int


SMALL = Budget(75_000, 92_000, 100_000)  # for a panel of 160x128 or less
LARGE = Budget(100_000, 114_000, 115_000)


def is_small(board_id):
    width, height = MODELS[board_id].size
    return width * height <= _SMALL_PANEL_PIXELS


def of(board_id):
    return SMALL if is_small(board_id) else LARGE
