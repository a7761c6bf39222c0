"""The pause menu: where it opens, what it remembers, and what lies one level down."""

import pytest

from firmware.player import GAMES, dealt, playing, random_game


def items(player):
    return [item[0] for item in player.app.screen.menu.items]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("made", [0, 3])
def test_it_opens_on_resume_at_first(game, made):
    with playing(dealt(game, 7, random_game(game)[:made])) as player:
        player.press("b")
        assert player.lit == "Resume"
        player.press("a")
        assert player.screen == "Play" and player.history.index == made


@pytest.mark.parametrize("game", GAMES)
def test_a_second_hint_is_b_and_a(game):
    with playing(dealt(game), speed=0) as player:
        player.press("b down a a")
        assert player.history.index == 1 and "HINT" not in player.text()
        player.press("b a")
        assert "HINT" in player.text()


def test_it_forgets_an_item_that_would_now_do_nothing():
    with playing(dealt("lines", 7, random_game("lines")[:1])) as player:
        player.press("b")
        player.choose("Undo")
        player.press("b b")
        assert player.lit == "Resume"


def test_a_new_game_opens_on_resume_again():
    with playing(dealt("lines")) as player:
        player.press("b")
        player.choose("New game", "Start a new game")
        player.press("b")
        assert player.lit == "Resume"


def test_rare_items_are_one_level_down_and_b_comes_back_up():
    with playing(dealt("lines")) as player:
        player.press("b")
        assert items(player) == ["Resume", "Hint", "Undo", "Redo", "More"]
        player.choose("More")
        assert items(player) == ["New game", "Help", "Settings", "Quit"]
        player.press("b")
        assert (player.screen, player.lit) == ("Pause", "More")


@pytest.mark.parametrize("way", ["up", "down"])
@pytest.mark.parametrize("item", ["Undo", "Redo"])
@pytest.mark.parametrize("to_the_end", [False, True])
def test_the_menu_unfolds_on_the_item_that_was_lit_before(way, item, to_the_end):
    match = dealt("coolline", 7, random_game("coolline"))
    for _ in range(1 if to_the_end else 2):
        match.history.undo()
    with playing(match) as player:
        player.press("b")
        player.choose(item)
        player.press(way)
        assert player.game.over == (to_the_end and item == "Redo")
        assert player.lit == ("See board" if player.game.over else item)


@pytest.mark.parametrize("item", ["Help", "Settings"])
def test_a_page_takes_the_menus_place_in_ram_and_leads_back_to_its_item(item):
    with playing(dealt("lines")) as player:
        player.press("b")
        player.choose("More", item)
        assert "pocketlines_ui.screens.pause" not in player.modules
        player.press("b")
        assert (player.screen, player.lit) == ("More", item)


def test_a_greyed_item_is_whole_on_the_smallest_panel():
    with playing(dealt("coolline"), "raspberry_pi_pico") as player:
        player.press("b")
        assert "(Undo) (Redo) (No drive) `" in player.text()
