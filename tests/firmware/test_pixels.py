"""How many pixels a frame sends to a 160x128 panel."""

import random

import pytest

from firmware.player import (
    GAMES,
    PANELS,
    cell,
    dealt,
    lines_position,
    playing,
    random_game,
    switched_on,
)

CURSOR_STEP = {"lines": 600, "coolline": 1300}
MOVE_FRAME = 5000


def test_an_idle_title_sends_nothing():
    with switched_on() as player:
        player.frames.clear()
        player.wait(20_000)
        assert len(player.frames) > 500 and not any(player.frames)


@pytest.mark.parametrize("game", GAMES)
def test_an_idle_game_sends_nothing(game):
    with playing(dealt(game)) as player:
        player.move(random_game(game)[0])
        player.frames.clear()
        player.wait(20_000)
        assert len(player.frames) > 500 and not any(player.frames)


@pytest.mark.parametrize("game", GAMES)
def test_a_cursor_step(game):
    with playing(dealt(game, 7, random_game(game)[:5])) as player:
        for key in ["right"] * 9 + ["up"] * 9 + ["left", "down"] * 9:
            player.frames.clear()
            player.press(key)
            assert 0 < sum(player.frames) <= CURSOR_STEP[game]


@pytest.mark.parametrize("aids", [0, 1])
@pytest.mark.parametrize("speed", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_every_frame_of_a_move_even_when_it_is_hurried(game, speed, aids):
    chance = random.Random(speed)
    with playing(dealt(game), speed=speed, aids=aids) as player:
        player.frames.clear()
        for move in random_game(game)[:-1]:
            player.aim(move)
            player.tap("a")
            if chance.random() < 0.5:
                player.wait(chance.randrange(1500))
                player.tap("left")
            player.settle()
        assert 1000 < max(player.frames) <= MOVE_FRAME


def test_every_frame_of_four_long_lines_at_once():
    rows = [["."] * 9 for _ in range(9)]
    for at in range(9):
        rows[4][at] = rows[at][4] = rows[at][at] = rows[at][8 - at] = "1"
    rows[4][4] = rows[5][4] = rows[6][4] = "."
    with playing(lines_position(*map("".join, rows))) as player:
        player.frames.clear()
        player.move(cell("e8") << 8 | cell("e5"))
        assert player.game.score == 2 * 29
        assert max(player.frames) <= MOVE_FRAME


@pytest.mark.parametrize("board", PANELS)
def test_a_selected_ball_looks_the_same_with_the_cursor_on_it_or_off(board):
    with playing(lines_position("1"), board) as player:
        player.go_to(0)
        pointed_at = player.cell_pictures()[0]
        player.press("a")
        selected = player.cell_pictures()[0]
        player.press("right")
        assert player.cell_pictures()[0] == selected != pointed_at
        player.press("left")
        assert player.cell_pictures()[0] == selected
        player.press("b")
        assert player.cell_pictures()[0] == pointed_at
