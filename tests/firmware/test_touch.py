"""A board with no keys at all. The finger finds what to tap by reading the panel."""

import random
from contextlib import contextmanager

import pytest

from firmware.player import GAMES, cell, dealt, image, lines_position, random_game, switched_on
from pocketlines.catalogue import TITLES

BOARD = "pyportal"


class Finger:
    def __init__(self, player):
        self.player = player
        self.layout = player.layout

    def tap(self, x, y):
        self.player.touch(x * self.layout.SCALE, y * self.layout.SCALE)
        assert self.player.settle()

    def word(self, *texts):
        """Tap the topmost writing that begins so, scrolling down to it if need be."""
        for text in texts:
            for _ in range(5):
                labels = self.player.labels(self.player.app.screen.layer.group)
                found = [label for label in labels if label[0].lstrip("< ").startswith(text)]
                _, left, top, right, bottom = (found or [at for at in labels if at[0] == "`"])[-1]
                self.tap((left + right) // 2, (top + bottom) // 2)
                if found:
                    break

    def cell(self, at):
        view = self.player.app._screens[0].view
        row, column = divmod(at, view.game.SIDE)
        middle = view.pitch // 2
        self.tap(view.left + column * view.pitch + middle, view.top + row * view.pitch + middle)

    def move(self, move):
        if self.player.game.NAME == "lines":
            self.cell(move >> 8)
        self.cell(move & 0xFF)

    def pause(self):
        middle = self.layout.PAUSE_SIZE // 2
        self.tap(self.layout.PAUSE_X + middle, self.layout.PAUSE_Y + middle)


@contextmanager
def touching(match=None, board=BOARD, **settings):
    with switched_on(board, image(*[match] * bool(match), speed=0, **settings)) as player:
        finger = Finger(player)
        if match:
            finger.word("Continue")
        yield player, finger


@pytest.mark.parametrize(("board", "game"), [(BOARD, "lines"), ("pyportal_titano", "coolline")])
def test_a_whole_game_and_the_same_deal_again(board, game):
    with touching(board=board, lessons_offered=2) as (player, finger):
        finger.word(TITLES[GAMES.index(game)], "New game")
        moves = random_game(game, 100)
        for move in moves:
            finger.move(move)
        assert player.screen == "Result" and player.history.made() == moves
        finger.tap(5, 5)
        finger.word("Next")
        finger.word("Same deal")
        assert player.game.position == dealt(game, 100).game.position


def test_tapping_another_ball_selects_that_one():
    with touching(lines_position("1.2")) as (player, finger):
        for name in ("a1", "c1", "c2"):
            finger.cell(cell(name))
        assert (player.game.position[cell("a1")], player.game.position[cell("c2")]) == (1, 2)


@pytest.mark.parametrize("game", GAMES)
def test_a_visible_control_pauses_and_leads_to_hint_undo_and_redo(game):
    with touching(dealt(game, 7, random_game(game)[:3])) as (player, finger):
        x, y, size = (getattr(player.layout, "PAUSE_" + name) for name in ("X", "Y", "SIZE"))
        assert len(player.picture().crop((x, y, x + size, y + size)).getcolors()) > 1
        finger.pause()
        finger.word("Undo", "UNDO")
        assert player.history.index == 1
        finger.cell(0)
        finger.pause()
        finger.word("Redo")
        finger.cell(0)
        assert (player.screen, player.history.index) == ("Play", 2)
        finger.pause()
        finger.word("Hint")
        finger.cell(player.cursor)
        assert player.history.index == 3


def test_a_tap_beside_the_pause_menu_resumes_and_makes_no_move():
    with touching(dealt("coolline")) as (player, finger):
        finger.pause()
        finger.tap(5, 5)
        assert (player.screen, player.history.index) == ("Play", 0)


@pytest.mark.parametrize("title", TITLES)
def test_help_and_footers_speak_of_tapping_and_of_no_button(title):
    with touching() as (player, finger):
        finger.word(title, "Help")
        read = ""
        while player.screen == "Help":
            read += player.text() + " "
            finger.word("Done" if "Done" in player.text() else "Next")
        assert "Tap the two bars" in read
        assert not {"press", "Press", "D-pad", "B", "None"} & set(read.split())


def test_settings_and_a_number():
    with touching() as (player, finger):
        finger.word("Settings", "Lines 98 aid", "Back", "Lines 98", "By number")
        ups = sorted(label[1:3] for label in player.labels() if label[0] == "^")
        for place in (0, 5, 5):
            finger.tap(*ups[place])
        finger.word("OK")
        assert player.game.seed == 100002
        assert list(player.app.settings[2:4]) == [0, 1]


def test_the_tap_that_wakes_the_panel_makes_no_move():
    with touching(dealt("coolline")) as (player, finger):
        player.wait(70_000)
        finger.cell(0)
        assert player.history.index == 0
        finger.cell(0)
        assert player.history.index == 1


def test_random_taps_never_crash():
    chance = random.Random(1)
    seen = set()
    with touching() as (player, _):
        width, height = player.model.size
        for _ in range(1000):
            player.touch(chance.randrange(width), chance.randrange(height))
            seen.add(player.screen)
    assert len(seen) >= 6, seen


def test_a_double_tap_anywhere_on_the_final_board_loses_no_game():
    moves = random_game("coolline")
    with touching(dealt("coolline", 7, moves[:-1])) as (player, finger):
        finger.move(moves[-1])
        for y in range(10, 210, 15):
            assert player.screen == "Result"
            player.touch(90, y)
            player.wait(150)
            finger.tap(90, y)
            assert player.screen == "Ending" and player.history.made() == moves
            finger.word("See board")


def test_a_double_tap_does_not_answer_the_question_that_it_asks():
    match = dealt("lines", 7, random_game("lines")[:9])
    with touching(match) as (player, finger):
        finger.pause()
        finger.word("More", "New game")
        layer = player.app.screen.layer.group
        (spot,) = [at[1:3] for at in player.labels(layer) if at[0].startswith("Start a new")]
        finger.word("Keep playing")
        player.app.screen.press(player.load("pocketlines_boards.handheld").A)  # New game again
        player.wait(100)
        finger.tap(*spot)
        assert player.screen == "Dialog" and player.history.index == 9
