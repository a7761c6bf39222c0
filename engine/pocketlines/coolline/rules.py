"""The rules of Cool Line, numbered as in docs/rules.md.

A set of squares is a 25-bit mask: bit `cell` stands for that square.
"""

from __future__ import annotations

from pocketlines.game import Game
from pocketlines.grid import neighbours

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
_GREEN = 30  # four bytes
_ROUND_POINTS = 34  # two bytes a round

# Squares with two more to their east, or to their west: where a run of three can start.
_WEST_THREE = 0b00111_00111_00111_00111_00111
_EAST_THREE = _WEST_THREE << 2
_RUNS = ((1, _WEST_THREE), (SIDE, ALL_GREEN), (SIDE + 1, _WEST_THREE), (SIDE - 1, _EAST_THREE))


def shown(disc: int, way: int) -> int:
    """The number that a disc shows on one side."""
    return ((disc >> RED_SHIFT) + way - disc) & WAY


def turned(disc: int, quarters: int) -> int:
    """A disc after some quarter turns counterclockwise."""
    return disc & ~WAY | (disc - quarters) & WAY


def runs(squares: int) -> int:
    """Those of the squares that lie three or more in a row, a column or a diagonal."""
    found = 0
    for stride, starts in _RUNS:
        first = starts & squares & squares >> stride & squares >> stride + stride
        if first:
            found |= first | first << stride | first << stride + stride
    return found


def count(squares: int) -> int:
    """How many squares a mask holds."""
    total = 0
    while squares:
        squares &= squares - 1
        total += 1
    return total


class Rules(Game):
    """A game of Cool Line. A move is the cell of the disc that goes into the gap.

    The trace of a round is its `source` and `target`; the first `drive` of `drive_cells` and
    `drive_quarters`; `aligned_squares`; the terms of its sum; and whether it `ended_cycle`.
    """

    NAME = "coolline"
    SIDE = SIDE
    MOVES_KEPT = ROUNDS + 1
    OWN_BYTES = _ROUND_POINTS + 2 * MOVES_KEPT

    def __init__(self) -> None:
        super().__init__()
        self._facing = [0, 0, 0, 0]
        self.source = self.target = 0
        self.drive_cells = bytearray(HIGHEST_LIMIT)
        self.drive_quarters = bytearray(HIGHEST_LIMIT)

    def clear_trace(self) -> None:
        self.points = self.drive = self.aligned = self.aligned_squares = self.greened = 0
        self.multiplier = 1
        self.ended_cycle = False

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
        return self._read(_GREEN) | self.position[_GREEN + 3] << 24

    @green.setter
    def green(self, squares: int) -> None:
        self._write(_GREEN, squares)
        self.position[_GREEN + 3] = squares >> 24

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

    def allows(self, move: int) -> bool:
        return 0 <= move < CELLS and self.position[move] != 0

    def apply(self, move: int) -> None:
        position = self.position
        self.clear_trace()
        self.source = move  # rule 1
        self.target = target = position[GAP]
        position[target] = disc = position[move]
        position[move] = 0
        position[GAP] = move

        green = self.green
        if position[STEPS[disc & WAY][target]]:  # rule 2
            fresh = (self._drive(target) | self._align()) & ~green
            green |= fresh
            self.greened = count(fresh)  # rule 5
            if green == ALL_GREEN:
                self.multiplier = MULTIPLIERS[position[CYCLE_MOVES]]
            self.points = (self.drive + self.aligned) * self.greened * self.multiplier
            self.score += self.points

        position[CYCLE_MOVES] += 1  # rule 6
        if green == ALL_GREEN or position[CYCLE_MOVES] == CYCLE:
            self.ended_cycle = True
            position[CYCLE_MOVES] = green = 0
        self.green = green

        offset = _ROUND_POINTS + 2 * position[PLAYED]
        position[offset] = self.points & 0xFF
        position[offset + 1] = self.points >> 8
        position[PLAYED] += 1
        if position[PLAYED] == self.rounds:
            self.finish()

    def _drive(self, cell: int) -> int:
        """Rule 3, from the moved disc. Returns the squares of the discs that it turned."""
        position = self.position
        disc = position[cell]
        heading = disc & WAY
        limit = position[LIMIT]
        squares = drive = 0
        while drive < limit:
            quarters = shown(disc, heading)
            if not (quarters and position[STEPS[heading][cell]]):
                heading = (heading - 1) & WAY
                quarters = shown(disc, heading)
                if not (quarters and position[STEPS[heading][cell]]):
                    break
            cell = STEPS[heading][cell]
            position[cell] = disc = turned(position[cell], quarters)
            squares |= 1 << cell
            self.drive_cells[drive] = cell
            self.drive_quarters[drive] = quarters
            drive += 1
        self.drive = drive
        return squares

    def _align(self) -> int:
        """Rule 4. Returns the squares of the aligned discs."""
        position = self.position
        facing = self._facing
        facing[0] = facing[1] = facing[2] = facing[3] = 0
        for cell in range(CELLS):
            disc = position[cell]
            if disc:
                facing[disc & WAY] |= 1 << cell
        squares = 0
        for same_way in facing:
            squares |= runs(same_way)
        self.aligned_squares = squares
        self.aligned = count(squares)
        return squares
