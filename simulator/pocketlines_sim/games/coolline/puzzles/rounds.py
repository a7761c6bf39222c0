"""Every round that can be played from a position, in the terms that puzzles are chosen by."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pocketlines.coolline.puzzles import obstacle
from pocketlines.coolline.rules import CELLS, GAP, STEPS, WAY, Rules

STRAIGHT = -1  # beside the engine's BY_ZERO, BY_EDGE and BY_GAP


@dataclass(frozen=True)
class Round:
    """One move and what came of it. `bends` says, for each step, what sent it left."""

    move: int
    disc: int
    target: int
    cells: bytes
    bends: tuple[int, ...]
    aligned_squares: int
    aligned: int
    greened: int
    points: int
    complete: bool
    after: bytes

    @property
    def drive(self) -> int:
        return len(self.cells)

    @property
    def facing(self) -> int:
        return self.disc & WAY


@lru_cache(maxsize=1)
def deal(seed: int) -> bytes:
    game = Rules()
    game.start(seed)
    return bytes(game.position)


def game_at(position: bytes) -> Rules:
    game = Rules()
    game.restore(position)
    return game


@lru_cache(maxsize=16)  # every recipe of a chapter asks about the same deal
def rounds_from(position: bytes) -> list[Round]:
    """The 24 rounds, in the order of their moves."""
    return [_round(game, position[game.source]) for game in _after_each_move(position)]


def completes(position: bytes, within: int, points: int = 0) -> Iterator[list[int]]:
    """Every line of at most so many moves that ends in a Complete of at least so many points."""
    for game in _after_each_move(position):
        if game.multiplier > 1:
            if game.points >= points:
                yield [game.source]
        elif within > 1:
            for rest in completes(bytes(game.position), within - 1, points):
                yield [game.source, *rest]


def steps_to_read(position: bytes, within: int, enough: int) -> int:
    """One for every move of every line, and one for each disc that it turns, up to `enough`."""
    steps = 0
    for game in _after_each_move(position):
        steps += 1 + min(game.drive, enough)
        if within > 1:
            steps += steps_to_read(bytes(game.position), within - 1, enough)
    return steps


def _after_each_move(position: bytes) -> Iterator[Rules]:
    """One game, which is used again for the next move."""
    game = Rules()
    for move in range(CELLS):
        if move != position[GAP]:
            game.restore(position)
            game.apply(move)
            yield game


def _round(game: Rules, disc: int) -> Round:
    cells = bytes(game.drive_cells[: game.drive])
    bends = []
    cell, heading = game.target, disc & WAY
    for onward in cells:
        if STEPS[heading][cell] == onward:
            bends.append(STRAIGHT)
        else:
            bends.append(obstacle(game, cell, heading))
            heading = (heading - 1) & WAY
        cell = onward
    return Round(
        move=game.source,
        disc=disc,
        target=game.target,
        cells=cells,
        bends=tuple(bends),
        aligned_squares=game.aligned_squares,
        aligned=game.aligned,
        greened=game.greened,
        points=game.points,
        complete=game.multiplier > 1,
        after=bytes(game.position),
    )
