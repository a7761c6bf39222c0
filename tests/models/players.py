"""Seeded players that make games for the tests of the engine. CPython only."""

import random

from pocketlines.lines import rules as lines
from pocketlines_sim.coach.players import dealt


def random_move(game, chooser):
    """Any move that the rules allow."""
    cells = range(game.SIDE**2)
    pieces = [cell for cell in cells if game.position[cell]]
    if game.NAME == "coolline":
        return chooser.choice(pieces)
    empty = [cell for cell in cells if not game.position[cell]]
    while True:
        move = chooser.choice(pieces) << lines.SOURCE_SHIFT | chooser.choice(empty)
        if game.allows(move):
            return move


def random_game(name, seed):
    """The moves of a whole game."""
    game = dealt(name, seed)
    chooser = random.Random(seed)
    moves = []
    while not game.over:
        moves.append(random_move(game, chooser))
        game.apply(moves[-1])
    return moves
