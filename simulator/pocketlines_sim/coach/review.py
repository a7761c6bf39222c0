"""Going over a game with the hint. Each game has a module here, named after it, with `regret`."""

import importlib
from functools import partial
from typing import NamedTuple

from pocketlines import catalogue
from pocketlines_sim.records import Record
from pocketlines_sim.workers import spread


class Miss(NamedTuple):
    """A move that the hint rates far below its own."""

    number: int  # counting from 1
    played: int
    hinted: int
    regret: float  # 1.0 is the least that counts as a miss


def misses(record: Record) -> list[Miss]:
    """Those of a game, in order of play."""
    game = record.beginning()
    turns = []
    for move in record.moves:
        turns.append((bytes(game.position), move))
        game.apply(move)
    verdicts = spread(partial(_judge, game.NAME), turns, None, "move")
    return [
        Miss(index + 1, record.moves[index], hinted, regret)
        for index, (hinted, regret) in enumerate(verdicts)
        if regret >= 1
    ]


def _judge(name: str, turn: tuple[bytes, int]) -> tuple[int, float]:
    position, move = turn
    game = catalogue.part(name, "rules").Rules()
    game.restore(position)
    verdict: tuple[int, float] = importlib.import_module(f"{__package__}.{name}").regret(game, move)
    return verdict
