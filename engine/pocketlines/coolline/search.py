"""Finding the best ways to go on with a cycle of Cool Line, a few moves at each step.

A plan is some moves in one integer: each is its cell plus one, and the first is in the low bits.
"""

from __future__ import annotations

from ..grid import ALL
from .rules import (
    ALL_GREEN,
    CELLS,
    CYCLE,
    CYCLE_MOVES,
    LIMIT,
    MULTIPLIERS,
    PLAYED,
    ROUNDS,
    Rules,
    count,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PLAN_SHIFT = 5
_PLAN_MASK = 31

# Work is counted in the time that a drive takes to turn one disc.
_WORK_A_STEP = 180
_WORK_TO_TRY = 4
_WORK_TO_ALIGN = 12
_WORK_TO_PLAY = 26


def first_move(plan: int) -> int:
    return (plan & _PLAN_MASK) - 1


class Search:
    """Call `start`, then `step` until `done`. Plans have at most `length` moves.

    The first `found` of `plans` and `worths` are then the best, in order: at most `kept` of them,
    and none that is `margin` behind the best. A plan's last move is tried only as a Complete.
    """

    # Guesses that save work: the discs that a Complete aligns, and the most squares they green.
    LIKELY_ALIGNED = 12
    LIKELY_LEFT = 6

    def __init__(self, length: int, kept: int, margin: int, outlook: Sequence[int]) -> None:
        self.plans = [0] * kept
        self.worths = [0] * kept
        self.found = 0
        self.done = True
        self._margin = margin
        self._outlook = outlook
        # For each depth: the position, and the cell after the one last moved from it.
        self._games = [Rules() for _ in range(length + 1)]
        self._cursors = bytearray(length + 1)
        self._depth = self._last_depth = self._bar = self._openings = self._work = 0

    def start(self, game: Rules, bar: int = -1, openings: int = ALL_GREEN) -> None:
        """Look for plans worth more than `bar` whose first move is from one of some squares."""
        self._games[0].restore(game.position)
        self._bar = bar
        self._openings = openings
        self._last_depth = len(self._games) - 2  # that of the position before a last move
        self.found = self._depth = self._cursors[0] = 0
        self.done = game.over

    def step(self) -> None:
        self._work = 0
        while self._work < _WORK_A_STEP and not self.done:
            depth = self._depth
            move = self._cursors[depth]
            if move == CELLS:
                self._depth -= 1
                self.done = not depth
            elif depth >= self._last_depth:
                self._seek_complete(depth)
            else:
                self._cursors[depth] = move + 1
                if self._games[depth].position[move] and (depth or self._openings >> move & 1):
                    self._play(depth, move)

    def after(self, plan: int) -> Rules:
        """Once `done`, the game that a plan leads to. It lasts until the next call."""
        game = self._games[1]
        game.restore(self._games[0].position)
        while plan:
            game.apply(first_move(plan))
            plan >>= PLAN_SHIFT
        return game

    def worth(self, game: Rules) -> int:
        """The score, and the outlook from this cycle's end, supposing no Complete in between."""
        position = game.position
        made = position[CYCLE_MOVES]
        still_to_make = CYCLE - made if made else 0  # with none made, a cycle has just ended
        return game.score + self._outlook_after(position[PLAYED] + still_to_make)

    def _outlook_after(self, played: int) -> int:
        return self._outlook[played] if played < ROUNDS else 0

    def _play(self, depth: int, move: int) -> None:
        """Make a move by the full rules, and go on from there unless that ends the cycle."""
        game = self._games[depth + 1]
        game.position[ALL] = self._games[depth].position
        game.apply(move)
        self._work += _WORK_TO_PLAY + game.drive
        worth = self.worth(game)
        if worth > self._bar:
            self._keep(depth, worth)
        if not game.ended_cycle:
            if not game.over:
                self._depth += 1
                self._cursors[depth + 1] = 0
        elif game.multiplier > 1 and self._games[0].position[CYCLE_MOVES]:
            self._last_depth = 1  # anything later is a fourth move, which pays too little

    def _seek_complete(self, depth: int) -> None:
        """Try moves by their drives alone, and play only those that prove to be Completes."""
        game = self._games[depth]
        trial = self._games[depth + 1]
        position = game.position
        brown = ALL_GREEN ^ game.green
        needed = self._bar - game.score - self._outlook_after(position[PLAYED] + 1)
        points_a_disc = count(brown) * MULTIPLIERS[position[CYCLE_MOVES]]
        too_short = needed // points_a_disc - self.LIKELY_ALIGNED
        work = self._work + _WORK_TO_TRY
        move = self._cursors[depth] if too_short < position[LIMIT] else CELLS
        while move < CELLS and work < _WORK_A_STEP:
            # The square that a move empties can't green, so it has to be green already.
            if not brown >> move & 1 and position[move]:
                trial.position[ALL] = position
                left = brown & ~trial.move_and_drive(move)
                drive = trial.drive
                work += _WORK_TO_TRY + drive
                if drive and drive > too_short and count(left) <= self.LIKELY_LEFT:
                    work += _WORK_TO_ALIGN
                    if not left & ~trial.align():
                        self._cursors[depth] = move + 1
                        self._work = work
                        self._play(depth, move)
                        return
            move += 1
        self._cursors[depth] = move
        self._work = work

    def _keep(self, depth: int, worth: int) -> None:
        """List the plan that was just played, and raise the bar for the next."""
        plans = self.plans
        worths = self.worths
        self.found = min(self.found + 1, len(plans))
        place = self.found - 1
        while place and worths[place - 1] < worth:
            plans[place] = plans[place - 1]
            worths[place] = worths[place - 1]
            place -= 1
        self._work += _WORK_TO_TRY + (self.found - place) // 2
        worths[place] = worth
        plans[place] = 0
        for earlier in range(depth + 1):
            plans[place] |= self._cursors[earlier] << PLAN_SHIFT * earlier

        self._bar = max(self._bar, worth - self._margin)
        while worths[self.found - 1] <= worths[0] - self._margin:
            self.found -= 1
        if self.found == len(plans):
            self._bar = worths[-1]
