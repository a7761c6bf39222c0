"""What each puzzle must be like, so that it needs its chapter's idea."""

from collections.abc import Callable
from dataclasses import dataclass

from pocketlines.coolline.puzzles import (
    ALIGNED,
    BY_EDGE,
    BY_GAP,
    BY_ZERO,
    CHAPTER_LENGTH,
    COMPLETE,
    DRIVE,
    GREENED,
    POINTS,
)
from pocketlines.coolline.rules import CELLS, STANDARD_LIMIT, count, find_aligned
from pocketlines_sim.games.coolline.puzzles.rounds import (
    STRAIGHT,
    Round,
    completes,
    game_at,
    rounds_from,
)

_ONE_IN_EIGHT = 3  # of 24 moves
_SHORTEST_LINE = 3
_FEW_GREENED = 70  # by all 24 together; about one deal in a hundred


@dataclass(frozen=True)
class Candidate:
    """A position, with the first moves that lead to a goal and those that don't."""

    position: bytes
    amount: int
    right: list[Round]
    wrong: list[Round]

    @property
    def brown(self) -> int:
        return CELLS - count(game_at(self.position).green)


Idea = Callable[[Candidate], bool]


@dataclass(frozen=True)
class Recipe:
    """`opening` moves are made first. At most `most` lines of `within` moves may reach the goal,
    and at least `firsts` different moves must start one.

    `start` and `counts` are quick tests of the position and of each move that reaches the goal.
    A `twisted` deal has discs turned until few enough lines are left.
    """

    goal: int
    amount: int
    idea: Idea
    within: int = 1
    opening: int = 0
    firsts: int = 1
    most: int = _ONE_IN_EIGHT
    twisted: bool = False
    start: Callable[[bytes], bool] = lambda position: True
    counts: Callable[[Round], bool] = lambda played: True


def _aim(it: Candidate) -> bool:
    """The way that red faces decides it, and the drive has no need to bend."""
    ways = {right.facing for right in it.right}
    return _straight(it) and not any(wrong.facing in ways for wrong in it.wrong)


def _aim_past_the_gap(it: Candidate) -> bool:
    """One disc faces a good way, but would face the square that it left."""
    ways = {right.facing for right in it.right}
    return any(wrong.facing in ways and not wrong.drive for wrong in it.wrong)


def _number_decides(it: Candidate) -> bool:
    """The drive has no need to bend, but the same aim with another number falls short."""
    return _straight(it) and _number_matters(it)


def _one_line_stands(position: bytes) -> bool:
    return count(find_aligned(position)) == _SHORTEST_LINE


def _standing_line(breakable: bool) -> Idea:
    """Every answer scores the line that stands, and most do little else. Some move may break it."""

    def idea(it: Candidate) -> bool:
        line = find_aligned(it.position)
        plain = [right for right in it.right if right.drive <= 2 and right.aligned_squares == line]
        return (
            all(right.aligned_squares & line == line for right in it.right)
            and 2 * len(plain) > len(it.right)
            and it.right[0] in plain
            and breakable == any(wrong.drive for wrong in it.wrong)
        )

    return idea


def _zero(it: Candidate) -> bool:
    """Only a 0 bends the drive, and the same aim with another number falls short."""
    return all(
        set(right.bends[: it.amount]) == {STRAIGHT, BY_ZERO} for right in it.right
    ) and _number_matters(it)


def _edge(it: Candidate) -> bool:
    """The edge bends the drive, and more often than a 0 does."""
    bends = [right.bends[: it.amount] for right in it.right]
    return all(each.count(BY_EDGE) > each.count(BY_ZERO) for each in bends) and _number_matters(it)


def _gap_as_edge(it: Candidate) -> bool:
    """The new gap bends the drive too: a disc just like the right one falls short."""
    return all({BY_EDGE, BY_GAP} <= set(right.bends[: it.amount]) for right in it.right) and any(
        wrong.disc == it.right[0].disc for wrong in it.wrong
    )


def _long(it: Candidate) -> bool:
    """The drive turns no disc twice, and another gets at least half as far."""
    return all(len(set(right.cells[: it.amount])) == it.amount for right in it.right) and any(
        2 * wrong.drive >= it.amount for wrong in it.wrong
    )


def _unaligned(position: bytes) -> bool:
    return not find_aligned(position)


def _align(amount: int, longest: int, most: int = _ONE_IN_EIGHT) -> Recipe:
    """Nothing is aligned yet. A drive of at most this length turns a disc into line."""

    def idea(it: Candidate) -> bool:
        return all(right.drive <= longest and _turned_into_line(right) for right in it.right)

    return Recipe(ALIGNED, amount, idea, most=most, start=_unaligned)


def _what_is_left(it: Candidate) -> bool:
    """Most squares are green, and a longer drive than the right one greens fewer."""
    longest = max(wrong.drive for wrong in it.wrong)
    return it.brown <= it.amount + 4 and all(
        right.drive < longest and _drives_to_green(it, right) and not right.complete
        for right in it.right
    )


def _brown(squares: int) -> Idea:
    """So many squares are still brown."""
    return lambda it: it.brown == squares


def _plan(it: Candidate) -> bool:
    """No move that greens most leads to the goal."""
    return max(right.greened for right in it.right) < max(wrong.greened for wrong in it.wrong)


def _set_up(it: Candidate) -> bool:
    """Nor does one that scores most."""
    most_points = max(wrong.points for wrong in it.wrong)
    return _plan(it) and all(right.points < most_points for right in it.right)


def _hold_out(it: Candidate) -> bool:
    """The greenest move does lead to a Complete, but to one that is too small."""
    greenest = max(it.wrong, key=lambda wrong: wrong.greened)
    return _set_up(it) and not greenest.complete and any(completes(greenest.after, 1))


def _spend_a_round(it: Candidate) -> bool:
    """Every way to the goal starts by turning nothing."""
    return _set_up(it) and not any(right.drive for right in it.right)


def _few_good_starts(position: bytes) -> bool:
    """Most first moves green little, so a person can start by setting those aside."""
    return sum(each.greened for each in rounds_from(position)) <= _FEW_GREENED


def _any(it: Candidate) -> bool:
    return True


def _straight(it: Candidate) -> bool:
    return all(set(right.bends[: it.amount]) == {STRAIGHT} for right in it.right)


def _number_matters(it: Candidate) -> bool:
    return any(wrong.facing == it.right[0].facing and wrong.drive for wrong in it.wrong)


def _turned_into_line(right: Round) -> bool:
    return any(right.aligned_squares >> cell & 1 for cell in right.cells)


def _drives_to_green(it: Candidate, right: Round) -> bool:
    """The drive reaches enough brown squares with no help from an alignment."""
    green = game_at(it.position).green
    return len({cell for cell in right.cells if not green >> cell & 1}) >= it.amount


LADDER = (
    (
        Recipe(DRIVE, 1, _aim, most=14),
        Recipe(DRIVE, 1, _aim_past_the_gap, most=7),
        Recipe(DRIVE, 2, _number_decides, firsts=6, most=8),
        Recipe(ALIGNED, 3, _standing_line(breakable=True), most=13, start=_one_line_stands),
        Recipe(DRIVE, 2, _aim, most=5),
        Recipe(DRIVE, 2, _aim, most=4),
        Recipe(DRIVE, 3, _aim, most=4),
    ),
    tuple(Recipe(DRIVE, amount, _zero) for amount in (3, 3, 3, 4, 4, 5, 6)),
    (
        *(Recipe(DRIVE, amount, _edge) for amount in (3, 4, 5, 6, 7)),
        *(Recipe(DRIVE, amount, _gap_as_edge) for amount in (5, 7)),
    ),
    tuple(Recipe(DRIVE, amount, _long) for amount in (8, 9, 10, 12, 14, 16, 16)),
    (
        _align(3, 2),
        _align(3, 3),
        _align(4, 2),
        _align(4, 3),
        _align(5, 2),
        _align(6, 3),
        _align(7, 4),
    ),
    (
        *(Recipe(GREENED, amount, _what_is_left, opening=2) for amount in (2, 3, 4)),
        *(Recipe(GREENED, amount, _what_is_left, opening=1) for amount in (4, 5, 6, 7)),
    ),
    (
        *(Recipe(COMPLETE, 1, _brown(squares), opening=2) for squares in (1, 2, 3, 4)),
        *(Recipe(COMPLETE, 1, _brown(squares), opening=1) for squares in (5, 6, 8)),
    ),
    (
        *(Recipe(COMPLETE, 2, _any, 2, opening=1, firsts=8, most=most) for most in (72, 40)),
        *(
            Recipe(COMPLETE, 2, _plan, 2, opening=1, firsts=most // 4, most=most)
            for most in (16, 10, 6)
        ),
        *(Recipe(COMPLETE, 2, _plan, 2, most=most) for most in (4, 2)),
    ),
    (Recipe(COMPLETE, 3, _any, 3, twisted=True, start=_few_good_starts),) * CHAPTER_LENGTH,
    (  # No round but a Complete can score so much.
        Recipe(POINTS, 1200, _hold_out, 2, opening=1, firsts=6, most=16),
        Recipe(POINTS, 1800, _hold_out, 2, firsts=3, most=8),
        Recipe(POINTS, 2000, _spend_a_round, 2, opening=1, firsts=2, most=3),
        Recipe(POINTS, 2500, _spend_a_round, 2, opening=1, most=1),
        Recipe(POINTS, 3000, _set_up, 2, most=1),
        Recipe(POINTS, 3000, _set_up, 3, firsts=5, most=16),
        Recipe(POINTS, 3500, _spend_a_round, 3, most=3),
    ),
)


def _first_move(it: Candidate) -> bool:
    """Most discs face the edge, and whichever other is moved, little happens."""
    return len(it.right) > 5 and all(right.drive <= 4 and not right.aligned for right in it.right)


def _to_follow(*bends: int) -> Recipe:
    """A full drive that starts with these bends, never crosses itself and aligns nothing."""

    def counts(played: Round) -> bool:
        return (
            played.bends[: len(bends)] == bends
            and len({played.target, *played.cells}) > STANDARD_LIMIT
            and not played.aligned
        )

    return Recipe(DRIVE, len(bends), _any, counts=counts)


def _read_ahead(it: Candidate) -> bool:
    """Aim alone is not enough, and no answer aligns anything, since that is taught later."""
    many = len(it.right) >= 4
    return many and _number_matters(it) and not any(each.aligned for each in it.right)


def _greenest_leads_on(it: Candidate) -> bool:
    """One first move greens more than any other, and a Complete can follow it."""
    most, next_most, *_ = sorted(it.right + it.wrong, key=lambda each: -each.greened)
    return most in it.right and most.greened > max(next_most.greened, STANDARD_LIMIT)


def _second_best_sweeps(it: Candidate) -> bool:
    """No Complete follows the move that looks best, and a big one follows only the next best."""
    best, second, third, *_ = sorted(it.right + it.wrong, key=lambda each: -each.points)
    return (
        it.right == [second]
        and best.points > second.points > third.points
        and best.greened > second.greened > third.greened
        and CELLS - second.greened >= 9
        and not any(completes(best.after, 1))
    )


# The positions of the firmware's games/coolline/lesson_text.py.
LESSON = (
    Recipe(DRIVE, 1, _first_move, most=12, start=_unaligned),
    _to_follow(STRAIGHT, STRAIGHT, BY_ZERO, STRAIGHT, BY_EDGE),
    Recipe(DRIVE, 3, _read_ahead, most=8, start=_unaligned),
    _align(3, 3, most=6),
    Recipe(COMPLETE, 2, _greenest_leads_on, 2, most=72, start=_unaligned),
    Recipe(POINTS, 2000, _second_best_sweeps, 2, start=_one_line_stands),
    Recipe(ALIGNED, 3, _standing_line(breakable=False), most=14, start=_one_line_stands),
)
