"""Players of either game: the handheld's hint, and two simple ones to measure it against.

None of them knows more than a person would. Each makes the same game of the same seed.
"""

import random
from collections.abc import Callable, Iterator
from typing import Any

from pocketlines import catalogue
from pocketlines.coolline import rules as coolline
from pocketlines.game import Game
from pocketlines.lines import rules as lines

# Given a game, a player makes a function that chooses a move whenever it is called.
Chooser = Callable[[], int]


def think(hint: Any, *options: int) -> int:
    """Run either game's hint to its answer."""
    hint.start(*options)
    while not hint.step():
        pass
    move: int = hint.move
    return move


def hint_player(game: Game) -> Chooser:
    hint = catalogue.part(game.NAME, "hint").Hint(game)
    return lambda: think(hint)


def random_player(game: Game) -> Chooser:
    """Any allowed move, each as likely as the next."""
    dice = random.Random(game.seed)
    return lambda: dice.choice([move for move, _ in _GAINS[game.NAME](game)])


def greedy_player(game: Game) -> Chooser:
    """Any of the moves that gain the most at once."""
    dice = random.Random(game.seed)

    def choose() -> int:
        gains = dict(_GAINS[game.NAME](game))
        most = max(gains.values())
        return dice.choice([move for move, gain in gains.items() if gain == most])

    return choose


PLAYERS = {"hint": hint_player, "greedy": greedy_player, "random": random_player}


def play_out(game: Game, choose: Chooser) -> list[int]:
    """Play a game to its end. Returns the moves."""
    moves = []
    while not game.over:
        moves.append(choose())
        game.apply(moves[-1])
    return moves


def play_seed(name: str, player: str, seed: int) -> tuple[int, list[int]]:
    """The score and the moves of one whole game."""
    game = dealt(name, seed)
    moves = play_out(game, PLAYERS[player](game))
    return game.score, moves


def dealt(name: str, seed: int) -> Game:
    game: Game = catalogue.part(name, "rules").Rules()
    game.start(seed)
    return game


def _coolline_gains(game: coolline.Rules) -> Iterator[tuple[int, int]]:
    """Each allowed move, with its points."""
    trial = coolline.Rules()
    for move in range(coolline.CELLS):
        trial.restore(game.position)
        if trial.play(move):
            yield move, trial.points


def _lines_gains(game: lines.Rules) -> Iterator[tuple[int, int]]:
    """Each allowed move, with the run of one colour that it joins, if longer than it leaves.

    Points would be no guide, since hardly any move has them until runs are built.
    """
    trial = lines.Rules()
    for source in range(lines.CELLS):
        colour = game.position[source]
        if colour:
            trial.restore(game.position)
            trial.position[source] = 0
            trial.flood(source, source)
            left = _longest_run(trial.position, source, colour)
            for target in range(lines.CELLS):
                if target != source and trial.trail[target] >= lines.REACHED:
                    joined = _longest_run(trial.position, target, colour)
                    yield source << lines.SOURCE_SHIFT | target, joined if joined > left else 0


def _longest_run(board: bytearray, cell: int, colour: int) -> int:
    """How many balls of a colour would lie in a row through an empty cell, with one put there."""
    longest = 0
    for axis in lines.AXES:
        length = 1
        for step in axis:
            beyond = step[cell]
            while board[beyond] == colour:
                beyond = step[beyond]
                length += 1
        longest = max(longest, length)
    return longest


_GAINS: dict[str, Callable[[Any], Iterator[tuple[int, int]]]] = {
    "lines": _lines_gains,
    "coolline": _coolline_gains,
}
