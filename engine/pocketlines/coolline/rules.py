"""The rules of Cool Line, numbered as in docs/rules.md.

A set of squares is a 25-bit mask: bit `cell` stands for that square.
"""

from __future__ import annotations

from ..game import Game
from ..grid import neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

SIDE = 5
CELLS = 25
ROUNDS = 10
CYCLE = 4
STANDARD_LIMIT = 16
HIGHEST_LIMIT = 32
ALL_GREEN = 0x1FFFFFF
MULTIPLIERS = (1, 10, 10, 2)  # for a Complete, by the moves already made in its cycle

# A disc is `red number << RED_SHIFT | facing`; ways count clockwise from north. 0 is no disc.
RED_SHIFT = 2
WAY = 3
DISC_CODES = 4 << RED_SHIFT
STEPS = (
    neighbours(SIDE, 0, -1),
    neighbours(SIDE, 1, 0),
    neighbours(SIDE, 0, 1),
    neighbours(SIDE, -1, 0),
)

# The position: the discs, the edge (never a disc), then these.
GAP = 26
PLAYED = 27  # rounds played
CYCLE_MOVES = 28  # moves made in this cycle
LIMIT = 29
GREEN_AT = 30  # four bytes, low first
_ROUND_POINTS = 34  # two bytes a round

# Each direction of a run of three: the stride between its cells, and the squares it can start on.
RUNS = (
    (1, 0b00111_00111_00111_00111_00111),
    (SIDE, 0b00000_00000_11111_11111_11111),
    (SIDE + 1, 0b00000_00000_00111_00111_00111),
    (SIDE - 1, 0b00000_00000_11100_11100_11100),
)
_LAST_CELL_FIRST = bytes(range(CELLS - 1, -1, -1))


def shown(disc: int, way: int) -> int:
    """The number that a disc shows on one side."""
    red = disc >> RED_SHIFT
    facing = disc & WAY
    return (red + way - facing) & WAY  # the numbers go up clockwise, and round from 3 to 0


def turned(disc: int, quarters: int) -> int:
    """A disc after some quarter turns counterclockwise."""
    facing = disc & WAY
    return disc - facing + ((facing - quarters) & WAY)


_CHUNK_BITS = 9  # three chunks cover a mask
_CHUNK = 0x1FF


def _ones_in_each_chunk() -> bytes:
    ones = b"\0"
    for _ in range(_CHUNK_BITS):  # with one more bit set, each number so far has one more
        ones += bytes([so_many + 1 for so_many in ones])
    return ones


_ONES = _ones_in_each_chunk()


def count(squares: int) -> int:
    """How many squares a mask holds."""
    return (
        _ONES[squares & _CHUNK]
        + _ONES[squares >> _CHUNK_BITS & _CHUNK]
        + _ONES[squares >> (2 * _CHUNK_BITS)]
    )


def find_aligned(position: Sequence[int]) -> int:
    """Rule 4: the squares of the aligned discs."""
    # Two discs face the same way if they agree in both of these sets.
    east_or_west = south_or_west = 0
    for cell in _LAST_CELL_FIRST:  # each pass doubles the masks, and adds this disc's bits
        disc = position[cell]
        east_or_west += east_or_west + (disc & 1)
        south_or_west += south_or_west + (disc & 2)
    south_or_west >>= 1  # its bits went in one place too high
    gap = 1 << position[GAP]

    squares = 0
    for stride, starts in RUNS:
        unlike_next = (
            east_or_west ^ east_or_west >> stride
            | south_or_west ^ south_or_west >> stride
            | (gap | gap >> stride)
        )
        first = starts & ~(unlike_next | unlike_next >> stride)
        squares |= first | first << stride | first << (stride + stride)
    return squares


class Rules(Game):
    """A game of Cool Line. A move is the cell of the disc that goes into the gap.

    The trace of a round is its `source` and `target`; the first `drive` of `drive_cells` and
    `drive_quarters`; `aligned_squares`; the squares that it found green, `was_green`, and those
    that it greened, `fresh_squares`; the terms of its sum; and whether it `ended_cycle`.
    """

    NAME = "coolline"
    SIDE = SIDE
    MOVES_KEPT = ROUNDS + 1
    OWN_BYTES = _ROUND_POINTS + 2 * MOVES_KEPT

    def __init__(self) -> None:
        super().__init__()
        self.source = self.target = self.was_green = 0
        self._completes = 0  # a bit for each round
        self.drive_cells = bytearray(HIGHEST_LIMIT)
        self.drive_quarters = bytearray(HIGHEST_LIMIT)

    def clear_trace(self) -> None:
        self.points = self.drive = self.aligned = self.aligned_squares = self.greened = 0
        self.fresh_squares = 0
        self.multiplier = 1
        self.ended_cycle = False

    def restore(self, position: bytes | bytearray) -> None:
        super().restore(position)
        self._completes = 0

    def reset(self, seed: int) -> None:
        super().reset(seed)
        self.position[LIMIT] = STANDARD_LIMIT

    def deal(self) -> None:
        """Shuffle the gap and eight discs of each red number, each facing any way."""
        position = self.position
        for cell in range(1, CELLS):
            other = self.chance(cell + 1)
            position[cell] = position[other]
            position[other] = (1 + cell % 3) << RED_SHIFT | self.chance(4)
        for cell in range(CELLS):
            if not position[cell]:
                position[GAP] = cell

    @property
    def green(self) -> int:
        """The green squares."""
        return self._read(GREEN_AT) | self.position[GREEN_AT + 3] << 24

    @green.setter
    def green(self, squares: int) -> None:
        self._write(GREEN_AT, squares)
        self.position[GREEN_AT + 3] = squares >> 24

    @property
    def rounds(self) -> int:
        """The length of the game: 11 once round 10 is known to open a cycle, else 10."""
        played = self.position[PLAYED]
        if played > ROUNDS or played - self.position[CYCLE_MOVES] == ROUNDS - 1:
            return ROUNDS + 1
        return ROUNDS

    def round_points(self, index: int) -> int:
        """What a round scored, counting from 0."""
        offset = _ROUND_POINTS + 2 * index
        return self.position[offset] | self.position[offset + 1] << 8

    def completed(self, index: int) -> bool:
        """Whether a round was a Complete, counting from 0.

        A position doesn't say, so this knows only the rounds played since the last `restore`.
        A history replays a game as short as this from its start, so there it knows them all.
        """
        return self._completes >> index & 1 == 1

    def allows(self, move: int) -> bool:
        return 0 <= move < CELLS and self.position[move] != 0

    def apply(self, move: int) -> None:
        position = self.position
        self.clear_trace()
        self.was_green = green = self.green
        points = 0
        driven = self._move_and_drive(move)
        if driven:
            self.aligned_squares = aligned = find_aligned(position)
            self.aligned = count(aligned)
            self.fresh_squares = fresh = (driven | aligned) & ~green
            green |= fresh
            self.greened = greened = count(fresh)  # rule 5
            if green == ALL_GREEN:
                self.multiplier = MULTIPLIERS[position[CYCLE_MOVES]]
                self._completes |= 1 << position[PLAYED]
            self.points = points = (self.drive + self.aligned) * greened * self.multiplier
            self.score += points

        position[CYCLE_MOVES] += 1  # rule 6
        if green == ALL_GREEN or position[CYCLE_MOVES] == CYCLE:
            self.ended_cycle = True
            position[CYCLE_MOVES] = green = 0
        self.green = green

        played = position[PLAYED]
        offset = _ROUND_POINTS + 2 * played
        position[offset] = points & 0xFF
        position[offset + 1] = points >> 8
        position[PLAYED] = played = played + 1
        if played >= ROUNDS and played == self.rounds:
            self.finish()

    def _move_and_drive(self, move: int) -> int:
        """Rules 1 to 3. Returns the squares of the turned discs: none if it is spent."""
        position = self.position
        self.source = move  # rule 1
        self.target = cell = position[GAP]
        position[cell] = disc = position[move]
        position[move] = 0
        position[GAP] = move

        heading = disc & WAY
        ahead = STEPS[heading]
        limit = position[LIMIT] if position[ahead[cell]] else 0  # rule 2
        cells = self.drive_cells
        turns = self.drive_quarters
        squares = drive = 0
        while drive < limit:  # rule 3, with the sums of `shown` and `turned`, since calls are slow
            quarters = ((disc >> RED_SHIFT) + heading - disc) & WAY
            if not (quarters and position[ahead[cell]]):
                heading = (heading - 1) & WAY
                ahead = STEPS[heading]
                quarters = (quarters - 1) & WAY  # the number on the left is one less
                if not (quarters and position[ahead[cell]]):
                    break
            cells[drive] = cell = ahead[cell]
            turns[drive] = quarters
            disc = position[cell]
            position[cell] = disc = disc & ~WAY | (disc - quarters) & WAY
            squares |= 1 << cell
            drive += 1
        self.drive = drive
        return squares
