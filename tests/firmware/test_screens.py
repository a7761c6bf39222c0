"""Diagnostics, and the screen that an error leaves."""

import pytest

from firmware.player import (
    BOARDS,
    Player,
    dealt,
    image,
    playing,
    random_game,
    switched_on,
)
from pocketlines import VERSION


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


def test_in_monochrome_an_item_that_does_nothing_is_bracketed():
    with playing(dealt("lines", 7, random_game("lines")[:1]), "raspberry_pi_pico") as player:
        player.press("b")
        assert "Resume Hint Undo (Redo)" in player.text()
