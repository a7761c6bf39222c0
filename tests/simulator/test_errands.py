"""The shortcuts, which work through whatever buttons and menus a board has."""

import contextlib

import pytest

from pocketlines_sim.player import errands
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.session import Session
from simulator.matches import played_out

BOARDS = ["pygamer", "raspberry_pi_pico"]


@contextlib.contextmanager
def pointing(board_id, game="lines", moves=3):
    with Session(board_id, match=played_out(game, 3, moves), render=False) as session:
        session.device.settle()
        yield Pointer(session.device), session.device.app.autosave.match


def run(pointer, errand):
    errands.run(pointer, errand)
    pointer.device.settle()
    return pointer.screen_name


def select_a_ball(pointer, match):
    pointer.choose(next(cell for cell in range(81) if match.game.position[cell]))
    pointer.device.settle()
    assert pointer.screen.holding


@pytest.mark.parametrize("board_id", BOARDS)
def test_undo_and_redo_step_once_and_stay_on_the_board(board_id):
    with pointing(board_id, moves=2) as (pointer, match):
        select_a_ball(pointer, match)
        for errand, index in [(errands.UNDO, n) for n in (1, 0, 0)] + [
            (errands.REDO, n) for n in (1, 2, 2)
        ]:
            assert (run(pointer, errand), match.history.index) == ("play", index)


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_hint_is_ready_to_play(board_id):
    with pointing(board_id) as (pointer, match):
        assert run(pointer, errands.HINT) == "play"
        pointer.confirm()
        pointer.device.settle()
        assert match.history.index == 4


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_new_game_is_asked_about_first(board_id):
    with pointing(board_id, "coolline") as (pointer, match):
        assert run(pointer, errands.NEW_GAME) == "dialog"
        assert run(pointer, errands.NEW_GAME) == "dialog"
        assert match.history.index == 3
        assert pointer.choose_named("Start a new game")
        assert not pointer.device.app.autosave.match.history.index


@pytest.mark.parametrize("board_id", BOARDS)
def test_shortcuts_work_from_the_pause_menus(board_id):
    with pointing(board_id) as (pointer, match):
        assert run(pointer, errands.HELP) == "help"
        pointer.press("b")
        pointer.catch_up()
        assert (run(pointer, errands.UNDO), match.history.index) == ("play", 2)


def test_a_shortcut_does_nothing_where_it_has_no_meaning():
    with Session("pygamer", render=False) as session:
        session.device.settle()
        pointer = Pointer(session.device)
        title = session.device.picture()
        for errand in (errands.HINT, errands.UNDO, errands.REDO):
            assert run(pointer, errand) == "title"
        assert session.device.picture() == title
        pointer.choose_named("Lines 98")
        assert run(pointer, errands.HELP) == "help"
