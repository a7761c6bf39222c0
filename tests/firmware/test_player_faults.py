"""Faults that players reported in other puzzle games, by KDE's, GNOME's and sgtpuzzles' numbers."""

import itertools
import random
import re

import pytest
from PIL import ImageChops

from firmware.player import (
    BOARDS,
    GAMES,
    PANELS,
    cell,
    dealt,
    image,
    lines_position,
    picture_of,
    playing,
    random_game,
    switched_on,
)
from pocketlines.catalogue import TITLES
from pocketlines.save.packed import pack


def move(text):
    source, target = text.split("-")
    return cell(source) << 8 | cell(target)


def test_kde_158123_one_ball_completes_two_lines():
    with playing(lines_position("1111", "....1", "....1", "....1", "....1", "2.......1")) as player:
        player.move(move("i6-e1"))
        assert player.game.score == 18
        assert [colour for colour in player.game.position[:81] if colour] == [2]


def test_kde_153907_the_last_free_cell_is_filled_by_a_drop_that_makes_a_line():
    rows = ["".join(str(2 + (column + 2 * row) % 5) for column in range(9)) for row in range(9)]
    rows[0] = "11117." + rows[0][6:]
    with playing(lines_position(*rows, preview="123")) as player:
        player.move(move("e1-f1"))
        assert (player.screen, player.game.over, player.game.score) == ("Play", False, 10)


@pytest.mark.parametrize("game", GAMES)
def test_kde_226234_undo_on_each_frame_of_an_animation(game):
    if game == "lines":
        match, last = lines_position("1111", "", "2.......1"), move("i3-e1")
    else:
        match, last = dealt("coolline", 165), 6
    with playing(match, speed=1, volume=0) as player:
        player.go_to(last & 0xFF)
        before = player.picture()
        view = player.app.screen.view
        scene = player.labels(), bytes(view.pieces.tiles), bytes(view.marks.tiles)
        for frames in itertools.count():
            player.aim(last)
            player.down("a")
            player.step()
            player.up("a")
            for _ in range(frames):
                player.step()
            finished = not player.busy
            player.press("select")
            assert player.game.position == match.game.position
            assert (player.labels(), view.pieces.tiles, view.marks.tiles) == scene
            assert frames % 8 or player.picture() == before
            if finished:
                break
        assert frames > 20


def test_kde_280852_clear_a_line_undo_and_clear_it_again():
    with playing(lines_position("1111", "", "2.......1")) as player:
        player.go_to(cell("e1"))
        before = player.picture()
        player.move(move("i3-e1"))
        player.press("select")
        assert player.picture() == before
        player.move(move("i3-e1"))
        assert player.game.score == 10


def assert_all_differ_in_greyscale(pictures):
    for (name, one), (other_name, other) in itertools.combinations(pictures.items(), 2):
        difference = ImageChops.difference(one.convert("L"), other.convert("L"))
        assert sum(difference.histogram()[48:]) >= 3, f"{name} looks like {other_name}"


@pytest.mark.parametrize("board", PANELS)
def test_kde_37012_lines_in_greyscale(board):
    with playing(lines_position("1234567", "2"), board, symbols=1) as player:
        seen = dict(zip("1234567 ", player.cell_pictures(), strict=False))
        seen["cursor"] = player.cell_pictures()[player.cursor]
        player.aim(move("a1-e5"))
        seen["selected"] = player.cell_pictures()[0]
        player.tap("a")
        seen["refused"] = player.cell_pictures()[player.cursor]
        player.press("b b")
        player.choose("Hint")
        seen["hint"] = player.cell_pictures()[player.cursor]
    assert_all_differ_in_greyscale(seen)


@pytest.mark.parametrize("board", PANELS)
def test_kde_37012_cool_line_in_greyscale(board):
    match = dealt("coolline", 2, [20])
    with playing(match, board) as player:
        player.press("b")
        player.choose("Hint")
        at = player.cursor
        seen = {"hint": player.cell_pictures()[at]}
        player.press("b b b")
        seen["cursor"] = player.cell_pictures()[at]
    with playing(dealt("coolline", 2), board) as player:  # the gap has no drive to show yet
        player.go_to(match.game.target)
        gap = {"gap": player.cell_pictures()[player.cursor]}
        player.tap("a")
        gap["refused"] = player.cell_pictures()[player.cursor]
    for name, green in ("brown", 0), ("green", 1 << at):
        match.game.green = green
        match.begin()
        match.cursor = 20
        with playing(match, board) as player:
            seen[name] = player.cell_pictures()[at]
    assert_all_differ_in_greyscale(seen)
    assert_all_differ_in_greyscale(gap)


@pytest.mark.parametrize("board", PANELS)
def test_kde_65337_the_preview_is_labelled(board):
    with playing(dealt("lines"), board) as player:
        assert sorted(player.text().split()) == ["0", "NEXT", "SCORE"]
        ((_, left, _, right, bottom),) = [label for label in player.labels() if "NEXT" in label]
        x, y = (
            player.layout.PREVIEW_LEFT + player.app.screen.view.pitch // 2,
            player.layout.PREVIEW_TOP,
        )
        assert left < x < right and 0 <= y - bottom < 6


def test_kde_374914_the_dpad_a_and_b_reach_every_screen():
    reached = set()
    with switched_on("raspberry_pi_pico") as player:
        assert set(player.model.keys) == {"up", "down", "left", "right", "a", "b"}
        for route, back in (
            (["Settings"], ""),
            (["Diagnostics"], "b b"),
            (["Cool Line"], ""),
            (["Help"], "b"),
            (["Scores"], "b"),
            (["Practice"], "b"),
            (["Puzzles"], "a a b up a b"),
            (["Cool Line", "Lesson"], "b down a"),
            (["Cool Line", "New game"], "a b"),
            (["Undo"], "down"),
            (["Settings", "Record"], "b"),
            (["Quit", "Demo"], ""),
        ):
            player.choose(*route)
            reached |= {type(screen).__name__ for screen in player.app._screens}
            player.press(back)
            reached.add(player.screen)
        player.keys("a wait:100")
        reached.add(player.screen)
    assert reached == {
        *("Title", "Settings", "Diagnostics", "GameMenu", "Help", "Scores", "Number", "Lesson"),
        *("Dialog", "Play", "Pause", "Rewind", "Record", "Demo", "More", "OpenPage", "Puzzles"),
    }


@pytest.mark.parametrize("way", ["pause", "title"])
def test_kde_129791_giving_up_with_a_record_score_enters_it(way):
    with playing(lines_position("12", score=480)) as player:
        player.press("b")
        player.choose(*([] if way == "pause" else ["Quit", "Lines 98"]))
        player.choose("New game", "Start a new game")
        player.stop()
        assert player.stored().slots[0].scores == [(480, 7, 0)]


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_kde_173797_each_key_that_the_help_names_does_that(board, game):
    moves = random_game(game)
    with playing(dealt(game, 7, moves[:2]), board, speed=0) as player:
        player.press("b")
        player.choose("Help")
        player.press("left")
        text = player.text()
        while "`" in player.text():  # the page goes on
            player.press("a")
            text += " " + player.text()
        named = dict(re.findall(r"(\w+): (\w+)", text.partition("move cursor")[2]))
        player.press("b b b")
        keys = {player.model.label(key): key for key in player.model.keys[4:]}
        assert named.keys() == keys.keys()
        history = player.app.autosave.match.history
        for label, does in named.items():
            index = history.index
            if does in ("select", "move", "deselect"):
                player.aim(moves[index])
            before = player.picture()
            player.press(keys[label])
            change = {"select": 1, "move": 1, "undo": -1, "redo": 1}.get(does, 0)
            assert history.index - index == change
            explained = does == "hint" and game == "coolline"
            assert player.screen == (
                "Pause" if does == "pause" else "Plan" if explained else "Play"
            )
            assert player.picture() != before
            player.press("b" if player.screen != "Play" else "")


def test_gnome_740213_losing_without_scoring_enters_nothing():
    moves = random_game("lines")
    with playing(dealt("lines", 7, moves[:-1])) as player:
        player.move(moves[-1])
        assert "OVER" in player.text() and player.game.score == 0
        assert player.stored().slots[0].scores == []


def test_gnome_five_or_more_25_a_selection_does_not_outlive_its_game():
    with playing(lines_position("", "", "", "", "....1")) as player:
        player.press("a start")
        player.choose("New game", "Start a new game")
        position = bytes(player.game.position)
        player.go_to(position.index(0))
        player.press("a")
        assert player.game.position == position


@pytest.mark.parametrize("answer", ["a", "b"])
@pytest.mark.parametrize("way", ["pause", "title"])
def test_sgtpuzzles_388_new_game_asks_first(way, answer):
    match = dealt("lines", 7, random_game("lines")[:20])
    with playing(match) as player:
        player.press("b")
        player.choose(*([] if way == "pause" else ["Quit", TITLES[0]]), "New game")
        assert "Give up" in player.text()
        player.press(answer)
        player.stop()
        assert player.stored().slots[0].match == pack(match).to_bytes()


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("ours", [True, False])
def test_sgtpuzzles_216_a_damaged_save_or_another_programs_bytes(board, ours):
    nvm = image(dealt("lines"))[:-20] if ours else random.Random(1).randbytes(4096)
    with switched_on(board, nvm) as player:
        assert ("damaged" in player.text()) == ours
        player.press("a" if ours else "")
        player.choose("Lines 98", "New game")
        player.move(random_game("lines", 100)[0])
        player.stop()
    with switched_on(board, player.nvm.image()) as player:
        assert player.screen == "Title" and "Continue" in player.text()


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_sgtpuzzles_84_pause_switch_off_switch_on(board, game):
    moves = random_game(game)[:2]
    with playing(dealt(game), board, speed=0) as player:
        for made in moves:
            player.move(made)
        cursor = player.cursor
        player.press("b wait:2500")
    with switched_on(board, player.nvm.image()) as player:
        player.press("a")
        assert player.picture().tobytes() == picture_of(dealt(game, 7, moves), cursor, board)
