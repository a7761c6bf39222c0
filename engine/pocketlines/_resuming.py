"""From a packed match to one in play. What can't be played raises ValueError or IndexError."""

from __future__ import annotations

from ._packed import OVER, squeeze
from .grid import ALL
from .history import SPACING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ._packed import Packed
    from .game import Game
    from .match import Match

    Check = Callable[[bytes], bool]  # whether a game can go on from a position


def resume(match: Match, packed: Packed, possible: Check) -> None:
    """Make a match of the same game into the packed one, with the trace of its last move."""
    game = match.game
    history = match.history
    length = _checked_length(packed, game)
    span_bytes = SPACING * game.MOVE_BYTES
    for span in range(length // SPACING + 1):
        moves = packed.moves[span * span_bytes : (span + 1) * span_bytes]
        history.moves[span][: len(moves)] = moves
        if span < len(packed.checkpoints):
            history.checkpoints[span][ALL] = packed.expand(packed.checkpoints[span], possible)
        else:
            _replay(packed, game, span * SPACING, possible)
            history.checkpoints[span][ALL] = game.position
    match.flags = packed.flags & ~OVER
    match.entered = packed.entered
    cells = game.SIDE**2
    match.cursor = packed.cursor if packed.cursor < cells else cells // 2
    history.length = length
    if game.MOVES_KEPT < SPACING:  # a game of few moves may have no room for one too many
        history.seek(0)
        if not all([game.play(history.move(index)) for index in range(length)]):
            raise ValueError("not a match")
    history.seek(packed.index)


def catch_up(packed: Packed, game: Game, possible: Check) -> None:
    """Work out what logged moves have left out of date. The game is only a place to do so."""
    _checked_length(packed, game)
    _replay(packed, game, packed.index, possible)
    packed.present = squeeze(game.position)
    packed.score = game.score
    packed.flags = packed.flags & ~OVER | OVER * game.over


def _replay(packed: Packed, game: Game, index: int, possible: Check) -> None:
    span = min(index // SPACING, len(packed.checkpoints) - 1)
    if span < 0:
        span = 0
        game.start(packed.seed)
    else:
        game.restore(packed.expand(packed.checkpoints[span], possible))
    width = game.MOVE_BYTES
    for at in range(span * SPACING * width, index * width, width):
        game.apply(int.from_bytes(packed.moves[at : at + width], "little"))


def _checked_length(packed: Packed, game: Game) -> int:
    length = len(packed.moves) // packed.move_bytes
    sizes = packed.position_bytes, packed.move_bytes
    if sizes != (len(game.position), game.MOVE_BYTES) or length > game.MOVES_KEPT:
        raise ValueError("not a match")
    if length and game.MOVES_KEPT >= SPACING and max(packed.moves) >= game.SIDE**2:
        raise ValueError("not a match")
    return length
