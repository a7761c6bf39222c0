"""Seeds, practice games, settings and the printed record."""

import pytest

from firmware.player import GAMES, dealt, image, lines_position, playing, random_game, switched_on
from pocketlines import fields
from pocketlines.catalogue import TITLES
from pocketlines.coolline.rules import LIMIT
from pocketlines_sim import records
from pocketlines_sim.device import Device


def test_any_number_can_be_entered_and_pause_shows_it():
    with switched_on() as player:
        player.choose("Lines 98", "By number")
        player.press("down left up up right right down down a")
        assert player.game.position == dealt("lines", 800029).game.position
        player.press("b")
        assert "No. 800029" in player.text()


def test_each_power_on_deals_a_fresh_game():
    seeds = set()
    for _ in range(4):
        with Device(render=False) as device:
            device.keys("a a wait:100")
            seeds.add(device.app.autosave.match.game.seed)
    assert len(seeds) > 2


@pytest.mark.parametrize(
    ("keys", "limit"), [("left up up up", 32), ("down:3000", 1), ("up", 17), ("", 16)]
)
def test_a_practice_game_has_its_limit_and_sets_no_score(keys, limit):
    with switched_on(nvm=image(speed=0, lessons_offered=2)) as player:
        player.choose("Cool Line", "Practice")
        player.press(keys + " a a")
        while not player.game.over:
            player.move((player.cursor + 7) % 25)
        assert player.game.position[LIMIT] == limit and player.game.score
        assert player.stored().slots[1].scores == []
        player.press("a")
        player.choose("New deal")
        player.press("b")
        assert player.game.position[LIMIT] == limit and "PRACTICE" in player.text()
        player.choose("New game", "Start a new game")
        player.press("b")
        assert player.game.position[LIMIT] == limit and "PRACTICE" in player.text()


def test_a_ranked_game_leads_to_another():
    with playing(dealt("coolline")) as player:
        player.press("b")
        player.choose("New game", "Start a new game")
        assert player.app.autosave.match.flags == 0


def test_slow_changes_of_settings_are_saved_once():
    with switched_on() as player:
        player.choose("Settings")
        player.press("a wait:3000 a wait:3000 b wait:3000")
        assert player.nvm.writes == 1


def test_settings_take_effect_and_are_saved():
    with playing(dealt("lines")) as player:
        plain = player.picture()
        player.press("b")
        player.choose("Settings")
        player.press("left down a down right down a down a b b b")
        assert player.brightness < 0.2
        x, y = player.layout.PREVIEW_LEFT, player.layout.PREVIEW_TOP
        preview = (x, y, x + 14, y + 42)
        assert player.picture().crop(preview) != plain.crop(preview)
        player.press("b wait:2500")
    with switched_on(nvm=player.nvm.image()) as player:
        assert list(player.app.settings[: fields.SYMBOLS + 1]) == [1, 0, 3, 1, 1]
        assert player.brightness < 0.2


@pytest.mark.parametrize(
    ("board", "lacking"), [("pewpew_m4", "Brightness"), ("raspberry_pi_pico", "Symbols")]
)
def test_a_board_is_offered_only_the_settings_that_it_can_honour(board, lacking):
    with switched_on(board) as player:
        player.choose("Settings")
        assert "Animation" in player.text() and lacking not in player.text()


@pytest.mark.parametrize("board", ["pygamer", "pewpew_m4"])
@pytest.mark.parametrize("game", GAMES)
def test_the_record_on_the_console_replays_to_the_same_game(board, game, tmp_path):
    match = dealt(game, 7, random_game(game)[:9])
    with playing(match, board) as player:
        player.press("b")
        player.choose("Settings", "Record")
        (tmp_path / "game.toml").write_text(player.console)
    assert records.read(tmp_path / "game.toml").match().game.position == match.game.position


def test_the_table_keeps_the_best_five():
    scores = [(score, 1, 0) for score in (500, 400, 300, 200, 100)]
    with switched_on(nvm=image(lines_position("1", score=250), scores=scores)) as player:
        player.choose("Lines 98", "New game", "Start a new game")
        player.press("b")
        player.choose("Quit", "Lines 98", "Scores")
        assert "3 300 No. 1 4 250 No. 7 5 200 No. 1 " in " ".join(player.text().split()) + " "


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_own_aid(game):
    with switched_on(nvm=image(*map(dealt, GAMES))) as player:
        player.choose("Settings", TITLES[GAMES.index(game)] + " aid")
        player.press("b")
        for name, title in zip(GAMES, TITLES, strict=True):
            player.choose(title, "Continue")
            assert player.app.screen.view.aided == (name == game)
            player.press("b")
            player.choose("Quit")
