"""How good a board of Lines is, by a quick measure and a full one.

A window is a run of five cells, and a plan is a window with the makings of a line.
docs/lines-hint.md explains both measures.
"""

from __future__ import annotations

from .rules import CELLS, DROP, LINE, PREVIEW, STEPS, WALL, Rules
from .weights import FULL, QUICK

BATCH = 13  # cells put or rated in one step: a plan counts as three
HUGE = 1 << 16  # more than any sum of weights: what a line is worth, since it costs no drop
# A ranked target and a rated plan are each two numbers, high * BYTE + low, as a move is.
BYTE = 256

# A window's tally has an octal digit for each colour: its balls there. Its shape is its balls,
# plus four for every pair of one colour: three alike are three pairs.
_PLANS = (6, 16, 15, 29, 28)  # the shapes AA, AAAB, AAA, AAAAB and AAAA

# Where each table of weights starts, after the one by shape. A plan's size is 0, 1 or 2 for two,
# three or four balls. Its grade, from 1, tells its shape and its blocked cells, 0 to 2.
_RIM = 30  # by size: each of its balls on the rim
_GAP = 33  # by size and empty neighbours, 0 to 3: each cell still to be filled
_SPARE = 45  # by size and the balls that can come to it, 0 to 4
_COMING = 60  # by size and whether those are too few: each previewed ball of its colour
_BEST = 65  # by grade. This and the above count only for the best plan of each colour
_LEADER = 81  # by grade, or 0 for none: the best plan of all
_ROOM = 31  # how far on these two tables are repeated, to count once for every 8 empty cells


class Board:
    """A board on which moves are tried, with its windows kept up to date.

    A table by colour has WALL places, one for each thing that a cell can hold.
    """

    def __init__(self) -> None:
        self.trial = Rules()
        self.cells = self.trial.position
        windows = [
            range(first, first + LINE * stride, stride)
            for stride in (1, 8, 9, 10)  # across, down and both diagonals, but not wrapping round
            for first in range(CELLS - 4 * stride)
            if abs((first + 4 * stride) % 9 - first % 9) < LINE
        ]
        self.firsts = bytes(run[0] for run in windows)
        self.strides = bytes(run[1] - run[0] for run in windows)
        through = [b""] * (PREVIEW + DROP)
        for window, run in enumerate(windows):
            for cell in run:
                through[cell] += bytes((window,))
        # The windows through each cell, from its place in `starts`. One table takes a third of
        # the memory of 81.
        self.through = b"".join(through)
        self.starts = [0] * (len(through) + 1)
        for cell in range(len(through)):
            self.starts[cell + 1] = self.starts[cell] + len(through[cell])
        self.shapes = bytearray(len(windows))
        self.tallies = [0] * len(windows)
        self.worths: tuple[int, ...] = QUICK + (0,) * 15 + (HUGE,)  # by shape: a line's is 45
        self.weights: tuple[int, ...] = FULL
        self.regions = bytearray(CELLS + 1)
        # A ball has a bit among those of its colour. The ninth shares the first's, which does
        # little harm: such a colour is not short of balls.
        self.bits = bytearray(CELLS)
        # For each region of empty cells (at most 41, from 1) and colour: the balls beside it.
        self.near = bytearray(42 * WALL)
        self.counts = [0] * WALL
        self.best = [0] * WALL

    def gain(self, cell: int, colour: int) -> int:
        """The quick measure: what a ball on an empty cell would add to its windows."""
        worths = self.worths
        gain = 0
        for place in range(self.starts[cell], self.starts[cell + 1]):
            window = self.through[place]
            shape = self.shapes[window]
            gain += worths[shape + 1 + 4 * (self.tallies[window] >> 3 * colour & 7)] - worths[shape]
        return gain

    def put(self, cell: int, colour: int) -> None:
        """Make a cell hold a colour, or 0 for nothing."""
        old = 3 * self.cells[cell]
        new = 3 * colour
        self.cells[cell] = colour
        tallies = self.tallies
        for place in range(self.starts[cell], self.starts[cell + 1]):
            window = self.through[place]
            if old:
                tallies[window] -= 1 << old
                self.shapes[window] -= 1 + 4 * (tallies[window] >> old & 7)
            if new:
                self.shapes[window] += 1 + 4 * (tallies[window] >> new & 7)
                tallies[window] += 1 << new

    def survey(self) -> None:
        """Number the regions of empty cells, and note which balls can enter each."""
        cells = self.cells
        regions = self.regions
        stack = self.trial.trail  # the trial board looks for no paths of its own
        for colour in range(WALL):
            self.counts[colour] = self.best[colour] = 0
        for cell in range(CELLS):
            regions[cell] = 0
            self.bits[cell] = 1 << self.counts[cells[cell]] % 8
            self.counts[cells[cell]] += 1
        region = self.window = self.value = 0
        for here in range(CELLS):
            if not (cells[here] or regions[here]):
                regions[here] = region = region + 1
                for colour in range(WALL):
                    self.near[WALL * region + colour] = 0
                stack[0] = here
                top = 1
                while top:
                    top -= 1
                    middle = stack[top]
                    for step in STEPS:
                        cell = step[middle]
                        if not (cells[cell] or regions[cell]):
                            regions[cell] = region
                            stack[top] = cell
                            top += 1
                        elif 0 < cells[cell] < WALL:
                            self.near[WALL * region + cells[cell]] |= self.bits[cell]

    def appraise(self) -> bool:
        """Go on with the full measure of a surveyed board. Once this is True, `value` holds it.

        A player can follow only one plan of a colour at a time, so only the best counts in full.
        """
        plans = 0
        for window in range(self.window, len(self.shapes)):
            if 3 * plans > BATCH:
                self.window = window
                return False
            shape = self.shapes[window]
            self.value += self.weights[shape]
            if shape in _PLANS:
                plans += 1
                self._rate(window, _PLANS.index(shape))
        self.value += sum(self.best) // BYTE + self._weigh(_LEADER + max(self.best) % BYTE)
        return True

    def _weigh(self, index: int) -> int:
        return self.weights[index] + self.counts[0] // 8 * self.weights[index + _ROOM]

    def _rate(self, window: int, kind: int) -> None:
        """Keep a plan's value and grade in `best`, if its colour has none better."""
        cells = self.cells
        weights = self.weights
        size = (kind + 1) // 2
        value = members = spares = blocked = count = 0
        first = self.firsts[window]
        stride = self.strides[window]
        for place in range(LINE):
            cell = first + place * stride
            if self.tallies[window] >> 3 * cells[cell] & 7 > 1:
                colour = cells[cell]
                members |= self.bits[cell]
                if not (cell % 9 % 8 and cell // 9 % 8):  # in column or row 0 or 8
                    value += weights[_RIM + size]
        for place in range(LINE):
            cell = first + place * stride
            if cells[cell] != colour:
                comers = exits = 0
                for step in STEPS:
                    side = step[cell]
                    if not cells[side]:
                        comers |= self.near[WALL * self.regions[side] + colour]
                        exits += 1
                    elif cells[side] == colour:
                        comers |= self.bits[side]
                comers &= ~members
                spares |= comers
                value += weights[_GAP + 4 * size + min(exits, 3)]
                if not comers or (cells[cell] and not exits):
                    blocked += 1
        while spares and count < 4:
            spares &= spares - 1
            count += 1
        for cell in range(PREVIEW, PREVIEW + DROP):
            if cells[cell] == colour:
                value += weights[_COMING + 2 * size + (count + size < 3)]
        grade = 1 + 3 * kind + min(blocked, 2)
        value += self._weigh(_BEST + grade) + weights[_SPARE + 5 * size + count]
        self.best[colour] = max(self.best[colour], value * BYTE + grade)
