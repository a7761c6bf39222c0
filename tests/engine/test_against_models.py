"""The engine and the plain models agree after every move, allowed or not."""

import random
from collections import Counter
from pathlib import Path

import pytest

from models import coolline as coolline_model
from models import lines as lines_model
from models.players import dealt, random_move
from pocketlines.coolline import rules as coolline
from pocketlines.game import Game
from pocketlines.lines import rules as lines
from pocketlines_sim import records
from pocketlines_sim.records import report

LONG_GAME = Path(__file__).parents[1] / "fixtures" / "lines-long.toml"


def generator(seed):
    game = Game()
    game.reset(seed)
    return game.chance


def assert_same(game, model):
    state = report.state(game, None)
    del state["move"]
    assert state == model.state()


def play_both(game, model, move):
    """Returns whether the move was allowed."""
    before = bytes(game.position)
    allowed = game.play(move)
    assert allowed == model.play(move)
    assert allowed or game.position == before
    assert_same(game, model)
    return allowed


def crowded_lines(seed, colours, balls):
    """A game and its model, on a board with so few colours that lines are frequent."""
    chooser = random.Random(seed)
    model = lines_model.Model(generator(seed), ["." * 9] * 9, chooser.choices(colours, k=3))
    for cell in chooser.sample(lines_model.CELLS, balls):
        model.balls[cell] = int(chooser.choice(colours))
    model.remove_lines()
    state = model.state()
    text = f"game = 'lines'\nseed = {seed}\nboard = {state['board']}\nnext = '{state['next']}'"
    return records.parse(text).beginning(), model


def test_lines_games_with_any_move_tried():
    outcomes = Counter()
    for seed in range(15):
        chooser = random.Random(seed)
        game, model = dealt("lines", seed), lines_model.Model(generator(seed))
        assert_same(game, model)
        while not game.over:
            source, target = chooser.choices(range(lines.CELLS), k=2)
            ball_to_empty = game.position[source] and not game.position[target]
            allowed = play_both(game, model, source << lines.SOURCE_SHIFT | target)
            outcomes["allowed" if allowed else "no path" if ball_to_empty else "no move"] += 1
            if not game.over and chooser.random() < 0.25:
                assert play_both(game, model, random_move(game, chooser))
    assert len(outcomes) == 3 and min(outcomes.values()) > 30


def test_lines_on_crowded_boards():
    seen = Counter()
    for seed in range(400):
        chooser = random.Random(seed)
        game, model = crowded_lines(seed, "112"[seed % 2 :], chooser.randrange(45, 80))
        for _ in range(2):
            if not game.over:
                assert play_both(game, model, random_move(game, chooser))
                seen["by a move"] += game.points and not game.scored_by_drop
                seen["by a drop"] += game.scored_by_drop
                seen["crossing"] += game.vanish_count > lines.SIDE
    assert len(seen) == 3 and min(seen.values()) > 5


def test_a_long_lines_game():
    record = records.read(LONG_GAME)
    game, model = record.beginning(), lines_model.Model(generator(record.start.seed))
    for move in record.moves:
        assert play_both(game, model, move)


def test_coolline_games_at_every_limit():
    seen = Counter()
    for seed in range(200):
        chooser = random.Random(seed)
        limit = coolline.STANDARD_LIMIT if seed % 2 else 1 + seed // 2 % coolline.HIGHEST_LIMIT
        game = dealt("coolline", seed)
        game.position[coolline.LIMIT] = limit
        model = coolline_model.Model(generator(seed), limit=limit)
        assert_same(game, model)
        while not game.over:
            seen["refused"] += not play_both(game, model, chooser.randrange(coolline.CELLS))
            seen["spent"] += game.drive == 0
            seen["at the limit"] += game.drive == limit
        assert not play_both(game, model, random_move(game, chooser))
        assert [game.round_points(index) for index in range(game.rounds)] == model.rounds
    assert len(seen) == 3 and min(seen.values()) > 20


def test_coolline_completes_and_eleventh_rounds():
    """Random play hardly ever completes, so each move here is the one that scores most."""
    multipliers, lengths = set(), set()
    trial = coolline.Rules()

    def points(move):
        trial.restore(game.position)
        return trial.points if trial.play(move) else -1

    for seed in range(60):
        game, model = dealt("coolline", seed), coolline_model.Model(generator(seed))
        while not game.over:
            assert play_both(game, model, max(range(coolline.CELLS), key=points))
            multipliers.add(game.multiplier)
        assert game.rounds == len(model.rounds)
        lengths.add(game.rounds)
    assert (multipliers, lengths) == ({1, 2, 10}, {10, 11})


@pytest.mark.parametrize("name", ["lines", "coolline"])
def test_numbers_that_are_no_move_are_refused(name):
    game = dealt(name, 1)
    before = bytes(game.position)
    ball = next(cell for cell, content in enumerate(before) if content)
    for move in (-1, 81, 255, ball << 8 | 81, ball << 8 | 255, 81 << 8, 82 << 8, 1 << 20):
        assert not game.play(move)
    assert game.position == before
