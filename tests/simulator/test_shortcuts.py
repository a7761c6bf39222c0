"""The shortcuts, which work through whatever buttons and menus a board has."""

import contextlib

import pytest

from firmware.player import choose_named
from pocketlines.coolline.puzzles import PUZZLE_COUNT
from pocketlines.fields import SPEED
from pocketlines_sim.player import shortcuts
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.session import Session
from simulator.matches import played_out

# With a key for Undo, for nothing, and for everything, and with no keys.
BOARDS = ["pygamer", "raspberry_pi_pico", "m5stack_cardputer", "pyportal"]


@contextlib.contextmanager
def pointing(board_id, game="lines", moves=3):
    with Session(board_id, match=played_out(game, 3, moves), render=False) as session:
        session.device.app.settings[SPEED] = 0  # each test waits for a still board anyway
        session.device.settle()
        yield Pointer(session.device), session.device.app.autosave.match


def run(pointer, shortcut):
    shortcuts.run(pointer, shortcut)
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
        for shortcut, index in [(shortcuts.UNDO, n) for n in (1, 0, 0)] + [
            (shortcuts.REDO, n) for n in (1, 2, 2)
        ]:
            assert (run(pointer, shortcut), match.history.index) == ("play", index)


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_hint_is_ready_to_play(board_id):
    with pointing(board_id) as (pointer, match):
        assert run(pointer, shortcuts.HINT) == "play"
        pointer.confirm()
        pointer.device.settle()
        assert match.history.index == 4


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_new_game_is_asked_about_first(board_id):
    with pointing(board_id, "coolline") as (pointer, match):
        assert run(pointer, shortcuts.NEW_GAME) == "dialog"
        assert run(pointer, shortcuts.NEW_GAME) == "dialog"
        assert match.history.index == 3
        choose_named(pointer, "Start a new game")
        assert not pointer.device.app.autosave.match.history.index


@pytest.mark.parametrize("board_id", BOARDS)
def test_shortcuts_work_from_the_pause_menus(board_id):
    with pointing(board_id) as (pointer, match):
        assert run(pointer, shortcuts.HELP) == "help"
        pointer.press("b")
        pointer.catch_up()
        assert (run(pointer, shortcuts.UNDO), match.history.index) == ("play", 2)


@pytest.mark.parametrize("board_id", BOARDS)
def test_a_finished_game_can_be_undone_redone_and_dealt_anew(board_id):
    with pointing(board_id, "coolline", 1000) as (pointer, match):
        length = match.history.length
        assert (run(pointer, shortcuts.HINT), match.history.index) == ("result", length)
        assert (run(pointer, shortcuts.UNDO), match.history.index) == ("play", length - 1)
        assert (run(pointer, shortcuts.REDO), match.history.index) == ("result", length)
        assert (run(pointer, shortcuts.NEW_GAME), match.history.length) == ("play", 0)


@pytest.mark.parametrize("board_id", BOARDS)
def test_shortcuts_in_a_puzzle(board_id):
    with Session(board_id, render=False) as session:
        session.device.app.settings[SPEED] = 0
        session.open_puzzle("coolline", PUZZLE_COUNT - 1)
        session.device.settle()
        pointer = Pointer(session.device)
        screen = pointer.screen
        assert run(pointer, shortcuts.UNDO) == "puzzle"
        for shortcut, moves in ((shortcuts.REDO, 2), (shortcuts.UNDO, 1), (shortcuts.NEW_GAME, 0)):
            while len(screen.moves) < 2:
                pointer.choose(screen.puzzle.solution[len(screen.moves)])
                session.device.settle()
            assert (run(pointer, shortcut), len(screen.moves)) == ("puzzle", moves)
        for _ in range(2):  # the first only nudges
            assert run(pointer, shortcuts.HINT) == "puzzle"
        assert screen.spot == screen.puzzle.solution[0]


def test_a_shortcut_does_nothing_where_it_has_no_meaning():
    with Session("pygamer", render=False) as session:
        session.device.settle()
        pointer = Pointer(session.device)
        title = session.device.picture()
        for shortcut in (shortcuts.HINT, shortcuts.UNDO, shortcuts.REDO):
            assert run(pointer, shortcut) == "title"
        assert session.device.picture() == title


def test_at_the_title_help_and_new_game_are_for_the_game_in_mind():
    with Session("pygamer", render=False) as session:
        session.device.settle()
        pointer = Pointer(session.device)
        assert run(pointer, shortcuts.NEW_GAME) == "play"
        assert session.device.app.autosave.match.game.NAME == "lines"
    with pointing("pygamer", "coolline", 0) as (pointer, _):
        run(pointer, shortcuts.HELP)
        page = pointer.device.picture()
        pointer.device.app.go("title")
        pointer.catch_up()
        assert (run(pointer, shortcuts.HELP), pointer.device.picture()) == ("help", page)
