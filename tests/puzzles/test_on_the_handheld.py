"""Choosing, trying and solving the puzzles."""

import random

import pytest

from firmware.player import dealt, image, playing
from pocketlines.coolline.puzzle_data import ENTRIES
from pocketlines.coolline.puzzles import CHAPTER_LENGTH, CHAPTERS, PUZZLE_COUNT, Puzzle
from pocketlines.fields import AIDS, PUZZLE, SOLVED
from puzzles.pupil import COLOURS, arrows, learning, steps_of

PUZZLES = [Puzzle(entry) for entry in ENTRIES[:PUZZLE_COUNT]]


def solving(number, **options):
    return learning("Puzzles", CHAPTERS[(number - 1) // CHAPTER_LENGTH], f"{number}. ", **options)


def solve(pupil, number):
    assert f"{number}. " in pupil.read()
    for move in PUZZLES[number - 1].solution:
        pupil.pick(move)
    assert pupil.read().startswith("Solved!")
    assert arrows(pupil.screen.view) == steps_of(pupil.screen.game)


def wrong_move(pupil):
    game, puzzle = pupil.screen.game, pupil.screen.puzzle
    return next(cell for cell in range(25) if game.allows(cell) and cell not in puzzle.solution)


def test_the_whole_ladder_is_climbed_with_a_and_the_d_pad():
    with solving(1) as pupil:
        for number in range(1, PUZZLE_COUNT + 1):
            solve(pupil, number)
            pupil.press("a")
        assert "70/70" in pupil.player.text()
        assert not COLOURS.search(" ".join(pupil.seen))


@pytest.mark.parametrize("handheld", ["mono", "160x80", "128x128", "240x240", "touch"])
def test_a_puzzle_is_failed_undone_hinted_and_solved_on_any_handheld(handheld):
    with solving(50, handheld=handheld) as pupil:
        pupil.read()
        start = bytes(pupil.screen.game.position)
        for _ in range(2):
            pupil.pick(wrong_move(pupil))
        assert pupil.read() and "Undo" in pupil.player.text() and "Retry" in pupil.player.text()
        pupil.press("b")
        assert "in 1 move." in pupil.read()
        pupil.press("b")
        assert pupil.screen.game.position == start
        for hint in "Aim ", "marked":
            pupil.press("b")
            pupil.choose("Hint")
            assert hint in pupil.read() and "50. " in pupil.page
        solve(pupil, 50)
        pupil.press("b")
        pupil.choose("All puzzles")
        assert pupil.player.lit.startswith("Complete in 2") and pupil.player.lit.endswith(" 1/7")
        pupil.choose("Complete in 2")
        menu = pupil.screen.menu
        assert all(len(item[0]) <= menu.columns for item in menu.items)
        assert pupil.player.lit.endswith(" OK")


def test_a_goal_in_points_is_listed_set_and_missed_in_points_and_a_nudge_may_be_to_score_0():
    with learning("Puzzles", "Set it up", handheld="160x128") as pupil:
        pupil.choose("66. 2000 in 2")
        assert pupil.read() == "66. Score 2000 in one round, within 2 moves."
        first, second = PUZZLES[65].solution
        for move in second, first:
            pupil.pick(move)
        assert pupil.read() == f"That scores {pupil.screen.game.points}, not 2000."
        pupil.press("hint")
        assert pupil.read().endswith("2 moves. Score 0 now.")


def test_one_press_retries_from_the_start():
    with solving(58) as pupil:
        start = bytes(pupil.screen.game.position)
        for _ in range(3):
            pupil.pick(wrong_move(pupil))
        pupil.press("a")
        assert pupil.screen.game.position == start and "in 3 moves" in pupil.page


def test_a_hint_nudges_then_tells_and_goes_back_to_where_the_line_was_left():
    first, second, third = PUZZLES[57].solution
    with solving(58, handheld="160x128") as pupil:
        cursor = pupil.screen.spot
        pupil.press("hint")
        way = ("up", "right", "down", "left")[pupil.screen.game.position[first] & 3]
        assert f"Aim {way}." in pupil.page and pupil.screen.spot == cursor
        pupil.pick(first)
        pupil.pick(wrong_move(pupil))
        assert "Aim" not in pupil.page
        pupil.press("hint")
        assert (pupil.screen.moves, pupil.screen.spot) == ([first], second)
        pupil.press("a")
        assert pupil.screen.spot == third
        pupil.press("a")
        assert pupil.page.startswith("Solved!")


@pytest.mark.parametrize("number, aided", [(44, False), (51, True)])
def test_the_aid_is_on_only_where_it_would_not_give_the_answer(number, aided):
    with solving(number, aids=int(not aided)) as pupil:
        pupil.player.go_to(PUZZLES[number - 1].solution[0])
        assert bool(arrows(pupil.screen.view)) == aided
        assert pupil.player.app.settings[AIDS] >> 1 != aided


def test_what_is_solved_is_saved_and_the_game_in_hand_is_left_alone():
    match = dealt("coolline", 7, [3])
    with solving(23, nvm=image(match, speed=0)) as pupil:
        solve(pupil, 23)
        pupil.press("a")
        pupil.player.stop()
    settings = pupil.player.stored().settings
    assert (settings[PUZZLE], int.from_bytes(settings[SOLVED:], "little")) == (23, 1 << 22)
    with learning("Puzzles", nvm=pupil.player.nvm.image()) as pupil:
        pupil.press("a a")
        assert pupil.page.startswith("24. ")
        pupil.press("b")
        pupil.choose("All puzzles")
        pupil.press("b")
        pupil.choose("Continue")
        assert pupil.player.game.position == match.game.position


def test_a_puzzle_is_ticked_as_its_move_is_made_and_not_after_the_drive():
    with solving(23, speed=3) as pupil:
        pupil.player.go_to(PUZZLES[22].solution[0])
        pupil.player.keys("a wait:200")
        assert "Solved" not in pupil.page
        pupil.player.stop()
    assert int.from_bytes(pupil.player.stored().settings[SOLVED:], "little") == 1 << 22


def test_a_later_release_with_more_puzzles_leaves_a_list_that_opens():
    with learning("Puzzles", puzzle=200) as pupil:
        pupil.press("a a")
        assert "70. " in pupil.read()


def test_an_ordinary_game_has_none_of_it_loaded():
    with playing(dealt("coolline")) as player:
        before = set(player.modules)
        player.press("b")
        player.choose("Quit", "Cool Line", "Puzzles", "Take aim", "1. ")
        assert "pocketlines.coolline.puzzle_data" in player.modules
        player.press("b")
        player.choose("All puzzles")
        player.press("b a")
        assert set(player.modules) == before and not any("puzzle" in name for name in before)


@pytest.mark.parametrize("name, arguments", [("puzzle", (1, 55)), ("lesson", (1,))])
def test_keys_at_random_break_nothing(name, arguments):
    chance = random.Random(name)
    with learning(handheld="160x128", speed=1) as pupil:
        player, reached = pupil.player, set()
        for _ in range(400):
            if pupil.screen.name not in (name, "dialog", ""):
                player.app.go("own", name, *arguments)
            player.tap(chance.choice(("a", "a", *player.model.keys, "left", "up")), 0)
            if chance.random() < 0.3:
                player.settle()
            reached.add(pupil.screen.name == name and pupil.page)
        assert len(reached) > 6
