"""The cursor, auto-repeat, and presses that come during an animation."""

import pytest

from boards.kinds import TYPED
from firmware.player import BOARDS, GAMES, cell, dealt, lines_position, playing, random_game


@pytest.mark.parametrize("board", BOARDS)
def test_the_cursor_wraps_at_every_edge(board):
    with playing(dealt("coolline"), board) as player:
        visited = []
        for key in "right right right left up up up down".split():  # noqa: SIM905
            player.press(key)
            visited.append(player.cursor)
        assert visited == [13, 14, 10, 14, 9, 4, 24, 4]


@pytest.mark.parametrize("board", [board for board in BOARDS if board not in TYPED])
def test_a_held_direction_repeats_after_a_delay(board):
    with playing(dealt("lines"), board) as player:
        player.press("right:300")
        assert player.cursor == cell("f5")
        player.press("down:620")
        assert player.cursor in (cell("f8"), cell("f9"))


def test_a_and_b_do_not_repeat():
    with playing(dealt("coolline")) as player:
        player.press("a:2000")
        assert player.app.autosave.match.history.index == 1
        player.press("b:2000")
        assert player.screen == "Pause"


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_no_press_is_lost_during_animations(board, game):
    moves = random_game(game)[:6]
    with playing(dealt(game), board, speed=3) as player:
        cursor = player.cursor
        for move in moves:
            for target in (move >> 8, move & 0xFF) if game == "lines" else (move,):
                player.keys(" ".join([*player.keys_to(target, cursor), "a"]))
                cursor = target
        player.settle()
        assert player.app.autosave.match.history.made() == moves


def test_a_press_hurries_the_animation():
    with playing(dealt("coolline", 2, [20]), volume=0) as player:
        player.aim(14)
        player.tap("a")
        assert not player.settle(500)
        player.tap("left")
        assert player.settle(200)
        assert player.cursor == 13 and "2076" in player.text()


def test_with_animation_off_a_move_shows_its_figures_and_then_the_whole_board():
    with playing(dealt("coolline", 2, [20]), speed=0, volume=0) as player:
        player.aim(14)
        player.frames.clear()
        player.press("a")
        assert sum(map(bool, player.frames)) == 2 and "2076" in player.text()


def test_a_selects_and_reselects_and_b_deselects_before_it_pauses():
    with playing(lines_position("1.2")) as player:
        player.go_to(cell("a1"))
        plain = player.picture()
        player.press("a")
        assert player.picture() != plain
        player.press("b")
        assert (player.screen, player.picture()) == ("Play", plain)
        player.press("a right right a down a")
        assert player.game.position[cell("a1")] == 1 and player.game.position[cell("c2")] == 2
        player.press("b")
        assert player.screen == "Pause"


def steps_while_held(player, keys, ms):
    """The (columns, rows) of each step of the cursor, once it has begun to repeat."""
    for key in keys:
        player.down(key)
        player.wait(40)
    steps = []
    for _ in range(ms // 20):
        row, column = divmod(player.cursor, 9)
        player.wait(20)
        step = (player.cursor % 9 - column + 4) % 9 - 4, (player.cursor // 9 - row + 4) % 9 - 4
        steps += [step] if any(step) else []
    return steps


@pytest.mark.parametrize("board", ["pygamer", "pybadge"])
@pytest.mark.parametrize(("across", "x"), [("left", -1), ("right", 1)])
@pytest.mark.parametrize(("along", "y"), [("up", -1), ("down", 1)])
def test_two_directions_held_together_repeat_diagonally(board, across, x, along, y):
    with playing(dealt("lines"), board) as player:
        steps = steps_while_held(player, (across, along), 800)
        assert len(steps) >= 4 and set(steps) == {(x, y)}
        player.up(along)
        assert set(steps_while_held(player, (), 300)) == {(x, 0)}


def test_in_a_menu_only_the_later_of_two_directions_repeats():
    with playing(dealt("lines"), "pybadge") as player:
        player.press("b")
        player.down("right")
        player.step()
        player.tap("down", 500)
        assert player.lit in ("Redo", "Undo")


@pytest.mark.parametrize("game", GAMES)
def test_spare_keys_give_a_hint_and_redo_at_one_press(game):
    with playing(dealt(game), "tinycircuits_thumby_color", speed=0) as player:
        player.press("hint")
        assert "HINT" in player.text()
        player.press("a select")
        assert (player.history.index, player.history.length) == (0, 1)
        player.press("redo")
        assert (player.screen, player.history.index) == ("Play", 1)


HELD_BOARDS = ["pygamer", "adafruit_fruit_jam"]  # with buttons, and with a keyboard that repeats


@pytest.mark.parametrize("board", HELD_BOARDS)
@pytest.mark.parametrize("held_ms", [600, 800, 3000])
def test_a_key_held_on_the_last_move_leaves_the_result_on_show(board, held_ms):
    *earlier, last = random_game("coolline")
    with playing(dealt("coolline", 7, earlier), board, speed=0) as player:
        player.aim(last)
        player.press(f"a:{held_ms}")
        assert player.screen == "Result"


@pytest.mark.parametrize("board", HELD_BOARDS)
def test_a_key_held_into_a_screen_that_repeats_it_counts_once(board):
    with playing(dealt("lines", 7, random_game("lines")[:9]), board) as player:
        player.press("b")
        player.highlight("Undo")
        player.press("a:1500")
        assert (player.screen, player.history.index) == ("Rewind", 8)
        player.press("a:700")
        assert player.history.index <= 5
        player.press("down:1500")
        assert player.lit == "Undo"


@pytest.mark.parametrize("gap_ms", [0, 150, 400, 600, 900])
def test_a_key_typed_again_at_any_pace_is_another_press(gap_ms):
    with playing(dealt("lines", 7, random_game("lines")[:9]), "adafruit_fruit_jam") as player:
        player.press(f"select wait:{gap_ms} " * 3 + "right " * 2 + f"wait:{gap_ms} right")
        assert (player.history.index, player.cursor) == (6, cell("h5"))


def test_a_key_typed_while_the_last_is_in_doubt_keeps_its_turn():
    with playing(dealt("coolline"), "adafruit_fruit_jam") as player:
        player.press("right wait:400")
        player.type("ds")
        assert player.cursor == cell("e4", 5)
