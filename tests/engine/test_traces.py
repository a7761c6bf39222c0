"""What a move leaves for the screen to play back leads from the old position to the new."""

import random

from models.players import dealt, random_move
from pocketlines.coolline import rules as coolline
from pocketlines.lines import rules as lines
from pocketlines_sim import records


def distances(position, start):
    found = {start: 0}
    queue = [start]
    for cell in queue:
        for neighbour in (step[cell] for step in lines.STEPS):
            if not position[neighbour] and neighbour not in found:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found


def test_a_ball_takes_a_shortest_path_over_empty_cells():
    for seed in range(10):
        game, chooser = dealt("lines", seed), random.Random(seed)
        while not game.over:
            move = random_move(game, chooser)
            cell, target = divmod(move, 256)
            steps_left = distances(game.position, cell)[target]
            while cell != target:
                before, cell = cell, game.step_towards_target(cell)
                assert cell in (step[before] for step in lines.STEPS)
                assert not game.position[cell]
                steps_left -= 1
            assert steps_left == 0
            game.apply(move)


def test_a_flood_with_no_goal_marks_all_that_a_ball_can_reach():
    game, chooser = dealt("lines", 3), random.Random(3)
    while not game.over:
        move = random_move(game, chooser)
        ball = move >> lines.SOURCE_SHIFT
        game.flood(ball, ball)
        marked = {cell for cell in range(lines.CELLS) if game.trail[cell] >= lines.REACHED}
        assert marked == set(distances(game.position, ball))
        game.apply(move)


def test_a_drop_that_empties_the_board_is_followed_by_another():
    board = ["1........", ".1.......", *["." * 9] * 7]
    game = records.parse(f"game = 'lines'\nboard = {board}\nnext = '111'").beginning()
    picks = iter([0, 1, 2])  # the three cells after a1 and b1; every later draw is 0
    game.chance = lambda bound: next(picks, 0)
    assert game.play(10 << lines.SOURCE_SHIFT | 1)  # b2-b1
    assert (game.points, game.scored_by_drop) == (10, True)
    assert list(game.dropped[: game.drop_count]) == [2, 3, 4, 0, 80, 79]
    assert [cell for cell in range(lines.CELLS) if game.position[cell]] == [0, 79, 80]


def test_the_drive_can_be_played_back_step_by_step():
    for seed in range(30):
        game, chooser = dealt("coolline", seed), random.Random(seed)
        while not game.over:
            discs = game.position[: coolline.CELLS]
            game.apply(random_move(game, chooser))
            discs[game.target], discs[game.source] = discs[game.source], 0
            for step in range(game.drive):
                cell = game.drive_cells[step]
                discs[cell] = coolline.turned(discs[cell], game.drive_quarters[step])
            assert discs == game.position[: coolline.CELLS]
            assert game.aligned_squares.bit_count() == game.aligned
            assert game.ended_cycle == (game.position[coolline.CYCLE_MOVES] == 0)
