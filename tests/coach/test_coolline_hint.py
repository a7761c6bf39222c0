"""What the firmware and the player may expect of the Cool Line hint."""

import copy
import random
from itertools import islice, pairwise

import pytest

from models.players import dealt, random_game
from pocketlines.coolline.hint import Hint
from pocketlines.coolline.rules import CELLS, GAP, HIGHEST_LIMIT, LIMIT, PLAYED, RED_SHIFT, Rules
from pocketlines_sim.coach import players
from pocketlines_sim.games.playing import think


def positions(seed):
    """Each of a game of random moves, but for the last."""
    game = dealt("coolline", seed)
    for move in random_game("coolline", seed):
        yield game
        game.apply(move)


def points_of(game, move):
    after = Rules()
    after.restore(game.position)
    return after.points if after.play(move) else -1


def test_it_plays_far_above_the_best_next_move():
    scores = [players.play_seed("coolline", "hint", seed)[0] for seed in range(3)]
    assert sum(scores) / len(scores) > 12_000


def test_it_changes_neither_the_position_nor_the_trace():
    for game in positions(1):
        before = copy.deepcopy(vars(game))
        assert game.allows(think(Hint(game)))
        assert vars(game) == before


def test_neither_the_seed_nor_the_score_changes_it():
    for game in positions(2):
        other = Rules()
        other.reset(999_999)
        other.position[: game.OWN_BYTES] = game.position[: game.OWN_BYTES]
        other.score = 9_000_000
        assert think(Hint(other)) == think(Hint(game))


def test_earlier_hints_leave_no_mark_wherever_they_were_abandoned():
    chooser = random.Random(3)
    game = Rules()
    used = Hint(game)
    for position in islice(positions(3), 4, None):
        game.start(chooser.randrange(1000))
        used.start()
        for _ in range(chooser.randrange(12)):
            used.step()
        game.restore(position.position)
        fresh = Hint(game)
        assert (think(used), used.worth) == (think(fresh), fresh.worth)


def test_the_answer_stands_through_further_steps():
    hint = Hint(dealt("coolline", 4))
    move = think(hint)
    assert hint.step()
    assert hint.move == move


def test_a_finished_game_is_answered_at_once():
    game = dealt("coolline", 4)
    players.play_out(game, players.random_player(game))
    hint = Hint(game)
    hint.start()
    assert hint.step()


@pytest.mark.parametrize("limit", range(1, HIGHEST_LIMIT + 1))
def test_at_any_limit_the_last_round_takes_the_most_points(limit):
    game = dealt("coolline", limit)
    game.position[LIMIT] = limit
    choose = players.random_player(game)
    while not game.over:
        last = bytes(game.position)
        game.apply(choose())
    game.restore(last)
    assert points_of(game, think(Hint(game))) == max(points_of(game, move) for move in range(CELLS))


@pytest.mark.parametrize("limit", [1, 16, HIGHEST_LIMIT])
def test_no_step_and_no_hint_does_more_than_its_share_of_work(limit):
    """On a Pico these are about 0.1 and 2.4 seconds. The seventh round's hint would like more."""
    game = dealt("coolline", 1)
    game.position[LIMIT] = limit
    game.position[PLAYED] = 6
    hint = Hint(game)
    hint.start()
    works = [0]
    while not hint.step():
        works.append(hint.work)
    assert max(later - earlier for earlier, later in pairwise(works)) < 5500
    assert hint.work < 111000
    assert hint.points or limit == 1


@pytest.mark.parametrize("way", range(4))
def test_a_board_of_like_discs_gets_allowed_moves_to_the_end(way):
    game = Rules()
    game.reset(0)
    game.position[1:CELLS] = [1 << RED_SHIFT | way] * (CELLS - 1)
    assert game.position[GAP] == 0
    hint = Hint(game)
    for _ in range(4):
        assert game.play(think(hint))


def test_the_plan_starts_with_the_move_and_ends_in_the_complete_that_it_names():
    completes = set()
    for game in positions(5):
        hint = Hint(game)
        assert think(hint) == hint.plan[0]
        end = Rules()
        end.restore(game.position)
        for move in hint.plan[: hint.length]:
            assert not end.ended_cycle and end.play(move)
        complete = end.multiplier > 1
        assert (hint.points, hint.greened) == ((end.points, end.greened) if complete else (0, 0))
        completes.add(complete)
    assert completes == {True, False}
