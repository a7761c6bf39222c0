"""Why one move of Lines is worse than another, in a player's words.

Each cause is a fact about the two boards that the moves leave, before any ball drops.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pocketlines.grid import cell_name
from pocketlines.lines.notation import move_name
from pocketlines.lines.rules import (
    AXES,
    CELLS,
    EDGE,
    LINE,
    SIDE,
    SOURCE_SHIFT,
    STEPS,
    TARGET_MASK,
    Rules,
)
from pocketlines_sim.games.playing import after

_PROMISING = 3  # balls alike in a window, from which a player sees a line in the making
_LEAST_CUT_OFF = 3  # empty cells; losing fewer doesn't cut a board in two
_NUMBERS = {3: "three", 4: "four"}

Window = tuple[int, ...]  # five cells in a row


class Cause(NamedTuple):
    kind: str
    reason: str


def cause_of(game: Rules, played: int, better: int) -> Cause | None:
    """The plainest thing that `better` does right and `played` doesn't, if there is one."""
    before = _Board(game)
    yours, theirs = _Outcome(game, played), _Outcome(game, better)
    if yours.vanished or theirs.vanished:
        return _missed(yours, theirs)
    for explain in _blocked, _cut, _broken_up, _not_built, _left_blocked, _left_cut, _no_room:
        if cause := explain(before, yours, theirs):
            return cause
    return None


def _every_window() -> Iterator[Window]:
    for first in range(CELLS):
        for _, forth in AXES:
            cells = [first]
            while len(cells) < LINE and forth[cells[-1]] != EDGE:
                cells.append(forth[cells[-1]])
            if len(cells) == LINE:
                yield tuple(cells)


_WINDOWS = tuple(_every_window())


class _Chance(NamedTuple):
    """A line in the making: a window with balls of one colour only."""

    balls: int
    colour: int
    window: Window

    def __str__(self) -> str:
        ends = cell_name(self.window[0], SIDE), cell_name(self.window[-1], SIDE)
        return f"{_NUMBERS[self.balls]} {self.colour}s between {ends[0]} and {ends[1]}"


class _Board:
    def __init__(self, game: Rules) -> None:
        self.cells = bytearray(game.position)

    def chances(self) -> list[_Chance]:
        """Those that are promising, the furthest on first."""
        found = []
        for window in _WINDOWS:
            balls = [self.cells[cell] for cell in window if self.cells[cell]]
            if len(balls) >= _PROMISING and len(set(balls)) == 1:
                found.append(_Chance(len(balls), balls[0], window))
        return sorted(found, reverse=True)

    def most(self, colour: int) -> int:
        """The balls in a colour's best promising chance, or 0."""
        return next((chance.balls for chance in self.chances() if chance.colour == colour), 0)

    def regions(self) -> list[set[int]]:
        """The groups of empty cells that paths join, the largest first."""
        empty = {cell for cell in range(CELLS) if not self.cells[cell]}
        regions = []
        while empty:
            region = [min(empty)]
            empty.remove(region[0])
            for cell in region:  # which grows as we go
                beside = empty & {step[cell] for step in STEPS}
                empty -= beside
                region.extend(beside)
            regions.append(set(region))
        return sorted(regions, key=len, reverse=True)

    def filler(self, chance: _Chance) -> int | None:
        """A move that brings another ball of its colour into a chance, if there is one."""
        for region in self.regions():
            for gap in sorted(region.intersection(chance.window)):
                for ball in range(CELLS):
                    is_spare = self.cells[ball] == chance.colour and ball not in chance.window
                    if is_spare and any(step[ball] in region for step in STEPS):
                        return ball << SOURCE_SHIFT | gap
        return None


class _Outcome(_Board):
    """The board just after a move, with any line still on it."""

    def __init__(self, game: Rules, move: int) -> None:
        trial = after(game)
        self.name = move_name(move)
        self.source, self.target = move >> SOURCE_SHIFT, move & TARGET_MASK
        self.colour = trial.position[self.target] = trial.position[self.source]
        trial.position[self.source] = 0
        trial.find_lines(self.target)
        self.vanished = trial.vanish_count
        super().__init__(trial)


def _missed(yours: _Outcome, theirs: _Outcome) -> Cause | None:
    if not yours.vanished:
        return Cause(
            "a line missed",
            f"{theirs.name} clears {theirs.vanished} balls at once, and then none drop. "
            f"{yours.name} makes no line.",
        )
    if theirs.vanished > yours.vanished:
        return Cause(
            "a longer line missed",
            f"{theirs.name} clears {theirs.vanished} balls, and {yours.name} {yours.vanished}.",
        )
    return None


def _blocked(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    for chance in before.chances():
        if chance.colour == yours.colour or theirs.most(chance.colour) < chance.balls:
            continue
        if yours.target in chance.window and yours.most(chance.colour) < chance.balls:
            fault = f"puts a {yours.colour} in the way of the {chance}"
        elif _can_grow(before, chance) and _can_grow(theirs, chance) > _can_grow(yours, chance):
            fault = f"shuts the path by which another {chance.colour} could join the {chance}"
        else:
            continue
        return Cause("a line blocked", f"{yours.name} {fault}. {theirs.name} keeps that line open.")
    return None


def _can_grow(board: _Board, like: _Chance) -> bool:
    """Whether a ball can be brought to any chance of the same colour that is as far on."""
    return any(
        chance.colour == like.colour and chance.balls >= like.balls and board.filler(chance)
        for chance in board.chances()
    )


def _cut(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    parts = _split(before, yours)
    if not parts or _split(before, theirs):
        return None
    return Cause(
        "the board cut in two",
        f"{yours.name} closes the last way between {len(parts[0])} empty cells and the "
        f"{len(parts[1])} around {_middle(parts[1])}, so no ball can cross. "
        f"{theirs.name} leaves them joined.",
    )


def _split(whole: _Board, cut: _Board) -> list[set[int]]:
    """The sizeable regions of `cut` that are a single region of `whole`, if there are several."""
    regions = [region for region in cut.regions() if len(region) >= _LEAST_CUT_OFF]
    for joined in whole.regions():
        parts = [region for region in regions if region & joined]
        if len(parts) > 1:
            return parts
    return []


def _middle(region: set[int]) -> str:
    return cell_name(sorted(region)[len(region) // 2], SIDE)


def _broken_up(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    for chance in before.chances():
        if yours.source in chance.window and (
            yours.most(chance.colour) < chance.balls <= theirs.most(chance.colour)
        ):
            return Cause(
                "a line broken up",
                f"{yours.name} takes a ball from the {chance}, and makes nothing as good. "
                f"{theirs.name} keeps as many {chance.colour}s lined up.",
            )
    return None


def _built(before: _Board, outcome: _Outcome) -> _Chance | None:
    """The chance that a move adds its ball to, if its colour had none as far on."""
    for chance in outcome.chances():
        if outcome.target in chance.window and chance.balls > before.most(chance.colour):
            return chance
    return None


def _not_built(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    chance = _built(before, theirs)
    if not chance:
        return None
    own = next((own for own in yours.chances() if yours.target in own.window), None)
    finish = theirs.filler(chance) if chance.balls == LINE - 1 else None
    if not own:
        fault = _cramped(yours) or "makes no three or four with room for five"
    elif own.balls < chance.balls:
        fault = f"makes only {_NUMBERS[own.balls]}"
    elif finish and not _can_grow(yours, own):
        fault = f"makes {own}, which no other {own.colour} can reach"
    else:
        return None
    threat = f", and {move_name(finish)} could then finish the line" if finish else ""
    return Cause("a line not built", f"{theirs.name} makes {chance}{threat}. {yours.name} {fault}.")


def _left_blocked(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    for chance in theirs.chances():
        if theirs.source in chance.window and chance.balls > yours.most(chance.colour):
            action = f"takes the {theirs.colour} out of the way of the {chance}"
        elif _can_grow(theirs, chance) > _can_grow(yours, chance) and chance in yours.chances():
            action = f"opens a path for another {chance.colour} to the {chance}"
        else:
            continue
        if chance.colour != theirs.colour:
            fault = _cramped(yours) or "doesn't"
            return Cause("a line left blocked", f"{theirs.name} {action}. {yours.name} {fault}.")
    return None


def _left_cut(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    parts = _split(theirs, before)
    if not parts or not _split(theirs, yours):
        return None
    return Cause(
        "the board left cut in two",
        f"{theirs.name} opens a way from {len(parts[0])} empty cells to the "
        f"{len(parts[1])} around {_middle(parts[1])}. {yours.name} leaves the board divided.",
    )


def _no_room(before: _Board, yours: _Outcome, theirs: _Outcome) -> Cause | None:
    fault = _cramped(yours)
    if not fault or _cramped(theirs):
        return None
    return Cause("a line with no room", f"{yours.name} {fault}. The hint plays {theirs.name}.")


def _cramped(outcome: _Outcome) -> str:
    """What a move does, if that is to lengthen a run that can't become a line as things stand."""
    if any(outcome.target in chance.window for chance in outcome.chances()):
        return ""
    for axis in AXES:
        run = 1
        for step in axis:
            cell = step[outcome.target]
            while outcome.cells[cell] == outcome.colour:
                run += 1
                cell = step[cell]
        if run >= _PROMISING:
            return f"puts {_NUMBERS[run]} {outcome.colour}s in a row with no room for five"
    return ""
