"""One game's match as bytes. What can't be a match raises ValueError or IndexError."""

from __future__ import annotations

import sys
from array import array

from ..game import SEED_COUNT
from ..grid import ALL
from ..history import SPACING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType

    from ..game import Game
    from ..match import Match
    from .buffers import Bytes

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
        self._previous = b""  # the position before the last move, if `catch_up` has passed it
        self._possible: Callable[[bytes], bool] | None = None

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

    def catch_up(self, name: str) -> bytes:
        """Returns the present position. The game's rules are loaded only if a log has moved it."""
        if self.present:
            return self._expand(self.present, name)
        game = _part(name, "rules").Rules()
        self._checked_length(game)
        self._replay(game, max(self.index - 1, 0))
        if self.index:
            self._previous = bytes(game.position)
            game.apply(self._move(self.index - 1))
        self.present = squeeze(game.position)
        self.score = game.score
        self.flags = self.flags & ~OVER | OVER * game.over
        return bytes(game.position)

    def resume(self, match: Match) -> None:
        """Make a match of the same game into this one, with the trace of its last move."""
        game = match.game
        history = match.history
        length = self._checked_length(game)
        span_bytes = SPACING * game.MOVE_BYTES
        for span in range(length // SPACING + 1):
            moves = self.moves[span * span_bytes : (span + 1) * span_bytes]
            history.moves[span][: len(moves)] = moves
            if span < len(self.checkpoints):
                history.checkpoints[span][ALL] = self._expand(self.checkpoints[span], game.NAME)
            else:
                self._replay(game, span * SPACING)
                history.checkpoints[span][ALL] = game.position
        match.flags = self.flags & ~OVER
        match.entered = self.entered
        cells = game.SIDE**2
        match.cursor = self.cursor if self.cursor < cells else cells // 2
        history.length = length
        if game.MOVES_KEPT < SPACING:  # a game of few moves may have no room for one too many
            history.seek(0)
            if not all([game.play(history.move(index)) for index in range(length)]):
                raise ValueError("not a match")
        if self._previous:
            history.seek(0)
            game.restore(self._previous)
            history.index = self.index - 1
            history.redo()
        else:
            history.seek(self.index)

    def _replay(self, game: Game, index: int) -> None:
        span = min(index // SPACING, len(self.checkpoints) - 1)
        if span < 0:
            span = 0
            game.start(self.seed)
        else:
            game.restore(self._expand(self.checkpoints[span], game.NAME))
        for at in range(span * SPACING, index):
            game.apply(self._move(at))

    def _move(self, index: int) -> int:
        start = index * self.move_bytes
        return int.from_bytes(self.moves[start : start + self.move_bytes], "little")

    def _checked_length(self, game: Game) -> int:
        length = len(self.moves) // self.move_bytes
        sizes = self.position_bytes, self.move_bytes
        if sizes != (len(game.position), game.MOVE_BYTES) or length > game.MOVES_KEPT:
            raise ValueError("not a match")
        if length and game.MOVES_KEPT >= SPACING and max(self.moves) >= game.SIDE**2:
            raise ValueError("not a match")
        return length

    def _expand(self, squeezed: bytes, name: str) -> bytes:
        """The position that `squeeze` was given, if the game with this name can go on from it."""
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
        self._possible = self._possible or _check_for(name)
        if not self._possible(position):
            raise ValueError("not a position")
        return position


def pack(match: Match) -> Packed:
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


def parse(data: bytes) -> Packed:
    """The reverse of `to_bytes`."""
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
        packed.checkpoints.append(data[offset + 1 : end])
        offset = end
    packed.present = packed.checkpoints.pop(0)
    packed.moves = memoryview(data)[offset:]
    whole = move_bytes and len(packed.moves) == length * move_bytes
    if not whole or index > length or seed >= SEED_COUNT:
        raise ValueError("not a match")
    return packed


def squeeze(position: bytes | bytearray) -> bytes:
    """A position without its seed, and with its leading run of small bytes folded in half."""
    position = bytes(position)
    small = min(len(position) - len(position.lstrip(_SMALL)), len(position) + SHARED_FIELDS)
    small -= small % 4
    pairs = array("H", position[:small])  # two bytes at a time is twice as quick
    half = small // 4
    folded = array("H", [pairs[at] | pairs[half + at] << 4 for at in range(half)])
    return bytes(folded) + position[small:POSITIONS_SEED] + position[POSITIONS_DRAWS:]


def number_at(data: Bytes, offset: int) -> int:
    return data[offset] | data[offset + 1] << 8 | data[offset + 2] << 16


def number_bytes(number: int) -> bytes:
    return number.to_bytes(NUMBER_BYTES, "little")


def _check_for(name: str) -> Callable[[bytes], bool]:
    """A game's test of positions that come from a save. Without one, any will pass."""
    try:
        possible: Callable[[bytes], bool] = _part(name, "limits").possible
    except ImportError:
        return bool
    return possible


def _part(name: str, part: str) -> ModuleType:
    module = "pocketlines." + name + "." + part
    __import__(module)
    return sys.modules[module]
