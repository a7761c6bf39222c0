"""Cool Line's lesson: that each step shows what it says, and that it can be taken or skipped."""

import pytest

from firmware.player import PANELS, dealt, image, switched_on
from pocketlines.coolline.rules import shown
from pocketlines.fields import LESSONS_OFFERED
from pocketlines_ui.games.coolline.lesson_steps import STEPS

SOUTH = 2


def after(step):
    seed, moves, _, _ = STEPS[step]
    return dealt("coolline", seed, moves).game


def path(game):
    return [game.target, *game.drive_cells[: game.drive]]


def test_each_step_shows_its_rule():
    activation, drive, left_turn, alignment, complete = map(after, range(5))
    assert (activation.drive, activation.drive_quarters[0], activation.greened) == (1, 2, 1)
    assert (path(drive), drive.aligned, drive.points) == ([8, 7, 6, 5], 0, 9)
    assert path(left_turn) == [2, 7, 12, 13, 14] and shown(left_turn.position[12], SOUTH) == 0
    assert (alignment.drive, alignment.aligned, alignment.points) == (1, 3, 12)
    assert complete.multiplier == 10


@pytest.mark.parametrize("board", PANELS)
def test_the_player_makes_each_move_and_the_game_follows(board):
    with switched_on(board) as player:
        player.choose("Cool Line", "New game", "Take the lesson")
        for step, (_, moves, _, closing) in enumerate(STEPS):
            player.choose("Try it")
            player.press("a")  # on the wrong disc
            assert player.screen == "Lesson"
            player.move(moves[-1])
            assert closing in player.text()
            assert player.app._screens[0].game.position == after(step).position
            player.choose("Go on")
        assert player.game.position == dealt("coolline", 100).game.position


@pytest.mark.parametrize("answer", ["b", "down a", "a down a"])
def test_it_can_be_skipped_and_is_offered_only_once(answer):
    with switched_on() as player:
        player.choose("Cool Line", "New game")
        player.press(answer)
        assert player.screen == "Play"
        player.stop()
    offered = player.stored().settings[LESSONS_OFFERED]
    with switched_on(nvm=image(lessons_offered=offered)) as player:
        player.choose("Cool Line", "New game")
        assert player.screen == "Play"
