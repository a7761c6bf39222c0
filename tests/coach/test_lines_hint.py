"""The Lines hint: legal, fair, restartable, true to the plain model, and strong."""

import random
from collections import Counter

from models.lines import Model
from pocketlines.lines.hint import Hint
from pocketlines.lines.notation import move_name, position_keys
from pocketlines.lines.rules import CELLS, PREVIEW, Rules
from pocketlines_sim.games.lines.judging import CELL
from pocketlines_sim.games.playing import think


def game_at(*rows, preview="567", seed=0):
    game = Rules()
    game.reset(seed)
    cells = "".join(row.ljust(9, ".") for row in rows).ljust(CELLS, ".")
    game.position[:CELLS] = bytes(map(int, cells.replace(".", "0")))
    game.position[PREVIEW : PREVIEW + 3] = bytes(map(int, preview))
    return game


def scattered(number):
    """A board from nearly empty to nearly full, of few colours or many, lines and all."""
    chance = random.Random(number)
    game = game_at()
    colours = chance.choice([1, 2, 4, 7, 7])
    for cell in chance.sample(range(CELLS), chance.randint(1, 80)):
        game.position[cell] = chance.randint(1, colours)
    return game


def model_of(game):
    keys = dict(position_keys(game))
    return Model(lambda bound: 0, keys["board"], keys["next"])


CHEQUERED = ["1.2.3.4.5", ".6.7.1.2."] * 4 + ["3.4.5.6.7"]


def test_the_move_is_legal_and_the_game_is_untouched():
    for game in [game_at(*CHEQUERED), game_at("1"), *map(scattered, range(60))]:
        before = repr(vars(game))
        move = think(Hint(game))
        assert repr(vars(game)) == before
        assert model_of(game).play(move)


def test_a_line_is_made_whenever_the_model_has_one():
    with_line = 0
    for number in range(60):
        game = scattered(number)
        model = model_of(game)
        if model.remove_lines():
            continue
        for source in list(model.balls):
            for target in model.reachable(source):
                colour = model.balls[source]
                alike = {cell for cell, ball in model.balls.items() if ball == colour} - {source}
                if any(set(run) - alike == {target} for run in RUNS_THROUGH[target]):
                    break
            else:
                continue
            with_line += 1
            game.play(think(Hint(game)))
            assert game.points and not game.scored_by_drop
            break
    assert with_line >= 5


RUNS = [
    [(row + step * down, column + step * across) for step in range(5)]
    for row in range(9)
    for column in range(9)
    for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
    if row + 4 * down < 9 and 0 <= column + 4 * across < 9
]
RUNS_THROUGH = {divmod(at, 9): [run for run in RUNS if divmod(at, 9) in run] for at in range(81)}


def test_the_shapes_and_regions_are_the_models():
    game = game_at()
    hint = Hint(game)
    for number in range(40):
        game.restore(scattered(number).position)
        think(hint)
        hint.survey()
        model = model_of(game)
        tallies = [Counter(model.balls[at] for at in run if at in model.balls) for run in RUNS]
        shapes = [sum(n + 2 * n * (n - 1) for n in tally.values()) for tally in tallies]
        assert sorted(hint.shapes) == sorted(shapes)
        for cell in range(CELLS):
            if not game.position[cell]:
                region = {
                    divmod(at, 9) for at in range(81) if hint.regions[at] == hint.regions[cell]
                }
                assert region == model.reachable(divmod(cell, 9)) | {divmod(cell, 9)}


def test_the_seed_and_the_generator_make_no_difference():
    for number in range(20):
        moves = set()
        for seed, draws in (0, 0), (999999, 0), (0, 777):
            game = game_at(seed=seed)
            game.position[:CELLS] = scattered(number).position[:CELLS]
            game.draws = draws
            moves.add(think(Hint(game)))
        assert len(moves) == 1


def test_it_can_be_abandoned_at_any_step():
    first, second = (bytes(scattered(number).position) for number in (5, 6))
    game = game_at()
    game.restore(second)
    expected = think(Hint(game))
    hint = Hint(game)
    for steps in [*range(1, 30), *range(30, 220, 5)]:
        game.restore(first)
        hint.start()
        finished = any(hint.step() for _ in range(steps))
        game.restore(second)
        assert think(hint) == expected
    assert finished


def test_the_answer_stays_until_the_next_start():
    hint = Hint(scattered(3))
    move = think(hint)
    assert hint.step() and hint.move == move


def test_the_longer_line_is_chosen():
    game = game_at("1111", "", "222.222", "", "1.......2")
    assert move_name(think(Hint(game))) == "i5-d3"


def test_a_free_move_takes_the_ball_that_is_in_the_way():
    game = game_at("1111", "", "", "", "22122", "", "", "", "1.......2")
    assert move_name(think(Hint(game))) == "c5-e1"


def test_a_plan_is_worth_less_when_the_missing_ball_cannot_reach_it():
    values = []
    for wall in "34.562", "34256":
        hint = Hint(game_at("11.11", wall, "", "", "", "", "", "", "1"))
        think(hint)
        hint.survey()
        while not hint.appraise():
            pass
        values.append(hint.value)
    assert values[0] > values[1] + CELL // 2


def test_the_preview_is_taken_into_account():
    game = Rules()
    game.start(0)
    hint = Hint(game)
    changed = 0
    for _ in range(120):
        move = think(hint)
        position = bytes(game.position)
        game.position[PREVIEW : PREVIEW + 3] = bytes(3 * [game.position[move >> 8] % 7 + 1])
        changed += think(hint) != move
        game.restore(position)
        game.play(move)
        if changed == 2:
            break
    assert changed == 2


def test_it_plays_well():
    game = Rules()
    hint = Hint(game)
    game.start(0)
    while game.score < 400:  # four times what the greedy player scores
        assert game.play(think(hint))
