"""Saving, through the real screens."""

import pytest

from firmware.player import GAMES, MINUTE, dealt, image, playing, random_game, switched_on
from pocketlines import envelope
from pocketlines.catalogue import TITLES
from pocketlines_sim.emulator.flash import ByteArray
from saving.sitting import ESP32, RP2040, RP2350, SAMD51, resumed

MOVES = random_game("lines")
SAFE = "Safe to switch off"


@pytest.mark.parametrize("board", [SAMD51, "pewpew_m4", ESP32])
def test_resting_on_pause_saves_once_and_says_so(board):
    with playing(dealt("lines"), board) as player:
        player.move(MOVES[0])
        player.press("b")
        assert SAFE not in player.text() and player.nvm.writes == 0
        player.press("wait:2500")
        assert SAFE in player.text() and player.nvm.writes == 1
        player.press("b left b wait:5000")
        assert SAFE in player.text() and player.nvm.writes == 1
    assert resumed(board, player.nvm.image(), "lines").history.made() == MOVES[:1]


@pytest.mark.parametrize("board", [RP2040, RP2350])
def test_the_switch_loses_no_move_on_an_rp2_and_the_cursor_is_where_it_ended(board):
    with switched_on(board) as player:
        player.choose("Lines 98", "New game")
        moves = random_game("lines", player.game.seed)[:3]
        player.move(moves[0])
        player.move(moves[1])
        player.press("b")
        assert SAFE in player.text()
        player.choose("Undo")
        player.press("right b")
        player.aim(moves[2])
        player.keys("a")  # and the ball is still on its way
    with switched_on(board, player.nvm.image()) as again:
        again.press("a")
        assert again.app.autosave.match.history.made() == moves
        assert again.cursor == moves[2] & 0xFF and player.nvm.erases == 0


def test_an_erase_has_a_mark_on_the_panel_that_then_goes(monkeypatch):
    pictures = []
    write = ByteArray.__setitem__

    def writing(nvm, index, value):
        pictures.append((player.text(), player.picture().tobytes()))
        write(nvm, index, value)

    with playing(dealt("coolline"), RP2040, render=True) as player:
        player.app.autosave.end = envelope.CAPACITY
        monkeypatch.setattr(ByteArray, "__setitem__", writing)
        player.nvm.write(envelope.CAPACITY - 1, b"\0")
        player.move(random_game("coolline")[0])
        ((text, picture),) = pictures
        assert "Saving" in text and "Saving" not in player.text()
        assert picture != player.picture().tobytes() and player.nvm.erases == 1


def test_passing_through_pause_for_a_hint_or_an_undo_does_not_save():
    with playing(dealt("lines", 7, MOVES[:3])) as player:
        player.press("b")
        player.choose("Undo")
        player.press("wait:5000 b b")
        player.choose("Hint")
        player.wait(5000)
        assert player.nvm.writes == 0


@pytest.mark.parametrize("board", [SAMD51, RP2040])
def test_leaving_saves_and_both_games_are_kept_with_their_histories(board):
    moves = {game: random_game(game)[:4] for game in GAMES}
    with switched_on(board, image(*(dealt(game, 7, moves[game][:3]) for game in GAMES))) as player:
        for game, title in zip(GAMES, TITLES, strict=True):
            player.choose(title, "Continue")
            player.move(moves[game][3])
            player.press("b")
            player.choose("Quit")
    for game in GAMES:
        assert resumed(board, player.nvm.image(), game).history.made() == moves[game]


def test_game_over_saves_at_once():
    moves = random_game("coolline")
    with playing(dealt("coolline", 7, moves[:-1])) as player:
        player.move(moves[-1])
        assert player.stored().slots[1].scores == [(player.game.score, 7, 0)]


@pytest.mark.parametrize("ending", ["going back", "a stop"])
def test_watching_the_hint_waits_for_the_ration_and_loses_nothing(ending):
    moves = random_game("coolline")
    with playing(dealt("coolline", 7, moves[:-1])) as player:
        player.app.autosave.keeper._in_hand_ms = 0
        erases = player.nvm.erases
        player.move(moves[-1])
        score = player.game.score
        player.press("a")
        player.highlight("Watch hint")
        player.keys("a wait:1000")
        assert player.screen == "Demo"
        if ending == "going back":
            player.press("b")
            assert (player.screen, player.history.made()) == ("Result", moves)
        assert player.nvm.erases == erases
        player.stop()
        assert player.stored().slots[1].scores == [(score, 7, 0)]
        assert resumed(SAMD51, player.nvm.image(), "coolline").history.made() == moves


@pytest.mark.parametrize("board", [SAMD51, RP2040])
def test_unchanged_data_is_never_written(board):
    with playing(dealt("lines", 7, MOVES[:3]), board) as player:
        player.press("b wait:2500")
        player.choose("Quit")
        player.press("a")
        player.clock.now_ms += 6 * MINUTE
        player.step()
        player.stop()
    assert player.nvm.writes == 0


def test_a_setting_that_is_changed_back_costs_no_erase():
    with switched_on() as player:
        player.choose("Settings")
        player.press("right left b wait:2500")
        player.stop()
    assert player.nvm.writes == 0


def test_a_small_save_asks_for_no_large_block(monkeypatch):
    """A board's heap may have plenty free, and no 4 KB of it in one piece."""
    sizes = []
    read, write = ByteArray.__getitem__, ByteArray.__setitem__

    def reading(nvm, index):
        value = read(nvm, index)
        sizes.append(1 if isinstance(value, int) else len(value))
        return value

    def writing(nvm, index, value):
        if not isinstance(value, int):
            sizes.append(len(value))
        write(nvm, index, value)

    monkeypatch.setattr(ByteArray, "__getitem__", reading)
    monkeypatch.setattr(ByteArray, "__setitem__", writing)
    with switched_on(SAMD51, image(dealt("lines")).ljust(4096, b"\0")) as player:
        player.press("a")
        player.move(MOVES[0])
        player.press("b wait:2500")
        assert player.nvm.erases == 1 and max(sizes) <= envelope.PAGE


def test_a_last_save_that_fails_does_not_turn_a_stop_into_a_crash():
    def fail():
        raise ImportError("half copied")

    with switched_on() as player:
        player.app.save = fail
        player.stop()
    assert "could not be saved" in player.console
