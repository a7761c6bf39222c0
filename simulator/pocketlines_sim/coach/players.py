"""Players of any game: the handheld's hint, and simpler ones to measure it against.

None of them knows more than a person would. Each makes the same game of the same seed.
"""

import random

from pocketlines.game import Game
from pocketlines_sim.games.playing import Chooser, play_out, think
from pocketlines_sim.games.registry import kit_named, kit_of


def hint_player(game: Game) -> Chooser:
    hint = kit_of(game).new_hint(game)
    return lambda: think(hint)


def lesson_player(game: Game) -> Chooser:
    return lambda: kit_of(game).advised_move(game)


def random_player(game: Game) -> Chooser:
    """Any allowed move, each as likely as the next."""
    dice = random.Random(game.seed)
    return lambda: dice.choice([move for move, _ in kit_of(game).gains(game)])


def greedy_player(game: Game) -> Chooser:
    """Any of the moves that gain the most at once."""
    dice = random.Random(game.seed)

    def choose() -> int:
        gains = dict(kit_of(game).gains(game))
        most = max(gains.values())
        return dice.choice([move for move, gain in gains.items() if gain == most])

    return choose


PLAYERS = {
    "hint": hint_player,
    "lesson": lesson_player,
    "greedy": greedy_player,
    "random": random_player,
}


def dealt(name: str, seed: int) -> Game:
    return kit_named(name).dealt(seed)


def play_seed(name: str, player: str, seed: int) -> tuple[int, list[int]]:
    """The score and the moves of one whole game."""
    game = dealt(name, seed)
    moves = play_out(game, PLAYERS[player](game))
    return game.score, moves
