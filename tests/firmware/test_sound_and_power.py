"""The cues, the backlight and the battery."""

import pytest

from firmware.player import (
    BOARDS,
    GAMES,
    MINUTE,
    cell,
    dealt,
    lines_position,
    picture_of,
    playing,
    random_game,
    switched_on,
)
from pocketlines_ui.system import sound


def heard(player, script):
    """The pitches that some keys bring. The speaker must then be silent."""
    player.tones.clear()
    player.press(script)
    assert not player.tones or not player.tones[-1].level
    return [round(tone.hertz) for tone in player.tones if tone.level]


def pitches(*cues):
    return [hertz for cue in cues for hertz in cue[::2]]


@pytest.mark.parametrize("board", BOARDS)
def test_the_cues_of_lines(board):
    with playing(
        lines_position("1111", "", "2.......1", "", "", "", "", "3", ".3"), board
    ) as player:
        player.go_to(cell("i3"))
        assert heard(player, "a") == pitches(sound.SELECT)
        player.go_to(cell("a9"))
        assert heard(player, "a") == pitches(sound.REFUSE)
        player.go_to(cell("e1"))
        assert heard(player, "a") == pitches(sound.LINE)


def test_the_cues_of_cool_line_and_of_game_over():
    with playing(dealt("coolline", 2, [20])) as player:
        player.aim(14)
        assert heard(player, "a") == pitches(*[sound.DRIVE_STEP] * 16, sound.LINE, sound.COMPLETE)
    moves = random_game("lines")
    with playing(dealt("lines", 7, moves[:-1])) as player:
        player.aim(moves[-1])
        assert heard(player, "a") == pitches(sound.GAME_OVER)


def test_each_volume_is_louder_than_the_last_and_off_is_silent():
    levels = []
    for volume in range(5):
        with playing(dealt("coolline", 2), volume=volume) as player:
            player.move(20)
            levels.append(max((tone.level for tone in player.tones), default=0))
    assert levels[0] == 0 and levels == sorted(set(levels))


@pytest.mark.parametrize("board", BOARDS)
def test_it_dims_then_saves_and_goes_dark_and_the_waking_press_makes_no_move(board):
    with playing(dealt("coolline"), board, speed=0) as player:
        player.press("a left")
        awake, position = player.picture(), bytes(player.game.position)
        player.wait(0.98 * MINUTE)
        assert player.brightness == 1
        player.wait(0.04 * MINUTE)
        assert (player.brightness < 0.5) == player.model.backlight
        player.wait(3.95 * MINUTE)
        assert player.picture() == awake
        player.wait(0.05 * MINUTE)
        assert player.picture().getbbox() is None
        assert player.app.autosave.safe and player.nvm.writes
        assert player.brightness == 0 or board == "raspberry_pi_pico" or not player.model.backlight
        player.press("a")
        assert (player.picture(), player.game.position, player.brightness) == (awake, position, 1)


def test_the_press_that_ends_the_dimming_neither_moves_nor_repeats():
    with playing(dealt("lines")) as player:
        player.wait(1.1 * MINUTE)
        player.press("left:1000")
        assert (player.cursor, player.brightness) == (cell("e5"), 1)


@pytest.mark.parametrize("board", BOARDS)
def test_pause_shows_the_charge_where_it_can_be_read(board):
    with playing(dealt("lines"), board) as player:
        player.battery_volts = 4.2
        player.press("b")
        assert ("100%" in player.text()) == ("battery" in player.model.wiring)


def test_a_low_battery_saves_once_and_warns():
    moves = random_game("lines")
    with playing(dealt("lines")) as player:
        player.move(moves[0])
        player.battery_volts = 3.42
        player.press("wait:11000")
        assert "battery is low" in player.text() and player.nvm.writes == 1
        player.press("a")
        player.move(moves[1])
        player.press("wait:30000")
        assert player.screen == "Play" and player.nvm.writes == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_warning_in_mid_animation_leaves_the_move_whole(game):
    move = random_game(game)[0]
    expected = picture_of(dealt(game, moves=[move]), move & 0xFF)
    for delay_ms in range(0, 400, 40):
        with playing(dealt(game)) as player:
            player.aim(move)
            player.tap("a", 0)
            player.wait(delay_ms)
            player.battery_volts = 3.42
            player.app.power._check_ms = 0
            player.press("wait:100")
            assert "battery is low" in player.text()
            player.press("a")
            assert player.screen == "Play" and player.picture().tobytes() == expected


def test_the_panel_stays_lit_while_the_hint_is_watched():
    with switched_on() as player:
        player.choose("Demo")
        player.highlight("Lines 98")
        player.tap("a")
        lit = player.brightness
        for _ in range(7):
            player.clock.now_ms += MINUTE - 1000
            player.wait(100)
            assert (player.screen, player.brightness) == ("Demo", lit)
