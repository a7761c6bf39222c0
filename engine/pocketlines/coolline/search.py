"""Finding the best ways to go on with a cycle of Cool Line, a little at a time.

A plan is some moves in one integer: each is its cell plus one, and the first is in the low bits.
"""

from __future__ import annotations

from .rules import CELLS, CYCLE, CYCLE_MOVES, LIMIT, MULTIPLIERS, PLAYED, count
from .sketch import DRIVEN, GREEN, LONGEST_PLAN, SCORE, Sketchbook, is_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PLAN_SHIFT = 5
_PLAN_MASK = 31
SHORT_PLAN = 2
_WORK_TO_SEEK = 7
_AFTER_THE_END = [0] * CYCLE


def first_move(plan: int) -> int:
    return (plan & _PLAN_MASK) - 1


class Search(Sketchbook):
    """Fill the first sketch, call `start`, and then `advance` until `done`, or for long enough.

    A plan's worth is its score and the `outlook` from its cycle's end. Its promise is the same with
    `hopes` for the outlook. The first `found` of `plans` and `promises` are the most promising so
    far, in order.
    """

    MARGIN = 0  # by which a plan's promise may fall short of another's worth

    # Guesses about a Complete, which save work.
    LIKELY_ALIGNED = 13  # discs, at most
    LIKELY_WASTED = 4  # steps of its drive that green nothing, at least, if it leaves LIKELY_LEFT
    FEWEST_LEFT = 8  # brown by a second move's drive, for a third to be worth looking for

    def __init__(self, kept: int, outlook: Sequence[int], hopes: Sequence[int]) -> None:
        super().__init__()
        self.plans = [0] * kept
        self.promises = [0] * kept
        self.done = True
        self._outlook = list(outlook) + _AFTER_THE_END
        self._hopes = list(hopes) + _AFTER_THE_END
        # `_first` is the plan whose second moves are being tried, and `_second` the next of those.
        self.found = self._length = self._bar = self._first = self._second = 0

    def start(self, length: int, bar: int = -1) -> None:
        """Look for plans that promise more than `bar`. A last move is tried only as a Complete."""
        sketch = self.sketches[0]
        self._length = SHORT_PLAN if sketch[CYCLE_MOVES] else length  # a fourth move pays little
        self._bar = bar
        self.found = self._first = 0
        self._second = CELLS
        self.done = is_over(sketch)

    def advance(self, allowance: int) -> int:
        """Search on until about so much work has been done. Returns how much."""
        self.work = 0
        while self.work < allowance and not self.done:
            if self._second < CELLS:
                self._try_second()
            else:
                self._try_first()
        return self.work

    def after(self, plan: int) -> list[int]:
        """The sketch that a plan leads to, until the next call. This ends the search."""
        self.done = True
        made = 0
        while plan:
            self.drive(made, first_move(plan))
            made += 1
            self.finish(self.sketches[made])
            plan >>= PLAN_SHIFT
        return self.sketches[made]

    def worth(self, sketch: list[int]) -> int:
        return sketch[SCORE] + self._outlook[_cycle_end(sketch)]

    def _try_first(self) -> None:
        move = self.drive(0, self._first)
        self._first = plan = move + 1
        if move == CELLS:
            self.done = True
        elif self._play(1, plan):
            if self._length == LONGEST_PLAN:
                self._second = 0
            else:
                self._seek_completes(1, plan)

    def _try_second(self) -> None:
        """One that leaves little for a third to sweep is played only if it may be a Complete."""
        move = self.drive(1, self._second)
        self._second = move + 1
        if move < CELLS:
            sketch = self.sketches[2]
            green = sketch[GREEN] | sketch[DRIVEN]
            if CELLS - count(green) >= self.FEWEST_LEFT or self.aligns_the_rest(sketch, green):
                plan = self._first | (move + 1) << PLAN_SHIFT
                if self._play(2, plan):
                    self._seek_completes(2, plan)

    def _seek_completes(self, made: int, plan: int) -> None:
        sketch = self.sketches[made]
        swept = CELLS - count(sketch[GREEN])
        points_needed = self._bar - sketch[SCORE] - self._hopes[sketch[PLAYED] + 1]
        discs_needed = points_needed // (swept * MULTIPLIERS[sketch[CYCLE_MOVES]]) + 1
        steps_needed = swept - self.LIKELY_LEFT + self.LIKELY_WASTED
        shortest = max(discs_needed - self.LIKELY_ALIGNED, steps_needed, 1)
        if shortest <= sketch[LIMIT]:
            self.work += _WORK_TO_SEEK
            move = self.drive(made, 0, shortest)
            while move < CELLS:
                self._play(made + 1, plan | (move + 1) << PLAN_SHIFT * made)
                move = self.drive(made, move + 1, shortest)

    def _play(self, made: int, plan: int) -> bool:
        """Finish a plan's last move, and judge the plan. Returns whether the cycle goes on."""
        sketch = self.sketches[made]
        self.finish(sketch)
        promise = sketch[SCORE] + self._hopes[_cycle_end(sketch)]
        if promise > self._bar:
            self._keep(plan, promise)
            self._bar = max(self._bar, self.worth(sketch) - self.MARGIN)
        return sketch[CYCLE_MOVES] > 0 and not is_over(sketch)

    def _keep(self, plan: int, promise: int) -> None:
        plans = self.plans
        promises = self.promises
        self.found = min(self.found + 1, len(plans))
        place = self.found - 1
        while place and promises[place - 1] < promise:
            plans[place] = plans[place - 1]
            promises[place] = promises[place - 1]
            place -= 1
        plans[place] = plan
        promises[place] = promise
        if self.found == len(plans):
            self._bar = max(self._bar, promises[-1])


def _cycle_end(sketch: list[int]) -> int:
    """The rounds played at the end of the last move's cycle, supposing no Complete is to come."""
    return sketch[PLAYED] + -sketch[CYCLE_MOVES] % CYCLE
