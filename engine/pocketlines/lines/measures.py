"""How good a board of Lines is, by a quick measure and a full one.

A window is a run of five cells, and a plan is a window with the makings of a line.
docs/lines-hint.md explains both measures.
"""

from __future__ import annotations

from .rules import CELLS, DROP, LINE, PREVIEW, SIDE, STEPS, WALL, Rules
from .weights import FULL, QUICK

BATCH = 13  # cells put or rated in one step of a hint
HUGE = 1 << 16  # more than any sum of weights: what a line is worth, since it costs no drop
BYTE = 256  # more than any cell's number
_PLANS_A_STEP = 5  # about as much work as a batch of cells

# A window's tally counts its balls of each colour, in three bits a colour.
_TALLY_BITS = 3
_TALLY_MASK = 7

# A window's shape is its number of balls, plus _PAIR for every pair of one colour. A ball that
# joins three of its own colour thus adds 1 + 3 * _PAIR.
_PAIR = 4
_LINE_SHAPE = 45  # five balls and ten pairs
# The shapes that are plans, by kind: AA, AAAB, AAA, AAAAB and AAAA, where B is a stranger.
_PLANS = (6, 16, 15, 29, 28)
_SIZES = (0, 1, 1, 2, 2)  # for each kind: its balls alike, less two
_BALLS_SHORT = 3  # of a line, at size 0

# Counts stop at these, so that the tables of weights stay small.
_MOST_EXITS = 3
_MOST_SPARES = 4
_MOST_BLOCKED = 2

# Where each table of weights starts, after the one by shape. A plan's grade, from 1, tells its
# kind and how many of its cells are blocked.
_RIM = 30  # by size: each of its balls on the rim
_GAP = 33  # by size and empty neighbours: each cell still to be filled
_SPARE = 45  # by size and the balls that can come to it
_COMING = 60  # by size and whether those are too few: each previewed ball of its colour
_BEST = 65  # by grade. This and the above count only for the best plan of each colour
_LEADER = 81  # by grade, or 0 for none: the best plan of all
_ROOM = 31  # how far on these two tables are repeated, to count once for each band of empty cells
_CELLS_A_BAND = 8

_MOST_REGIONS = 41  # as on a chequered board
_BITS_A_COLOUR = 8
_LAST = SIDE - 1  # row or column
_FITS = SIDE - LINE + 1  # the places where a window can start along a row


def _lay_out_windows() -> tuple[bytes, bytes, bytes, list[int]]:
    """Returns `firsts`, `strides`, `through` and `starts`.

    Window n has the cells `firsts[n]`, `firsts[n] + strides[n]` and so on. The windows through a
    cell are `through[starts[cell] : starts[cell + 1]]`: one table takes a third of the RAM of 81.
    The edge and the preview count as cells with no windows.
    """
    firsts = bytearray()
    strides = bytearray()
    by_cell = [bytearray() for _ in range(PREVIEW + DROP)]
    for stride, rows, columns in (
        (1, range(SIDE), range(_FITS)),  # across
        (SIDE - 1, range(_FITS), range(LINE - 1, SIDE)),  # down to the left
        (SIDE, range(_FITS), range(SIDE)),  # down
        (SIDE + 1, range(_FITS), range(_FITS)),  # down to the right
    ):
        for row in rows:
            for column in columns:
                window = len(firsts)
                first = row * SIDE + column
                firsts.append(first)
                strides.append(stride)
                for cell in range(first, first + LINE * stride, stride):
                    by_cell[cell].append(window)

    through = bytearray()
    starts = [0]
    for windows in by_cell:
        through.extend(windows)
        starts.append(len(through))
    return bytes(firsts), bytes(strides), bytes(through), starts


class Board:
    """A board on which moves are tried, with its windows kept up to date.

    A table by colour has WALL places, one for each thing that a cell can hold: 0 is no ball.
    """

    def __init__(self) -> None:
        self.trial = Rules()
        self.cells = self.trial.position
        self.firsts, self.strides, self.through, self.starts = _lay_out_windows()
        self.shapes = bytearray(len(self.firsts))
        self.tallies = [0] * len(self.firsts)
        # The weights of the quick measure, by shape, and of the full one.
        self.worths: tuple[int, ...] = QUICK + (0,) * (_LINE_SHAPE - len(QUICK)) + (HUGE,)
        self.weights: tuple[int, ...] = FULL

        # What `survey` finds.
        self.regions = bytearray(CELLS + 1)  # of each empty cell, from 1
        self.counts = [0] * WALL  # by colour
        # A ball has a bit among those of its colour. The ninth shares the first's, which does
        # little harm: such a colour is not short of balls.
        self.bits = bytearray(CELLS)
        self.near = bytearray((_MOST_REGIONS + 1) * WALL)  # by region and colour: balls beside it

        # What `appraise` has found so far, and the next window for it to look at.
        self.best = [0] * WALL  # by colour: the value of its best plan
        self._grades = bytearray(WALL)  # of those plans
        self.value = self.window = 0

    def gain(self, cell: int, colour: int) -> int:
        """The quick measure: what a ball on an empty cell would add to its windows."""
        worths = self.worths
        shift = _TALLY_BITS * colour
        gain = 0
        for place in range(self.starts[cell], self.starts[cell + 1]):
            window = self.through[place]
            shape = self.shapes[window]
            alike = self.tallies[window] >> shift & _TALLY_MASK
            gain += worths[shape + 1 + _PAIR * alike] - worths[shape]
        return gain

    def put(self, cell: int, colour: int) -> None:
        """Make a cell hold a colour, or 0 for nothing."""
        old_colour = self.cells[cell]
        self.cells[cell] = colour
        old_shift = _TALLY_BITS * old_colour
        shift = _TALLY_BITS * colour
        tallies = self.tallies
        for place in range(self.starts[cell], self.starts[cell + 1]):
            window = self.through[place]
            if old_colour:
                tallies[window] -= 1 << old_shift
                alike = tallies[window] >> old_shift & _TALLY_MASK
                self.shapes[window] -= 1 + _PAIR * alike
            if colour:
                alike = tallies[window] >> shift & _TALLY_MASK
                self.shapes[window] += 1 + _PAIR * alike
                tallies[window] += 1 << shift

    def survey(self) -> None:
        """Number the regions of empty cells, and note which balls can enter each."""
        cells = self.cells
        regions = self.regions
        counts = self.counts
        self.value = self.window = 0
        for colour in range(WALL):
            counts[colour] = self.best[colour] = self._grades[colour] = 0
        for cell in range(CELLS):
            colour = cells[cell]
            regions[cell] = 0
            self.bits[cell] = 1 << (counts[colour] % _BITS_A_COLOUR)
            counts[colour] += 1
        region = 0
        for cell in range(CELLS):
            if not (cells[cell] or regions[cell]):
                region += 1
                self._fill(cell, region)

    def _fill(self, start: int, region: int) -> None:
        cells = self.cells
        regions = self.regions
        for colour in range(WALL):
            self.near[WALL * region + colour] = 0
        stack = self.trial.trail  # free to use, as the trial board looks for no paths
        stack[0] = start
        regions[start] = region
        top = 1
        while top:
            top -= 1
            middle = stack[top]
            for step in STEPS:
                cell = step[middle]
                colour = cells[cell]
                if colour:
                    if colour != WALL:
                        self.near[WALL * region + colour] |= self.bits[cell]
                elif not regions[cell]:
                    regions[cell] = region
                    stack[top] = cell
                    top += 1

    def appraise(self) -> bool:
        """Go on with the full measure of a surveyed board. Once this is True, `value` holds it.

        A player can follow only one plan of a colour at a time, so only the best counts in full.
        """
        plans = 0
        for window in range(self.window, len(self.shapes)):
            if plans == _PLANS_A_STEP:
                self.window = window
                return False
            shape = self.shapes[window]
            self.value += self.weights[shape]
            if shape in _PLANS:
                plans += 1
                self._rate(window, _PLANS.index(shape))
        leader = 0
        for colour in range(1, WALL):
            if self._beats(leader, self.best[colour], self._grades[colour]):
                leader = colour
        self.value += sum(self.best) + self._weigh(_LEADER + self._grades[leader])
        return True

    def _beats(self, colour: int, value: int, grade: int) -> bool:
        """Whether a plan is better than the best of a colour. The grade settles a tie."""
        best = self.best[colour]
        return value > best or (value == best and grade > self._grades[colour])

    def _weigh(self, index: int) -> int:
        bands = self.counts[0] // _CELLS_A_BAND
        return self.weights[index] + bands * self.weights[index + _ROOM]

    def _rate(self, window: int, kind: int) -> None:
        """Keep a plan as the best of its colour, if that has none better."""
        cells = self.cells
        weights = self.weights
        size = _SIZES[kind]
        first = self.firsts[window]
        stride = self.strides[window]

        value = members = 0  # the plan's own balls, as bits
        for place in range(LINE):
            cell = first + place * stride
            alike = self.tallies[window] >> (_TALLY_BITS * cells[cell]) & _TALLY_MASK
            if alike > 1:
                colour = cells[cell]
                members |= self.bits[cell]
                if not (0 < cell % SIDE < _LAST and 0 < cell // SIDE < _LAST):
                    value += weights[_RIM + size]

        spares = blocked = 0  # the other balls of its colour that can come to it, as bits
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
                value += weights[_GAP + (_MOST_EXITS + 1) * size + min(exits, _MOST_EXITS)]
                if not comers or (cells[cell] and not exits):
                    blocked += 1

        spare_count = 0
        while spares and spare_count < _MOST_SPARES:
            spares &= spares - 1  # which clears the lowest bit
            spare_count += 1
        value += weights[_SPARE + (_MOST_SPARES + 1) * size + spare_count]
        too_few = spare_count < _BALLS_SHORT - size
        for cell in range(PREVIEW, PREVIEW + DROP):
            if cells[cell] == colour:
                value += weights[_COMING + 2 * size + too_few]

        grade = 1 + (_MOST_BLOCKED + 1) * kind + min(blocked, _MOST_BLOCKED)
        value += self._weigh(_BEST + grade)
        if self._beats(colour, value, grade):
            self.best[colour] = value
            self._grades[colour] = grade
