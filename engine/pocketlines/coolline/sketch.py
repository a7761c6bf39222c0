"""The rules again, for searching: in half the time, with no trace, and in two stages.

A sketch is a list that begins as a position does. Most moves are given up after `drive`, and never
need `finish`.
"""

from __future__ import annotations

from ..grid import ALL
from .rules import (
    ALL_GREEN,
    CELLS,
    CYCLE,
    CYCLE_MOVES,
    DISC_CODES,
    GAP,
    HIGHEST_LIMIT,
    LIMIT,
    MULTIPLIERS,
    PLAYED,
    ROUNDS,
    RUNS,
    STEPS,
    WAY,
    count,
    find_aligned,
    shown,
    turned,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules import Rules

# After the position's LIMIT:
GREEN = 30
SCORE = 31
DRIVE = 32  # of the last round, like the rest
DRIVEN = 33  # the squares of the discs that it turned
POINTS = 34
SWEPT = 35  # how many squares it greened if it was a Complete, or else 0
_FIELDS = 36

LONGEST_PLAN = 3

# Work is counted in the time that a drive takes to turn one disc.
_WORK_TO_BEGIN = 15  # with what its callers do between calls
_WORK_A_MOVE = 3
_WORK_TO_CHECK = 7
_WORK_TO_FINISH = 9
_WORK_TO_ALIGN = 19

# By the quarter turns and then by the disc: what it becomes, or 0 if either of them blocks the way.
_TURNS = tuple(
    tuple(quarters and disc and turned(disc, quarters) for disc in range(DISC_CODES))
    for quarters in range(4)
)


def _headings() -> list[list[Any]]:
    """Each holds the cell ahead of every cell, the turns that every disc gives, and its left."""
    headings: list[list[Any]] = [
        [tuple(STEPS[way]), tuple(_TURNS[shown(disc, way)] for disc in range(DISC_CODES))]
        for way in range(4)
    ]
    for way in range(4):
        headings[way].append(headings[way - 1])
    return headings


_HEADINGS = _headings()

# A loop over a range that is ready made is quicker than one that counts.
_UP_TO = tuple(range(1, limit + 1) for limit in range(HIGHEST_LIMIT + 1))
_CELLS_FROM = tuple(range(cell, CELLS) for cell in range(CELLS + 1))

_CELL_BITS = 5
_CELL_MASK = 31


def _partners() -> list[list[int]]:
    """For each cell, the pairs that make three in a line with it. A pair is one integer."""
    partners: list[list[int]] = [[] for _ in range(CELLS)]
    for stride, starts in RUNS:
        for first in range(CELLS):
            if starts >> first & 1:
                middle = first + stride
                last = middle + stride
                partners[first].append(middle << _CELL_BITS | last)
                partners[middle].append(first << _CELL_BITS | last)
                partners[last].append(first << _CELL_BITS | middle)
    return partners


_PARTNERS = _partners()


def is_over(sketch: list[int]) -> bool:
    played = sketch[PLAYED]
    return played > ROUNDS or (played == ROUNDS and sketch[CYCLE_MOVES] != 1)


class Sketchbook:
    """`sketches` has a position, and one for each move that is tried on from it."""

    LIKELY_LEFT = 6  # a guess at the most squares that a Complete's drive leaves to be aligned

    def __init__(self) -> None:
        self.sketches = [[0] * _FIELDS for _ in range(LONGEST_PLAN + 1)]
        self.work = 0

    def copy_game(self, game: Rules) -> None:
        sketch = self.sketches[0]
        for index in range(GREEN):
            sketch[index] = game.position[index]
        sketch[GREEN] = game.green
        sketch[SCORE] = game.score

    def drive(self, made: int, first: int, shortest: int = 0) -> int:
        """Rules 1 to 3, for the first disc from some cell on. Returns its cell, or else CELLS.

        Given the `shortest` drive that will do, it passes over every move but a likely Complete.
        Half of a search's time goes here, so this loop makes no call for the usual move.
        """
        before = self.sketches[made]
        after = self.sketches[made + 1]
        gap = before[GAP]
        green = before[GREEN]
        lengths = _UP_TO[before[LIMIT]]
        # The square that a move empties can't green, so for a Complete it must be green already.
        moves = (green if shortest else ALL_GREEN) & ~(1 << gap)
        fewest_green = CELLS - self.LIKELY_LEFT
        work = _WORK_TO_BEGIN
        for move in _CELLS_FROM[first]:
            if not moves >> move & 1:
                continue
            after[ALL] = before
            cell = gap
            after[cell] = disc = after[move]
            after[move] = squares = length = 0
            ahead, turns, left = _HEADINGS[disc & WAY]
            if after[ahead[cell]]:
                for length in lengths:
                    onward = ahead[cell]
                    disc_turned = turns[disc][after[onward]]
                    if not disc_turned:
                        ahead, turns, left = left
                        onward = ahead[cell]
                        disc_turned = turns[disc][after[onward]]
                        if not disc_turned:
                            length -= 1
                            break
                    cell = onward
                    after[cell] = disc = disc_turned
                    squares |= 1 << cell
            work += _WORK_A_MOVE + length
            if length < shortest or (shortest and count(green | squares) < fewest_green):
                continue
            if not shortest or self.aligns_the_rest(after, green | squares):
                after[GAP] = move
                after[DRIVE] = length
                after[DRIVEN] = squares
                break
        else:
            move = CELLS
        self.work += work
        return move

    def aligns_the_rest(self, sketch: list[int], green: int) -> bool:
        """Whether all the other squares are aligned. A brown gap may be taken to be.

        Most are not aligned, so trying each in turn is far quicker than finding every alignment.
        """
        brown = ALL_GREEN ^ green
        self.work += _WORK_TO_CHECK
        while brown:
            others = brown & (brown - 1)
            cell = count((brown ^ others) - 1)
            facing = sketch[cell] & WAY
            for pair in _PARTNERS[cell]:
                one = sketch[pair >> _CELL_BITS]
                if one & WAY == facing and one:
                    other = sketch[pair & _CELL_MASK]
                    if other & WAY == facing and other:
                        break
            else:
                return False
            brown = others
        return True

    def finish(self, sketch: list[int]) -> None:
        """Rules 4 to 6."""
        green = sketch[GREEN]
        made = sketch[CYCLE_MOVES]
        points = swept = 0
        work = _WORK_TO_FINISH
        if sketch[DRIVE]:
            work += _WORK_TO_ALIGN
            aligned = find_aligned(sketch)
            fresh = (sketch[DRIVEN] | aligned) & ~green
            green |= fresh
            points = (sketch[DRIVE] + count(aligned)) * count(fresh)
            if green == ALL_GREEN:
                points *= MULTIPLIERS[made]
                swept = count(fresh)
        sketch[CYCLE_MOVES] = made = 0 if swept else (made + 1) % CYCLE
        sketch[GREEN] = green if made else 0
        sketch[PLAYED] += 1
        sketch[SCORE] += points
        sketch[POINTS] = points
        sketch[SWEPT] = swept
        self.work += work
