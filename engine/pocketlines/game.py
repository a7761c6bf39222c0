"""What every game is: one fixed buffer, the position, and moves that change it."""

from __future__ import annotations

from .grid import ALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from abc import abstractmethod
    from typing import Protocol

    class Hint(Protocol):
        """A search for a good move, in steps that are each short enough for one frame."""

        move: int  # the answer, once `step` has returned True

        def start(self) -> None:
            """Begin to think about the game's present position."""

        def step(self) -> bool:
            """Think a little more. True once there is an answer."""


SEED_COUNT = 1000000

# Every position ends with these fields, counted from its end. Numbers take three bytes, low first.
_OVER = -10
_SCORE = -9
_SEED = -6
_DRAWS = -3
_TAIL_BYTES = 10

# The generator works in 15-bit halves, so that no product passes 30 bits.
_HALF_BITS = 15
_HALF = 0x7FFF
_SEED_TOP_SHIFT = 9  # the seed's top five bits sit above the top nine of the count
_MIXERS = (0x5A6B, 0x6D2B, 0x4E35, 0x73C9, 0x5C97)


class Game:
    """A position, and the trace of the move that led to it. A move is a small integer.

    The position holds the score and the generator's state, so a copy of it is a whole game.
    """

    NAME = ""
    SIDE = 0
    OWN_BYTES = 0  # of the position, before the fields that all games share
    MOVE_BYTES = 1
    MOVES_KEPT = 0  # the most moves that a history holds

    def __init__(self) -> None:
        self.position = bytearray(self.OWN_BYTES + _TAIL_BYTES)
        self.clear_trace()

    if TYPE_CHECKING:  # the type checker makes every game define these, so they need no RAM here

        @abstractmethod
        def deal(self) -> None:
            """Set out the start position, by chance, on a board that `reset` has emptied."""

        @abstractmethod
        def allows(self, move: int) -> bool:
            """Whether the rules allow a move here."""

        @abstractmethod
        def apply(self, move: int) -> None:
            """Make a move that is known to be allowed, and leave its trace."""

    def clear_trace(self) -> None:
        """Forget the last move."""
        self.points = 0

    def reset(self, seed: int) -> None:
        """Empty the board, zero the score and seed the generator."""
        self.restore(bytes(len(self.position)))
        self._write(_SEED, seed)

    def start(self, seed: int) -> None:
        """Begin the game that has this number."""
        self.reset(seed)
        self.deal()
        self.clear_trace()

    def restore(self, position: bytes | bytearray) -> None:
        """Take on a position that was copied earlier."""
        self.position[ALL] = position
        self.clear_trace()

    def play(self, move: int) -> bool:
        """Make a move if it is allowed. A refused move changes nothing."""
        if self.position[_OVER] or not self.allows(move):
            return False
        self.apply(move)
        return True

    def finish(self) -> None:
        """End the game."""
        self.position[_OVER] = 1

    @property
    def over(self) -> bool:
        return self.position[_OVER] == 1

    @property
    def seed(self) -> int:
        return self._read(_SEED)

    @property
    def score(self) -> int:
        return self._read(_SCORE)

    @score.setter
    def score(self, score: int) -> None:
        self._write(_SCORE, score)

    @property
    def draws(self) -> int:
        """How many numbers the generator has made. With the seed, this is all its state."""
        return self._read(_DRAWS)

    @draws.setter
    def draws(self, draws: int) -> None:
        self._write(_DRAWS, draws)

    def chance(self, bound: int) -> int:
        """A uniform number from 0 to `bound - 1`, for a bound of at most 32,768.

        The count of draws goes through a small Feistel cipher whose key is the seed, so
        neighbouring seeds share nothing. Stored games depend on every bit of this.
        """
        # A move of Lines draws four times, so this does without the calls to `_read`.
        position = self.position
        seed = position[_SEED] | position[_SEED + 1] << 8 | position[_SEED + 2] << 16
        draws = position[_DRAWS] | position[_DRAWS + 1] << 8 | position[_DRAWS + 2] << 16
        while True:
            left = draws & _HALF
            right = (draws >> _HALF_BITS) | (seed >> _HALF_BITS << _SEED_TOP_SHIFT)
            draws += 1
            for mixer in _MIXERS:
                product = ((right + seed) & _HALF) * mixer
                left, right = right, (left ^ product ^ (product >> _HALF_BITS)) & _HALF
            # The last, incomplete run of `bound` numbers would favour the low ones.
            if right - right % bound + bound <= _HALF + 1:
                self._write(_DRAWS, draws)
                return right % bound

    def _read(self, offset: int) -> int:
        position = self.position
        return position[offset] | position[offset + 1] << 8 | position[offset + 2] << 16

    def _write(self, offset: int, number: int) -> None:
        position = self.position
        position[offset] = number & 0xFF
        position[offset + 1] = number >> 8 & 0xFF
        position[offset + 2] = number >> 16 & 0xFF
