"""The save's file on a board's drive. The board only overwrites it, so a computer must make it."""

from pocketlines.fields import BRIEF_FILE_BYTES, COPIES_FILE_BYTES, FILE_NAME, RING_FILE_BYTES
from pocketlines_sim.build import board_files
from pocketlines_sim.build.target import Target

NAME = FILE_NAME

_ON_INTERNAL_FLASH = ("pewpew_m4",)


def size(target: Target) -> int:
    """The chip decides it. The largest serves any chip whose drive has room for it."""
    board_id = target.board_id
    if board_id in _ON_INTERNAL_FLASH:
        return BRIEF_FILE_BYTES
    if board_id in board_files.sizes() and "appends" in board_files.keywords(board_id):
        return COPIES_FILE_BYTES
    return RING_FILE_BYTES


def blank(target: Target) -> bytes:
    """Zeros: a SAMD51's driver takes a sector that starts with ones for erased, and caches none."""
    return bytes(size(target))
