"""Looking ahead: a move on trial, and the hint's plan."""

import pytest

from firmware.player import dealt, image, playing, switched_on
from panels.route import BEST_MOVES, BEST_SEED
from pocketlines.coolline.hint import Hint
from pocketlines.coolline.rules import ALL_GREEN, CELLS
from pocketlines.fields import HINTED
from puzzles.pupil import arrows, learning, steps_of

FIRST, REPLY, COMPLETE = BEST_MOVES[:3]
ON_GREEN = 14
SMALL_ON_GREEN = 5


def after(*moves):
    return dealt("coolline", BEST_SEED, moves)


def shown(view):
    """The discs and the green squares that are drawn, as a game has them."""
    tiles = view.pieces.tiles
    discs = bytes(tile % ON_GREEN and tile % ON_GREEN + 3 for tile in tiles)
    return discs, sum((tile >= ON_GREEN) << cell for cell, tile in enumerate(tiles))


def is_board(grid):
    return len(getattr(grid, "_tiles", ())) == CELLS and grid.height == 5


def board_of(game):
    return bytes(game.position[:CELLS]), game.was_green | game.fresh_squares


def trying(made, handheld="160x128"):
    return learning("Continue", handheld=handheld, nvm=image(after(*made), aids=1, speed=0))


def begin(player, move):
    player.go_to(move)
    player.press("a")


@pytest.mark.parametrize("board", ["pygamer", "raspberry_pi_pico"])
def test_a_trial_shows_the_next_position_and_its_replies_and_leaves_no_trace(board):
    with playing(after(FIRST), board, render=True, aids=1) as player:
        player.go_to(REPLY)
        view, before, saved = player.app.screen.view, player.picture(), player.nvm.image()
        player.press("a")
        assert shown(view) == board_of(after(FIRST, REPLY).game) and "TRIAL" in player.text()
        edge = [(view.left + x, view.top) for x in range(5 * view.pitch)]
        picture = player.picture()
        assert sum(picture.getpixel(at) != before.getpixel(at) for at in edge) > len(edge) // 3
        player.go_to(COMPLETE)
        assert arrows(view) == steps_of(after(FIRST, REPLY, COMPLETE).game)
        assert "=4060" in player.text() and "TRIAL" in player.text()
        player.press("b")
        assert player.picture() == before and player.nvm.image() == saved
        assert player.history.length == 1 and player.app.screen.match.flags == 0


@pytest.mark.parametrize("speed", [0, 1])
def test_one_press_keeps_it_wherever_the_cursor_is(speed):
    with playing(after(FIRST), aids=1, speed=speed) as player:
        begin(player, REPLY)
        player.go_to(COMPLETE)
        player.press("a")
        assert player.history.made() == [FIRST, REPLY] and "TRIAL" not in player.text()
        assert shown(player.app.screen.view) == board_of(player.game)
        player.press("a a")
        assert player.history.made() == BEST_MOVES[:3] and player.app.screen.match.flags == 0


@pytest.mark.parametrize("handheld", ["touch", "240x240"], ids=["touch", "mouse"])
def test_a_tap_or_click_beside_the_board_drops_it_and_one_on_the_tick_keeps_it(handheld):
    with trying([FIRST], handheld) as pupil:
        view, history = pupil.screen.view, pupil.player.history
        for ending in "drop", "keep":
            while not view.trying:
                pupil.click(REPLY)
            if ending == "drop":
                pupil.pointer.click((view.left + 5 * view.pitch + 9, 100))
                pupil.player.settle()
            else:
                pupil.click(REPLY)
            assert not view.trying and pupil.screen.name == "play"
            assert history.made() == [FIRST] + [REPLY] * (ending == "keep")


@pytest.mark.parametrize(
    "key, screen", [("select", "play"), ("start", "pause"), ("redo", "play"), ("hint", "plan")]
)
def test_any_other_key_drops_it_first_and_undo_takes_back_nothing_more(key, screen):
    with trying(BEST_MOVES[:9], "macropad") as pupil:
        view = pupil.screen.view
        begin(pupil.player, BEST_MOVES[9])
        pupil.press(key)
        assert pupil.screen.name == screen and not view.trying
        assert shown(view)[0] == board_of(after(*BEST_MOVES[:9]).game)[0]
        assert pupil.player.history.made() == BEST_MOVES[:9]
        assert pupil.player.app.autosave.match.flags == HINTED * (key == "hint")


def test_a_game_that_is_switched_off_in_a_trial_goes_on_from_before_it():
    with trying([FIRST]) as pupil:
        begin(pupil.player, REPLY)
        pupil.player.stop()
    with learning("Continue", nvm=pupil.player.nvm.image()) as pupil:
        assert pupil.player.history.made() == [FIRST] and not pupil.screen.view.trying


def test_the_last_move_ends_the_game_only_once_it_is_kept_and_leaves_the_oasis():
    with trying(BEST_MOVES[:-1]) as pupil:
        player, view = pupil.player, pupil.screen.view
        begin(player, BEST_MOVES[-1])
        player.press("left")
        player.wait(2000)
        assert player.screen == "Play" and not player.game.over and shown(view)[1] == ALL_GREEN
        player.press("a")
        assert player.screen == "Result" and shown(view)[1] == ALL_GREEN
        player.press("b")
        (small,) = [grid for grid in player.app.screen.layer.group._layers if is_board(grid)]
        assert player.screen == "Ending" and min(small._tiles) >= SMALL_ON_GREEN
    with switched_on(nvm=image(after(*BEST_MOVES))) as player:
        (small,) = [grid for grid in player.app.screen.layer.group._layers if is_board(grid)]
        assert player.screen == "Title" and min(small._tiles) >= SMALL_ON_GREEN
        player.press("a")
        assert shown(player.app._screens[0].view)[1] == ALL_GREEN


def test_a_puzzle_with_the_aid_has_trials_which_use_up_no_move():
    with learning("Puzzles", "Complete in 2", "51. ") as pupil:
        first, second = pupil.screen.puzzle.solution
        task = pupil.read()
        begin(pupil.player, first)
        assert pupil.page == "On trial. " + task.removeprefix("51. ")
        assert "Keep" in pupil.player.text() and "Drop" in pupil.player.text()
        pupil.press("b")
        assert pupil.page == task and pupil.screen.moves == []
        pupil.screen.task *= 4  # too long for one page
        pupil.press("a")
        assert pupil.page == "On trial."
        pupil.player.go_to(second)
        pupil.press("a a a")
        assert pupil.page.startswith("Solved!")


def test_a_kept_moves_drive_is_not_counted_in_the_colour_of_its_replys_complete():
    with learning("Puzzles", "Complete in 2", "51. ", handheld="160x128", speed=2) as pupil:
        first, second = pupil.screen.puzzle.solution
        status = pupil.screen.note._status.grid
        plain = status.pixel_shader
        begin(pupil.player, first)
        pupil.player.go_to(second)
        assert status.pixel_shader is not plain
        pupil.player.keys("a wait:600")
        assert "drive" in pupil.player.text() and status.pixel_shader is plain


@pytest.fixture(scope="module")
def plan():
    hint = Hint(after(*BEST_MOVES[:9]).game)
    hint.start()
    while not hint.step():
        pass
    assert hint.length == 2
    return list(hint.plan[:2]), after(*BEST_MOVES[:9], *hint.plan[:2]).game


@pytest.mark.parametrize("handheld", ["mono", "160x128", "touch"])
def test_the_hint_says_where_it_leads_and_shows_each_step_without_making_it(handheld, plan):
    moves, end = plan
    nvm = image(after(*BEST_MOVES[:9]), speed=0)
    with learning("Continue", handheld=handheld, nvm=nvm) as pupil:
        player, view = pupil.player, pupil.screen.view
        pupil.press("b")
        pupil.choose("Hint")
        card = player.text()
        assert "Complete" in card and str(end.points) in card and "in 2" in card
        for step in 1, 2:
            pupil.press("right")
            game = after(*BEST_MOVES[:9], *moves[:step]).game
            assert shown(view) == board_of(game) and arrows(view) == steps_of(game)
            assert f"<{step}/2>" in player.text() and "Complete" not in player.text()
        pupil.press("right")
        assert player.text() == card and player.history.length == 9
        pupil.click(moves[0])
        assert player.history.made()[9:] == moves[:1] and player.screen == "Play"


@pytest.mark.parametrize(
    "keys", ["b", "right right b", "right left up down", "right a a left right"]
)
def test_leaving_the_plan_keeps_its_mark_and_one_press_then_makes_the_move(keys, plan):
    with trying(BEST_MOVES[:9]) as pupil:
        pupil.press("hint " + keys)
        assert pupil.screen.name == "play" and not pupil.screen.view.trying
        pupil.press("a")
        assert pupil.player.history.made()[9:] == plan[0][:1]
        assert not any(name.endswith(".plan") for name in pupil.player.modules)
