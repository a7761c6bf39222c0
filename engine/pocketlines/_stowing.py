"""From a match in play to a packed one."""

from __future__ import annotations

from ._packed import OVER, Packed, squeeze
from .history import SPACING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .match import Match


def stow(match: Match) -> Packed:
    game = match.game
    history = match.history
    packed = Packed(len(game.position), game.MOVE_BYTES, game.seed)
    packed.flags = match.flags | OVER * game.over
    packed.cursor = match.cursor
    packed.entered = match.entered
    packed.index = history.index
    packed.score = game.score
    packed.present = squeeze(game.position)
    moves = packed.moves = bytearray(history.length * game.MOVE_BYTES)
    span_bytes = SPACING * game.MOVE_BYTES
    for span in range(history.length // SPACING + 1):
        packed.checkpoints.append(squeeze(history.checkpoints[span]))
        start = span * span_bytes
        moves[start : start + span_bytes] = history.moves[span][: len(moves) - start]
    return packed
