"""The most heap and drive that a board's files may take."""

from dataclasses import dataclass, replace

from vm import handhelds


@dataclass(frozen=True)
class Budget:
    resident_bytes: int
    peak_bytes: int
    drive_bytes: int


SMALL = Budget(75_000, 92_000, 100_000)  # for a panel of 160x128 or less
MIDDLING = Budget(100_000, 114_000, 115_000)  # up to 240x240

_SMALL_PIXELS = 160 * 128
_MIDDLING_PIXELS = 240 * 240


def is_small(board):
    return _pixels(board) <= _SMALL_PIXELS


def of(board):
    """No peak may pass two thirds of the board's free heap. Larger panels have only that limit."""
    share = handhelds.model(board).heap.free_bytes * 2 // 3
    if _pixels(board) > _MIDDLING_PIXELS:
        return Budget(share, share, MIDDLING.drive_bytes)
    budget = SMALL if is_small(board) else MIDDLING
    return replace(budget, peak_bytes=min(budget.peak_bytes, share))


def _pixels(board):
    width, height = handhelds.model(board).size
    return width * height
