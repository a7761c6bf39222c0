"""The search's own quick rules, held to the game's."""

import pytest

from models.players import dealt
from pocketlines.coolline.rules import CELLS, HIGHEST_LIMIT, LIMIT
from pocketlines.coolline.sketch import (
    DRIVE,
    GREEN,
    POINTS,
    SCORE,
    SWEPT,
    Sketchbook,
    is_over,
)
from pocketlines_sim.games.playing import after


class Unguessing(Sketchbook):
    LIKELY_LEFT = CELLS


def greedy_games(limit):
    """A sketch of each position of a game, and the game after each move that it allows."""
    game = dealt("coolline", limit)
    game.position[LIMIT] = limit
    book = Unguessing()
    while not game.over:
        book.copy_game(game)
        outcomes = {move: after(game, [move]) for move in range(CELLS) if game.allows(move)}
        yield book, outcomes
        game = max(outcomes.values(), key=lambda outcome: outcome.points)


@pytest.mark.parametrize("limit", range(1, HIGHEST_LIMIT + 1))
def test_every_move_is_played_as_the_rules_play_it_and_its_turns_count_as_work(limit):
    for book, outcomes in greedy_games(limit):
        sketch = book.sketches[1]
        for move, game in outcomes.items():
            book.work = 0
            assert book.drive(0, move) == move
            assert book.work > game.drive
            book.finish(sketch)
            assert bytes(sketch[:GREEN]) == game.position[:GREEN]
            assert [sketch[field] for field in (GREEN, SCORE, DRIVE, POINTS, SWEPT)] == [
                game.green,
                game.score,
                game.drive,
                game.points,
                game.greened * (game.multiplier > 1),
            ]
            assert is_over(sketch) == game.over


def test_looking_for_completes_finds_them_and_nothing_else():
    completes = 0
    for limit in range(8, HIGHEST_LIMIT + 1):
        for book, outcomes in greedy_games(limit):
            found = {book.drive(0, first, 1) for first in range(CELLS)} - {CELLS}
            expected = {move for move, game in outcomes.items() if game.multiplier > 1}
            assert found == expected
            completes += len(expected)
    assert completes > 100
