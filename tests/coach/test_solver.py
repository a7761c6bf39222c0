"""The Cool Line solver."""

import pytest

from models.players import dealt, random_game
from pocketlines.coolline.rules import CELLS, LIMIT, Rules
from pocketlines_sim.coach import players
from pocketlines_sim.games.coolline import solver
from pocketlines_sim.games.coolline.solver import solve


def after(start, moves):
    game = Rules()
    game.restore(start.position)
    assert all(game.play(move) for move in moves)
    return game


def best_possible(game):
    if game.over:
        return game.score
    return max(best_possible(after(game, [move])) for move in range(CELLS) if game.allows(move))


@pytest.mark.parametrize(("seed", "limit"), [(0, 16), (1, 16), (2, 3), (3, 32)])
def test_it_ends_a_game_as_well_as_trying_everything(seed, limit):
    game = dealt("coolline", seed)
    game.position[LIMIT] = limit
    choose = players.random_player(game)
    for _ in range(8):
        game.apply(choose())
    before = bytes(game.position)
    end = after(game, solve(game))
    assert game.position == before
    assert end.over
    assert end.score == best_possible(game)


def test_it_is_never_behind_the_hint_and_effort_adds_to_the_score(monkeypatch):
    # Narrow beams leave room to gain, and are quick.
    monkeypatch.setattr(solver, "_EARLY", solver._EARLY._replace(width=1))
    monkeypatch.setattr(solver, "_LATE", solver._LATE._replace(width=15))
    start = after(dealt("coolline", 5), random_game("coolline", 5)[:4])
    hinted = after(start, [])
    players.play_out(hinted, players.hint_player(hinted))
    narrow, wide = (after(start, solve(start, effort)).score for effort in (1, 12))
    assert hinted.score <= narrow < wide


def test_a_finished_game_needs_no_moves():
    assert solve(after(dealt("coolline", 0), random_game("coolline", 0))) == []
