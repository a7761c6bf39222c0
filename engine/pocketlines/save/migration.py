"""Saves of formats 1 and 2, which releases 1.0.0 and 1.1.0 wrote."""

from __future__ import annotations

import struct

from ..fields import AIDS
from .packed import COMPACT, POSITIONS_SEED, Packed, number_at, parse, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .frame import Frame
    from .payload import Save, Slot

_BOTH_GAMES = 0b11

# A match of format 1.
_SIZES = ((95, 2), (66, 1))  # of a position and a move, in Lines 98 and in Cool Line
_SPAN_MOVES = 64
_SCORE = 1
_ENTERED = 5
_CURSOR = 9  # followed by the moves kept and the moves made
_SPANS = 14


def upgrade(save: Save, version: int) -> None:
    """Bring a save up to date that has been read as if it were of today's format."""
    if save.settings[AIDS]:
        save.settings[AIDS] = _BOTH_GAMES
    if version == 1:
        for slot, sizes in zip(save.slots, _SIZES):
            try:
                slot.match = _parse_format_1(slot.match, sizes[0], sizes[1]).to_bytes()
            except (ValueError, IndexError):
                slot.match = b""


def goes_on_from(later: Frame, later_save: Save, earlier: Frame, earlier_save: Save) -> bool:
    """Whether a card's frame has all that another has. Both saves are as `read_save` gave them.

    Where format 3 has the owner, a frame of format 2 names the one in nvm that it follows. If the
    earlier names none, the later must have all its scores and continue both its games.
    """
    if later_save.owner.startswith(earlier.checksum()):
        return True
    if earlier_save.owner or later.sequence <= earlier.sequence:
        return False
    return all([_outgrew(new, old) for new, old in zip(later_save.slots, earlier_save.slots)])


def _outgrew(new: Slot, old: Slot) -> bool:
    if not all([entry in new.scores for entry in old.scores]):
        return False
    if not old.match:
        return True
    try:
        first = parse(old.match)
        second = parse(new.match)
    except (ValueError, IndexError):
        return False
    return first.seed == second.seed and bytes(second.moves).startswith(bytes(first.moves))


def _parse_format_1(data: bytes, position_bytes: int, move_bytes: int) -> Packed:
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
        packed.checkpoints.append(squeeze(data[end:start]))
        end = start + _SPAN_MOVES * move_bytes
        moves.extend(data[start:end])
    return packed
