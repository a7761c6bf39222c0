"""A match as a save holds it (docs/save-format.md). Reading or changing one needs no rules."""

from __future__ import annotations

from array import array

from .game import SEED_COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ._buffers import Bytes

NUMBER_BYTES = 3  # of a score or a seed

# Among the flags, besides those of `fields`.
OVER = 8  # so that a menu can tell without loading the game
COMPACT = 128  # which tells this layout from that of format 1

# It starts with a byte each: flags, cursor, bytes of a position, bytes of a move, checkpoints.
_LENGTH = 5
_INDEX = 7
_COUNT_BYTES = 2  # of those two
_SCORE = 9
_ENTERED = 12
_SEED = 15
_POSITIONS = 18

# Counted from a position's end.
SHARED_FIELDS = -10
POSITIONS_SEED = -6
POSITIONS_DRAWS = -3

NIBBLE = 0x0F
_SMALL = b"\0\1\2\3\4\5\6\7\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f"  # the bytes that fit in one
_LOW_NIBBLES = 0x0F0F


def number_at(data: Bytes, offset: int) -> int:
    return data[offset] | data[offset + 1] << 8 | data[offset + 2] << 16


def number_bytes(number: int) -> bytes:
    return number.to_bytes(NUMBER_BYTES, "little")


def squeeze(position: bytes | bytearray) -> bytes:
    """A position without its seed, and with its leading run of small bytes folded in half."""
    position = bytes(position)
    small = min(len(position) - len(position.lstrip(_SMALL)), len(position) + SHARED_FIELDS)
    small -= small % 4
    pairs = array("H", position[:small])  # two bytes at a time is twice as quick
    half = small // 4
    folded = array("H", [pairs[at] | pairs[half + at] << 4 for at in range(half)])
    return bytes(folded) + position[small:POSITIONS_SEED] + position[POSITIONS_DRAWS:]


class Packed:
    """`checkpoints` and `present`, the position after `index` moves, are squeezed.

    Moves that come from a log leave `present` empty, and the `score` and OVER out of date. The
    last checkpoints may then be missing too, or all of them if the match began with its deal.
    """

    def __init__(self, position_bytes: int, move_bytes: int, seed: int) -> None:
        self.position_bytes = position_bytes
        self.move_bytes = move_bytes
        self.seed = seed
        self.flags = self.cursor = self.index = self.score = self.entered = 0
        self.present = b""
        self.checkpoints: list[bytes] = []
        self.moves: Bytes = b""

    def expand(self, squeezed: bytes, possible: Callable[[bytes], bool]) -> bytes:
        """The position that `squeeze` was given. One that isn't `possible` raises ValueError."""
        half = self.position_bytes - NUMBER_BYTES - len(squeezed)
        if half % 2 or not 0 <= half <= len(squeezed) - NUMBER_BYTES:
            raise ValueError("not a position")
        folded = array("H", squeezed[:half])
        position = (
            bytes(array("H", [pair & _LOW_NIBBLES for pair in folded]))
            + bytes(array("H", [pair >> 4 & _LOW_NIBBLES for pair in folded]))
            + squeezed[half:POSITIONS_DRAWS]
            + number_bytes(self.seed)
            + squeezed[POSITIONS_DRAWS:]
        )
        if not possible(position):
            raise ValueError("not a position")
        return position

    def to_bytes(self) -> bytes:
        parts = [
            bytes((self.flags | COMPACT, self.cursor)),
            bytes((self.position_bytes, self.move_bytes, len(self.checkpoints))),
            (len(self.moves) // self.move_bytes).to_bytes(_COUNT_BYTES, "little"),
            self.index.to_bytes(_COUNT_BYTES, "little"),
        ]
        parts += map(number_bytes, (self.score, self.entered, self.seed))
        for position in [self.present] + self.checkpoints:
            parts += bytes((len(position),)), position
        return b"".join(parts) + self.moves


def parse(data: Bytes) -> Packed:
    """The reverse of `to_bytes`. It raises ValueError or IndexError if that can't have made it."""
    seed = number_at(data, _SEED)
    flags, cursor, size, move_bytes, checkpoints = data[:_LENGTH]
    length = data[_LENGTH] | data[_LENGTH + 1] << 8
    index = data[_INDEX] | data[_INDEX + 1] << 8
    packed = Packed(size, move_bytes, seed)
    packed.flags = flags & ~COMPACT
    packed.cursor = cursor
    packed.index = index
    packed.score = number_at(data, _SCORE)
    packed.entered = number_at(data, _ENTERED)
    offset = _POSITIONS
    for _ in range(1 + checkpoints):
        end = offset + 1 + data[offset]
        packed.checkpoints.append(bytes(data[offset + 1 : end]))
        offset = end
    packed.present = packed.checkpoints.pop(0)
    packed.moves = data[offset:]
    whole = move_bytes and len(packed.moves) == length * move_bytes
    if not whole or index > length or seed >= SEED_COUNT:
        raise ValueError("not a match")
    return packed
