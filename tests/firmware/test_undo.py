"""Undo and redo on the handheld."""

import pytest

from boards.kinds import TYPED
from firmware.player import BOARDS, GAMES, dealt, picture_of, playing, random_game


def index(player):
    return player.app.autosave.match.history.index


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", GAMES)
def test_undo_and_redo_repeat_with_the_board_in_view(board, game):
    moves = random_game(game)[:9]
    with playing(dealt(game, 7, moves), board) as player:
        player.press("b")
        player.choose("Undo")
        assert index(player) == 8 and "Resume" not in player.text()
        player.press("a " * 8 if board in TYPED else "a:1500")
        assert index(player) == 0
        player.press("down down a a right left")
        assert index(player) == 2
        player.press("b")
        assert player.picture().tobytes() == picture_of(
            dealt(game, 7, moves[:2]), player.cursor, board
        )
        assert player.nvm.erases == 0


@pytest.mark.parametrize("game", GAMES)
def test_select_undoes_and_the_same_move_brings_the_same_result(game):
    moves = random_game(game)[:3]
    with playing(dealt(game, 7, moves)) as player:
        after = bytes(player.game.position)
        player.press("select")
        assert player.game.position == dealt(game, 7, moves[:2]).game.position
        player.move(moves[2])
        assert player.game.position == after


@pytest.mark.parametrize("game", GAMES)
def test_undo_from_game_over(game):
    moves = random_game(game)
    with playing(dealt(game, 7, moves[:-1])) as player:
        player.move(moves[-1])
        player.press("a a")
        player.choose("Undo")
        player.press("b")
        assert player.screen == "Play" and not player.game.over
        player.move(moves[-1])
        assert player.screen == "Result"
        assert len(player.stored().slots[GAMES.index(game)].scores) <= 1


def test_undo_with_nothing_to_undo_changes_nothing():
    with playing(dealt("lines")) as player:
        before = player.picture()
        player.press("select b down down a b")
        assert player.picture() == before and player.app.autosave.match.flags == 0


def test_redoing_the_last_move_ends_the_game_and_enters_its_score():
    match = dealt("coolline", 7, random_game("coolline"))
    score = match.game.score
    match.history.undo()
    with playing(match) as player:
        player.press("b")
        player.choose("Redo")
        player.press("b")
        assert player.screen == "Result"
        assert [entry[0] for entry in player.stored().slots[1].scores] == [score]
