"""Cool Line's hint: the best plans for this cycle, judged by how well the next one can open."""

from __future__ import annotations

from ..grid import ALL
from .rules import CYCLE_MOVES, PLAYED, ROUNDS
from .search import PLAN_SHIFT, SHORT_PLAN, Search, first_move
from .sketch import LONGEST_PLAN, POINTS, SCORE, SWEPT
from .weights import OUTLOOK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .rules import Rules

_PLANS_KEPT = 12
_SHORT_SEQUEL_POINTS = 3000  # what a good one scores

# At these rounds a short sequel seldom pays, so plans close behind the best each get a long one.
_LONG_SEQUELS_FROM = (3, 6)
_CLOSE_POINTS = 500
_CHOICE_POINTS = 1200  # above the outlook, for a last cycle that will be chosen as a sequel itself

# In the sketchbook's units. Plans may take only part of the work, since sequels pay as well.
_MOST_WORK = 110000
_MOST_WORK_ON_PLANS = 87000
_WORK_A_STEP = 4500
_WORK_TO_JUDGE = 130


class Hint:
    """Call `start`, then `step` until it returns True: `move` then holds the answer.

    It is the first of the `length` moves of `plan`. The last of those makes a Complete of `points`
    that sweeps `greened` squares, or else both are 0. `worth` is the final score that it expects.
    `work` is how much it has done, which has a limit.
    """

    def __init__(self, game: Rules, outlook: Sequence[int] = OUTLOOK) -> None:
        self._game = game
        hopes = list(outlook)
        for played in range(ROUNDS):
            later = outlook[played + SHORT_PLAN] if played + SHORT_PLAN < ROUNDS else 0
            hopes[played] = max(outlook[played], _SHORT_SEQUEL_POINTS + later)
            if played in _LONG_SEQUELS_FROM:
                hopes[played] += _CLOSE_POINTS
        self._cycle = Search(_PLANS_KEPT, outlook, hopes)
        self._sequel = Search(1, outlook, outlook)
        self._outcome = self._cycle.sketches[0]  # of the plan that is being judged
        self.plan = bytearray(LONGEST_PLAN)
        self.move = self.length = self.points = self.greened = self.worth = self.work = 0
        self._judged = self._bonus = 0

    def start(self) -> None:
        self._cycle.copy_game(self._game)
        self._cycle.start(LONGEST_PLAN)
        self._sequel.done = True
        self.move = self._judged = self.work = 0
        self.worth = -1

    def step(self) -> bool:
        cycle = self._cycle
        sequel = self._sequel
        pause = min(self.work + _WORK_A_STEP, _MOST_WORK)
        while self.work < pause:
            if not cycle.done and self.work < _MOST_WORK_ON_PLANS:
                self.work += cycle.advance(min(pause, _MOST_WORK_ON_PLANS) - self.work)
            elif not sequel.done:
                self.work += sequel.advance(pause - self.work)
                if sequel.found:
                    self._offer(sequel.promises[0] + self._bonus)
            elif self._judged < cycle.found:
                self.work += _WORK_TO_JUDGE
                self._judge_next_plan()
            else:
                return True
        return self.work >= _MOST_WORK

    def _judge_next_plan(self) -> None:
        """Play it out. If it ends the cycle, begin to look for a sequel that would make it best."""
        cycle = self._cycle
        self._outcome = outcome = cycle.after(cycle.plans[self._judged])
        is_close_behind = self._judged and cycle.promises[self._judged] > self.worth
        self._judged += 1
        played = outcome[PLAYED]
        ended_cycle = not outcome[CYCLE_MOVES]
        # The outlook stands for what a sequel is too short to see, and at the end that is nothing.
        sequel_sees_all = ended_cycle and played + SHORT_PLAN >= ROUNDS
        self._offer(outcome[SCORE] if sequel_sees_all else cycle.worth(outcome))
        if ended_cycle:
            self._sequel.sketches[0][ALL] = outcome
            is_long = is_close_behind and played in _LONG_SEQUELS_FROM
            self._bonus = _CHOICE_POINTS if is_long and played + LONGEST_PLAN == ROUNDS - 1 else 0
            self._sequel.start(LONGEST_PLAN if is_long else SHORT_PLAN, self.worth - self._bonus)

    def _offer(self, worth: int) -> None:
        """Take the plan that is being judged, if this makes it the best so far."""
        if worth > self.worth:
            self.worth = worth
            self.greened = self._outcome[SWEPT]
            self.points = self._outcome[POINTS] if self.greened else 0
            plan = self._cycle.plans[self._judged - 1]
            self.move = first_move(plan)
            self.length = 0
            while plan:
                self.plan[self.length] = first_move(plan)
                self.length += 1
                plan >>= PLAN_SHIFT
