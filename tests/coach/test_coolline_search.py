"""The search's short cuts, held to trying every move."""

import copy
import random

import pytest

from models.coolline import Model
from models.players import dealt, random_move
from pocketlines.coolline.notation import position_keys
from pocketlines.coolline.rules import CELLS, LIMIT, Rules
from pocketlines.coolline.search import PLAN_SHIFT, Search, first_move

NO_OUTLOOK = [0] * 10  # so that a plan's worth is its score
ROOM_FOR_ALL = 1000


class Unguessing(Search):
    """Without the guesses about what a Complete looks like."""

    LIKELY_ALIGNED = LIKELY_LEFT = CELLS
    LIKELY_WASTED = FEWEST_LEFT = 0


class Thorough(Unguessing):
    """Nor does it drop a plan for being behind another."""

    MARGIN = 10**6


def plans_of(kind, length, kept, game, bar=-1, hopes=NO_OUTLOOK, allowance=10**9):
    search = kind(kept, NO_OUTLOOK, hopes)
    search.copy_game(game)
    search.start(length, bar)
    while not search.done:
        search.advance(allowance)
    found = {}
    for plan, worth in zip(search.plans[: search.found], search.promises, strict=False):
        shifts = range(0, plan.bit_length(), PLAN_SHIFT)
        found[tuple(first_move(plan >> shift) for shift in shifts)] = worth
    return found


def game_and_model(seed, limit):
    game = dealt("coolline", seed)
    game.position[LIMIT] = limit
    return game, Model(None, dict(position_keys(game))["board"], limit)


def model_after(model, move):
    after = copy.copy(model)
    after.discs = {cell: copy.copy(disc) for cell, disc in model.discs.items()}
    after.green, after.rounds = set(model.green), list(model.rounds)
    return after if after.play(move) else None


def every_plan(model):
    """Each single move, and each pair that makes a Complete within the cycle, with its score."""
    plans = {}
    for first in range(CELLS):
        if after := model_after(model, first):
            plans[first,] = after.score
            for second in range(CELLS if after.move_of_cycle else 0):
                end = model_after(after, second)
                if end and end.multiplier > 1:
                    plans[first, second] = end.score
    return plans


@pytest.mark.parametrize("limit", [16, 32])
def test_two_moves_find_just_what_the_model_does(limit):
    game, model = game_and_model(limit, limit)
    chooser = random.Random(limit)
    completes = 0
    for _ in range(4):
        expected = every_plan(model)
        assert plans_of(Thorough, 2, ROOM_FOR_ALL, game) == expected
        completes += sum(len(plan) == 2 for plan in expected)
        move = random_move(game, chooser)
        assert game.play(move) and model.play(move)
    assert completes


def best_of_cycle(game, moves):
    best = game.score
    for move in range(CELLS if moves else 0):
        after = Rules()
        after.restore(game.position)
        if after.play(move):
            best = max(best, best_of_cycle(after, 0 if after.ended_cycle else moves - 1))
    return best


@pytest.mark.parametrize("seed", range(2))
def test_the_bar_never_hides_the_best_three_moves(seed):
    game = dealt("coolline", seed)
    (worth,) = plans_of(Unguessing, 3, 1, game).values()
    assert worth == best_of_cycle(game, 3)


@pytest.mark.parametrize("limit", [1, 7, 16, 32])
def test_every_plan_scores_in_the_model_what_the_search_says(limit):
    game, model = game_and_model(100 + limit, limit)
    plans = plans_of(Thorough, 3, 30, game)
    assert len(plans) == 30
    for plan, worth in plans.items():
        end = model
        for move in plan:
            end = model_after(end, move)
        assert end.score == worth


def test_it_keeps_the_best_in_order_and_above_the_bar():
    game = dealt("coolline", 5)

    def worths(kept, bar=-1):
        return list(plans_of(Thorough, 2, kept, game, bar).values())

    every = worths(ROOM_FOR_ALL)
    assert every == sorted(every, reverse=True)
    assert worths(5) == every[:5]
    assert worths(ROOM_FOR_ALL, every[9]) == [one for one in every if one > every[9]]
    assert worths(5, every[0]) == []


def test_hope_keeps_every_plan_that_a_sequel_could_make_the_best():
    game = dealt("coolline", 5)
    every = plans_of(Thorough, 2, ROOM_FOR_ALL, game)
    hope = max(every.values()) - 200
    kept = plans_of(Unguessing, 2, ROOM_FOR_ALL, game, hopes=[hope] * 10)
    assert {plan for plan, score in every.items() if score > 200} <= set(kept) < set(every)


def test_where_it_pauses_makes_no_difference():
    game = dealt("coolline", 6)
    assert plans_of(Search, 3, 5, game, allowance=1) == plans_of(Search, 3, 5, game)
