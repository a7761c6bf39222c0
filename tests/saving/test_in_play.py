"""Saving, through the real screens."""

import gc

import pytest

from firmware.player import GAMES, MINUTE, Player, dealt, image, playing, random_game, switched_on
from pocketlines.catalogue import TITLES
from pocketlines.save.frame import CAPACITY, PAGE
from pocketlines_sim.emulator.flash import ByteArray
from pocketlines_sim.saves import match_in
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
        assert SAFE not in player.text()
        player.choose("Undo")
        player.press("right b")
        player.aim(moves[2])
        player.keys("a")  # and the ball is still on its way
    with switched_on(board, player.nvm.image()) as again:
        again.press("a")
        assert again.app.autosave.match.history.made() == moves
        assert again.cursor == moves[2] & 0xFF and player.nvm.erases == 0


@pytest.mark.parametrize("board", [SAMD51, ESP32])
def test_on_its_battery_a_move_is_shown_then_saved_and_nothing_is_said(board):
    with switched_on(board, image(dealt("lines")), computer=False) as player:
        player.press("a")
        ready = []
        player.machine.power.before_step = lambda: ready.append(player.app.screen.ready)
        erases = player.machine.circuitpy.erases.total()
        player.move(MOVES[0])
        assert ready and all(ready) and player.machine.circuitpy.erases.total() == erases + 1
        assert len(made(player)) == 1
        player.press("b")
        assert not {"Safe", "Saving...", "save"} & set(player.text().split())
        assert not player.nvm.writes


def made(player):
    return match_in(player.stored(), "lines").history.made()


def test_quick_fingers_are_never_more_than_a_move_ahead_of_the_save():
    with switched_on(SAMD51, image(dealt("lines", 7, MOVES[:9])), computer=False) as player:
        player.press("a")
        for _ in range(6):
            player.down("select")
            player.up("select")
        while player.busy or player.history.index == 9:
            player.step()
            assert len(made(player)) - player.history.index <= 1
        assert made(player) == MOVES[:3]


@pytest.mark.parametrize("ending", ["a computer", "Ctrl-C", "a crash", "a crash and a computer"])
def test_however_the_program_ends_the_written_file_is_never_closed(ending):
    with Player(SAMD51, nvm=image(dealt("lines")), computer=False, render=False) as player:
        player.press("a")
        player.move(MOVES[0])
        if ending == "a computer":
            player.plug_in()
            player.settle()
        elif ending == "Ctrl-C":
            player.stop()
        else:
            player.app.screen.tick = None
            player.step()
            gc.collect()
            assert player.crashed
            if ending == "a crash":
                player.keys("a")
            else:
                player.plug_in()
            player.wait(100)
        assert ending == "Ctrl-C" or player.app.screen.name == "title"
        assert made(player) == MOVES[:1] and not player.machine.circuitpy.harm


def test_an_erase_has_a_mark_on_the_panel_that_then_goes(monkeypatch):
    pictures = []
    write = ByteArray.__setitem__

    def writing(nvm, index, value):
        pictures.append((player.text(), player.picture().tobytes()))
        write(nvm, index, value)

    with playing(dealt("coolline"), RP2040, render=True) as player:
        player.app.autosave._journal.restart(CAPACITY, CAPACITY)
        monkeypatch.setattr(ByteArray, "__setitem__", writing)
        player.nvm.write(CAPACITY - 1, b"\0")
        player.move(random_game("coolline")[0])
        ((text, picture),) = pictures
        assert "Saving" in text and "Saving" not in player.text()
        assert picture != player.picture().tobytes() and player.nvm.erases == 1


def test_ctrl_c_as_the_mark_is_drawn_loses_nothing():
    def interrupt(_):
        player.app.autosave._mark = bool
        raise KeyboardInterrupt

    with playing(dealt("lines")) as player:
        player.move(MOVES[0])
        player.app.autosave._mark = interrupt
        with pytest.raises(KeyboardInterrupt):
            player.press("b wait:2500")
    assert made(player) == MOVES[:1]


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
        player.app.autosave._in_hand_ms = 0
        erases = player.nvm.erases
        player.move(moves[-1])
        score = player.game.score
        while player.screen != "Ending":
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

    with switched_on(SAMD51, image(dealt("lines")).ljust(4096, b"\0")) as player:
        monkeypatch.setattr(ByteArray, "__getitem__", reading)
        monkeypatch.setattr(ByteArray, "__setitem__", writing)
        player.press("a")
        player.move(MOVES[0])
        player.press("b wait:2500")
        assert player.nvm.erases == 1 and max(sizes) <= 2 * PAGE


def test_a_last_save_that_fails_does_not_turn_a_stop_into_a_crash():
    def fail():
        raise ImportError("half copied")

    with switched_on() as player:
        player.app.save = fail
        player.stop()
    assert "could not be saved" in player.console
