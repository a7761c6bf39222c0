"""Every screen's writing fits its panel; Diagnostics; and the screen that an error leaves."""

import itertools

import pytest

from firmware.player import (
    BOARDS,
    GAMES,
    PANELS,
    Player,
    dealt,
    image,
    playing,
    random_game,
    switched_on,
)
from pocketlines import VERSION
from pocketlines.catalogue import TITLES


def assert_it_fits(player):
    """The top screen's writing is on the panel, whole, and none of it overlaps."""
    width, height = player.model.size
    labels = player.labels(player.app.screen.layer.group)
    for text, left, top, right, bottom in labels:
        assert left >= 0 and top >= 0 and right <= width and bottom <= height, text
    for one, other in itertools.combinations(labels, 2):
        across = one[1] < other[3] and other[1] < one[3]
        assert not (across and one[2] < other[4] - 1 and other[2] < one[4] - 1), (one, other)
    menu = player.app.screen.menu
    if menu:
        assert menu.rows >= min(menu.count, 3)
        assert all(len(item[0]) <= menu.columns for item in menu.items), menu.items


@pytest.mark.parametrize("board", PANELS)
@pytest.mark.parametrize("game", GAMES)
def test_the_menus_fit_with_the_largest_figures(board, game):
    match = dealt(game, 999999, random_game(game, 999999)[:3])
    match.game.score = 99999
    match.begin()
    with switched_on(board, image(match, scores=[(99999, 999999, 3)] * 5, aids=1)) as player:
        for item, keys in (
            ("Settings", "down down down down"),
            ("Diagnostics", "b b"),
            ("Demo", "b"),
            (TITLES[GAMES.index(game)], ""),
            ("Help", "right " * 11 + "b"),
            ("Scores", "b"),
            ("By number", "a b"),
            ("Continue", "right b"),
            ("Record", "b"),
            ("New game", "b"),
            ("Quit", ""),
        ):
            player.choose(item)
            assert_it_fits(player)
            for key in keys.split():
                player.press(key)
                assert_it_fits(player)
        player.press("a")
        assert "99999" in player.text()


@pytest.mark.parametrize("board", PANELS)
def test_the_messages_and_the_last_card_fit(board):
    with switched_on(board, image(dealt("lines"))[:-1]) as player:
        assert_it_fits(player)
        player.press("a")
        assert_it_fits(player)
        player.choose("Cool Line", "New game")
        assert_it_fits(player)
        player.choose("Skip it")
        for move in random_game("coolline", 100):
            player.move(move)
            assert_it_fits(player)


def test_diagnostics_shows_the_buttons_and_the_stick_live():
    with switched_on() as player:
        player.choose("Settings", "Diagnostics")
        text = player.text()
        assert all(words in text for words in (VERSION, "Free heap", "flood", "none yet"))
        pictures = {player.picture().tobytes()}
        for key in player.model.keys:
            player.down(key)
            player.wait(300)
            pictures.add(player.picture().tobytes())
            stick = player.app.handheld.stick
            assert f"{stick.x} {stick.y}" in player.text()
            player.up(key)
            player.wait(300)
            if key == "b":
                player.choose("Diagnostics")
        assert len(pictures) == 9


@pytest.mark.parametrize("board", BOARDS)
def test_an_error_saves_leaves_a_message_and_a_button_restarts(board):
    move = random_game("lines")[0]
    with Player(board, nvm=image(dealt("lines")), render=False) as player:
        player.press("a")
        player.move(move)

        def fail(key):
            raise MemoryError("memory allocation failed, allocating 512 bytes")

        player.app.screen.press = fail
        player.keys("left wait:100")
        assert all(words in player.text() for words in ("MemoryError", "allocating 512 bytes"))
        assert f"Press {player.model.label('a')} to restart" in player.text() and player.crashed
        player.press("a wait:100 a")
        assert player.app.autosave.match.history.made() == [move]


@pytest.mark.parametrize("board", PANELS)
def test_the_longest_title_menu_keeps_clear_of_the_logo(board):
    with switched_on(board, image(dealt("lines"))) as player:
        theme = player.app.theme
        assert player.app.screen.menu.top >= player.layout.LOGO + theme.sheet("logo").height


def test_in_monochrome_an_item_that_does_nothing_is_bracketed():
    with playing(dealt("lines", 7, random_game("lines")[:1]), "raspberry_pi_pico") as player:
        player.press("b")
        assert "Resume Hint Undo (Redo)" in player.text()
