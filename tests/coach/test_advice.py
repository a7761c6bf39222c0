"""`autoplay --player lesson`, which measures the advice that Cool Line gives."""

import statistics

import pytest

from models.players import dealt
from pocketlines.coolline.rules import CYCLE_MOVES
from pocketlines_sim.coach import players
from pocketlines_sim.games.coolline import advice
from pocketlines_sim.games.coolline.advice import Look


def test_six_trials_a_round_are_enough_for_6500(monkeypatch):
    trials = []
    best_reply = advice.best_reply

    def counted(game, move):
        trials[-1] += 1
        return best_reply(game, move)

    monkeypatch.setattr(advice, "best_reply", counted)
    scores = []
    for seed in range(30):
        game = dealt("coolline", seed)
        choose = players.PLAYERS["lesson"](game)
        while not game.over:
            trials.append(0)
            assert game.play(choose())
        scores.append(game.score)
    assert max(trials) == 6
    assert statistics.mean(scores) >= 6500


@pytest.fixture
def advised(monkeypatch):
    """The moves tried and the one kept, given only what the aid shows: there is no board."""

    def advised(looks, replies, made=0):
        tried = []
        game = dealt("coolline", 0)
        game.reset(0)
        game.position[CYCLE_MOVES] = made
        monkeypatch.setattr(advice, "aid", lambda _: looks)
        monkeypatch.setattr(
            advice, "best_reply", lambda _, move: tried.append(move) or replies.get(move)
        )
        return tried, advice.advised_move(game)

    return advised


LOOKS = [Look(move, points=100 + move, complete=False, brown=5 + move % 2) for move in range(24)]


def test_a_complete_is_taken_at_once(advised):
    assert advised([*LOOKS, Look(24, 90, True, 0)], {}) == ([], 24)


def test_the_best_six_are_tried_and_the_best_with_its_reply_is_kept(advised):
    replies = {20: Look(0, 50, False, 2), 18: Look(0, 51, False, 1)}
    assert advised(LOOKS, replies) == ([23, 22, 21, 20, 19, 18], 20)


def test_after_the_first_move_the_middle_discs_come_first(advised):
    assert advised(LOOKS, {}, made=1) == ([18, 17, 16, 13, 12, 11], 18)


def test_once_a_complete_is_seen_only_moves_that_leave_more_brown_are_tried(advised):
    assert advised(LOOKS, {22: Look(0, 1000, True, 0)}) == ([23, 22, 21, 19, 17, 15], 22)
