"""The two simple players that the hints are measured against."""

from collections import Counter

import pytest

from models.players import dealt
from pocketlines.lines.rules import CELLS, SOURCE_SHIFT
from pocketlines_sim import records
from pocketlines_sim.coach import players


def lines_position(*rows):
    board = [*rows, *["." * 9] * (9 - len(rows))]
    return records.parse(f'game = "lines"\nnext = "777"\nboard = {board}').start


@pytest.mark.parametrize("name", ["lines", "coolline"])
def test_their_moves_are_allowed_and_greedy_beats_random(name):
    totals = Counter()
    for player in "random", "greedy":
        for seed in range(3):
            score, moves = players.play_seed(name, player, seed)
            game = dealt(name, seed)
            assert all(game.play(move) for move in moves)
            assert (game.over, game.score) == (True, score)
            totals[player] += score
    assert totals["greedy"] > 2 * totals["random"]


def test_random_chooses_among_all_the_allowed_moves_and_no_others():
    game = lines_position("..1......", "23.......", *["123456123", "456123456"] * 3, "777177717")
    every = (source << SOURCE_SHIFT | target for source in range(CELLS) for target in range(CELLS))
    allowed = {move for move in every if game.allows(move)}
    choose = players.random_player(game)
    assert {choose() for _ in range(1000)} == allowed


def test_greedy_finishes_a_line_with_a_ball_from_outside_it():
    game = lines_position("1111.....", "222......", "....2...1")
    game.apply(players.greedy_player(game)())
    assert game.score == 10
