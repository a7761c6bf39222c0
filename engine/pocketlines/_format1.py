"""A match as version 1.0.0 packed it (docs/save-format.md)."""

from __future__ import annotations

import struct

from ._packed import COMPACT, POSITIONS_SEED, Packed, number_at, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._buffers import Bytes

_SIZES = ((95, 2), (66, 1))  # of a position and a move, in Lines 98 and in Cool Line
_SPAN_MOVES = 64
_SCORE = 1
_ENTERED = 5
_CURSOR = 9  # followed by the moves kept and the moves made
_SPANS = 14


def upgraded(data: Bytes, number: int) -> bytes:
    """The saved match of the game with this number, in today's layout. Nonsense gives none."""
    try:
        return parse(data, *_SIZES[number]).to_bytes()
    except (ValueError, IndexError):
        return b""


def parse(data: Bytes, position_bytes: int, move_bytes: int) -> Packed:
    seed = number_at(data, _SPANS + position_bytes + POSITIONS_SEED)
    packed = Packed(position_bytes, move_bytes, seed)
    packed.flags = data[0] & ~COMPACT
    packed.score = number_at(data, _SCORE)
    packed.entered = number_at(data, _ENTERED)
    packed.cursor, length, packed.index = struct.unpack_from("<BHH", data, _CURSOR)
    spans = length // _SPAN_MOVES + 1
    if len(data) != _SPANS + spans * position_bytes + length * move_bytes:
        raise ValueError("not a match")
    moves = packed.moves = bytearray()
    end = _SPANS
    for _ in range(spans):
        start = end + position_bytes
        packed.checkpoints.append(squeeze(bytes(data[end:start])))
        end = start + _SPAN_MOVES * move_bytes
        moves.extend(data[start:end])
    return packed
