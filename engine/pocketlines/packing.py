"""A match as bytes (docs/save-format.md)."""

from __future__ import annotations

import struct

from .grid import ALL
from .history import SPACING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .history import History
    from .match import Match

_OVER = 8  # among the flags, so that a menu can tell without loading the game
_HEADER = "<BIIBHH"  # flags, score, score entered in the table, cursor, history's length and index


def pack(match: Match) -> bytes:
    game = match.game
    history = match.history
    flags = match.flags | (_OVER if game.over else 0)
    fields = flags, game.score, match.entered, match.cursor, history.length, history.index
    parts = [struct.pack(_HEADER, *fields)]
    for span in range(history.length // SPACING + 1):
        parts.append(bytes(history.checkpoints[span]))
        parts.append(bytes(history.moves[span][: _span_bytes(history, span)]))
    return b"".join(parts)


def unpack(match: Match, data: bytes) -> None:
    """Make a match of the same game into the one that was packed."""
    history = match.history
    flags, _, match.entered, match.cursor, history.length, index = struct.unpack_from(_HEADER, data)
    match.flags = flags & ~_OVER
    offset = struct.calcsize(_HEADER)
    for span in range(history.length // SPACING + 1):
        moves = offset + len(match.game.position)
        history.checkpoints[span][ALL] = data[offset:moves]
        size = _span_bytes(history, span)
        offset = moves + size
        history.moves[span][:size] = data[moves:offset]
    history.seek(index)


def unfinished_score(data: bytes) -> int | None:
    """The score of a packed match, if there is one to continue."""
    if not data or data[0] & _OVER:
        return None
    return int(struct.unpack_from(_HEADER, data)[1])


def _span_bytes(history: History, span: int) -> int:
    return min(history.length - span * SPACING, SPACING) * history.game.MOVE_BYTES
