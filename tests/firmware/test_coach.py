"""Hints, aids and the demo, on the handheld."""

import pytest

from firmware.player import (
    BOARDS,
    GAMES,
    cell,
    dealt,
    image,
    lines_position,
    playing,
    random_game,
    switched_on,
)
from pocketlines import catalogue
from pocketlines.fields import HINTED, UNDONE
from pocketlines_sim.coach.players import hint_player


def engines_hint(game):
    return hint_player(game)()


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_a_hint_puts_the_cursor_where_a_makes_the_move(board, game):
    match = dealt(game, 7, random_game(game)[:4])
    with playing(match, board, speed=0) as player:
        player.press("b")
        player.choose("Hint")
        assert "HINT" in player.text()
        player.press("a")
        assert player.app.autosave.match.history.made()[-1] == engines_hint(match.game)


@pytest.mark.parametrize("key", ["a", "b", "left", "start", "select"])
@pytest.mark.parametrize("game", GAMES)
def test_a_hint_shows_that_it_is_thinking_and_any_key_cancels_it(game, key):
    with playing(dealt(game, 7, random_game(game)[:4])) as player:
        before = player.picture()
        player.press("b")
        player.highlight("Hint")
        player.tap("a", 0)
        assert "?" in player.text()
        player.press(f"{key}:0")
        assert player.picture() == before and player.app.autosave.match.flags == 0


def test_the_table_marks_a_score_that_had_help():
    moves = random_game("coolline")
    with playing(dealt("coolline", 7, moves[:-1]), speed=0) as player:
        player.press("b")
        player.choose("Hint")
        player.press("select")
        for move in moves[-2:]:
            player.move(move)
        assert player.stored().slots[1].scores == [(player.game.score, 7, UNDONE | HINTED)]
        player.press("b")
        player.choose("Scores")
        assert player.lit.split() == ["1", str(player.game.score), "No.", "7", "UH"]


@pytest.mark.parametrize("aids", [0, 1])
def test_the_lines_aid_marks_the_cells_within_reach(aids):
    with playing(lines_position("1..2", "222"), aids=aids) as player:
        player.go_to(cell("a1"))
        before = player.cell_pictures()
        player.press("a")
        pairs = enumerate(zip(before, player.cell_pictures(), strict=True))
        assert [at for at, (old, new) in pairs if old != new] == ([0, 1, 2] if aids else [0])


def test_the_cool_line_aid_shows_the_points_of_the_disc_under_the_cursor():
    with (
        playing(dealt("coolline", 8363), aids=1) as aided,
        playing(dealt("coolline", 8363)) as bare,
    ):
        aided.go_to(1)
        bare.go_to(1)
        assert "THIS 4+0 *4 *1 =16" in aided.text() and "=" not in bare.text()
        assert aided.game.position == bare.game.position


@pytest.mark.parametrize("game", GAMES)
def test_the_demo_plays_the_hint_and_leaves_the_save_alone(game):
    with switched_on(nvm=image(dealt(game), speed=0)) as player:
        player.choose("Demo")
        player.highlight(catalogue.TITLES[GAMES.index(game)])
        player.keys("a wait:50")
        twin = dealt(game, 100).game
        for _ in range(3):
            while player.app.screen.game.position == twin.position:
                player.step()
            twin.play(engines_hint(twin))
            assert player.app.screen.game.position == twin.position
        assert "DEMO" in player.text()
        player.press("left")
        player.stop()
        assert player.screen == "Title" and player.nvm.writes == 0
