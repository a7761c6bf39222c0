"""Finding where a game of Lines was lost. docs/coach.md has the method.

Only the choice among faults looks at how the game went on. A fault itself is judged on what the
player could see, never on where balls then dropped.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pocketlines.lines.hint import Hint
from pocketlines.lines.rules import CELLS, Rules
from pocketlines_sim.games.kit import Mark, Review
from pocketlines_sim.games.lines.causes import cause_of
from pocketlines_sim.games.lines.judging import CELL, value_after
from pocketlines_sim.games.playing import each_position, think
from pocketlines_sim.text import counted
from pocketlines_sim.workers import with_progress

_MOST_MARKS = 6
_LEAST_LOSS = CELL // 2
_CLEAR_LOSS = CELL
_SAME_FAULT_MOVES = 3  # one kind of fault, made again this soon, is marked once

# Numbers of empty cells.
_HOPELESS = 10  # the hint, taking over here, hardly ever lives on
_SAVABLE = 25  # with fewer than this, it loses more often than not
_ROOMY = 55  # a board that gets back to this has recovered from any fault before
_RECOVERED = 0.25  # how much such a fault still counts


class _Fault(NamedTuple):
    mark: Mark
    loss: int  # by the hint's measure
    weight: float  # its part in losing the game


def review(start: Rules, moves: Sequence[int]) -> Review:
    games = list(each_position(start, moves))
    rooms = [game.position[:CELLS].count(0) for game in games]
    last_roomy = _last_with(rooms, _ROOMY)
    last_savable = _last_with(rooms, _SAVABLE) if games[-1].over else None
    judged = moves if last_savable is None else moves[: last_savable + 1]

    judge = _Judge()
    faults = []
    for index, played in enumerate(with_progress(judged, len(judged), "move")):
        better, loss = judge.compare(games[index], played)
        if loss >= _LEAST_LOSS and (cause := cause_of(games[index], played, better)):
            weight = loss * _at_stake(rooms[index])
            if last_roomy is not None and index < last_roomy:
                weight *= _RECOVERED
            faults.append(_Fault(Mark(index + 1, played, better, *cause), loss, weight))
    marks = _chosen(faults)
    return Review(marks, _summary(marks, len(moves), last_savable))


def _chosen(faults: list[_Fault]) -> list[Mark]:
    """The first clear fault, where things began to go wrong, and then the weightiest."""
    first = [fault for fault in faults if fault.loss >= _CLEAR_LOSS][:1]
    marks: list[Mark] = []
    for mark, _, _ in first + sorted(faults, key=lambda fault: -fault.weight):
        if len(marks) < _MOST_MARKS and not any(_repeats(mark, other) for other in marks):
            marks.append(mark)
    return sorted(marks, key=lambda mark: mark.number)


class _Judge:
    def __init__(self) -> None:
        self._game = Rules()
        self._hint = Hint(self._game)

    def compare(self, game: Rules, played: int) -> tuple[int, int]:
        """The hint's move, and how far `played` falls short of it by the hint's measure."""
        self._game.restore(game.position)
        better = think(self._hint)
        return better, 0 if better == played else self._worth(better) - self._worth(played)

    def _worth(self, move: int) -> int:
        value = value_after(self._hint, self._game.position, move)
        # The weights compare only boards that are equally full, so the cells freed are added.
        return value + CELL * self._hint.trial.vanish_count


def _last_with(rooms: list[int], least: int) -> int | None:
    return max((index for index, room in enumerate(rooms) if room >= least), default=None)


def _at_stake(room: int) -> float:
    """From 0 to 1: the fuller the board, the less there is left to lose."""
    return min(max(room - _HOPELESS, 1) / (_ROOMY - _HOPELESS), 1)


def _repeats(mark: Mark, other: Mark) -> bool:
    alike = mark.cause == other.cause or mark.better == other.better
    return alike and abs(mark.number - other.number) <= _SAME_FAULT_MOVES


def _summary(marks: list[Mark], moves: int, last_savable: int | None) -> str:
    found = counted(len(marks), "mark") if marks else "No clear mistake"
    summary = f"{found} in {counted(moves, 'move')}."
    if last_savable is not None:
        summary += (
            f" After move {last_savable + 1} the board never had {_SAVABLE} empty cells again."
            " Even the hint loses most such games, so later moves aren't judged."
        )
    return summary
