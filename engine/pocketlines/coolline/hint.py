"""Cool Line's hint: the best plans for this cycle, judged by how well the next one can open."""

from __future__ import annotations

from .rules import ALL_GREEN, PLAYED, ROUNDS
from .search import PLAN_SHIFT, Search, first_move
from .weights import OUTLOOK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rules import Rules

_PLAN_MOVES = 3
_SEQUEL_MOVES = 2
# More plans, or a wider margin, would score a little more, and take longer.
_PLANS_KEPT = 24
_MARGIN_POINTS = 1500


class Hint:
    """Call `start`, then `step` until it returns True: `move` then holds the answer.

    It is the first of the `length` moves of `plan`. The last of those makes a Complete of `points`
    that sweeps `greened` squares, or else both are 0. `worth` is the final score that it expects.
    """

    def __init__(self, game: Rules, outlook: Sequence[int] = OUTLOOK) -> None:
        self._game = game
        self._cycle = Search(_PLAN_MOVES, _PLANS_KEPT, _MARGIN_POINTS, outlook)
        self._sequel = Search(_SEQUEL_MOVES, 1, _MARGIN_POINTS, outlook)
        self.plan = bytearray(_PLAN_MOVES)
        self.move = self.length = self.points = self.greened = self.worth = self._judged = 0

    def start(self, openings: int = ALL_GREEN) -> None:
        """Begin to think about the present position, and only of moves from some squares."""
        self._cycle.start(self._game, -1, openings)
        self._sequel.done = True
        self.move = self._judged = 0
        self.worth = -1

    def step(self) -> bool:
        sequel = self._sequel
        if not self._cycle.done:
            self._cycle.step()
        elif not sequel.done:
            sequel.step()
            if sequel.found:
                self._offer(sequel.worths[0])
        elif self._judged < self._cycle.found:
            self._judge_next_plan()
        else:
            return True
        return False

    def _judge_next_plan(self) -> None:
        """Play it out. If it ends the cycle, begin to look for a sequel that would make it best."""
        game = self._cycle.after(self._cycle.plans[self._judged])
        self._judged += 1
        # The outlook stands for what a sequel is too short to see, and at the end that is nothing.
        sequel_sees_all = game.ended_cycle and game.position[PLAYED] + _SEQUEL_MOVES >= ROUNDS
        self._offer(game.score if sequel_sees_all else self._cycle.worth(game))
        if game.ended_cycle:
            self._sequel.start(game, self.worth)

    def _offer(self, worth: int) -> None:
        """Take the plan that is being judged, if this makes it the best so far."""
        if worth > self.worth:
            self.worth = worth
            plan = self._cycle.plans[self._judged - 1]
            game = self._cycle.after(plan)
            self.points = game.points if game.multiplier > 1 else 0
            self.greened = game.greened if self.points else 0
            self.move = first_move(plan)
            self.length = 0
            while plan:
                self.plan[self.length] = first_move(plan)
                self.length += 1
                plan >>= PLAN_SHIFT
