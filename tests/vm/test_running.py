"""Under code.py itself, on a 1,536-byte stack, the VM does just what CPython does."""

import re

import pytest

from boards.kinds import THOROUGH
from firmware.player import GAMES, dealt, image, random_game
from pocketlines_sim import saves
from pocketlines_sim.build import packages
from pocketlines_sim.device import CRASH_MARK
from vm import handhelds, heap, node, replay, sessions

each_board = pytest.mark.parametrize("board", THOROUGH)


def played(tape):
    outcome = replay.replay(tape)
    assert replay.faults(tape, outcome) == []
    return outcome


def moves_saved(outcome, game):
    return saves.match_in(saves.read(*outcome.reports["nvm"]), game).history.made()


def test_the_heap_is_weighed_on_every_screen():
    modules = [file for file in packages.device_files().values() if file.suffix == ".py"]
    source = "".join(file.read_text("utf-8") for file in modules)
    screens = set(re.findall(r'\.(?:open|go)\((?:"own", )?"(?!own)(\w+)"', source))
    screens |= set(re.findall(r'(?:LESSON|PUZZLES) = "(\w+)"', source))
    assert len(screens) >= 18
    seen = set().union(*sessions.tour("pygamer").facts)
    assert {name for name in screens if name.title().replace("_", "") not in seen} <= {
        "open_page"
    }  # in passing


def test_every_screen_opens_from_a_source_drive_within_the_free_heap():
    measured = heap.measure("pygamer", source=True)
    assert measured.peak_bytes <= handhelds.model("pygamer").heap.free_bytes


@each_board
def test_a_monkey(board):
    tape = sessions.monkey(board)
    assert [fact for fact in ("move", "Pause", "flash", "tick wrap") if not tape.frames(fact)] == []
    assert CRASH_MARK not in played(tape).console


@each_board
def test_games_resume_from_what_the_vm_saved_and_a_crash_loses_no_move(board):
    moves = {game: random_game(game)[:4] for game in GAMES}
    nvm = image(*map(dealt, GAMES))
    first = played(sessions.sitting(board, nvm, {game: moves[game][:3] for game in GAMES}))
    (nvm,) = first.reports["nvm"]

    last_game = GAMES[-1]
    second = played(sessions.crash(board, nvm, moves[last_game][3]))
    assert "a fault" in second.console.partition(CRASH_MARK)[2]
    assert second.reports["reloaded"]
    assert moves_saved(second, last_game) == moves[last_game]
    assert moves_saved(second, GAMES[0]) == moves[GAMES[0]][:3]


def test_the_vm_has_31_bit_integers_and_a_stack_that_runs_out():
    source = """
import micropython, sys
def descend():
    global used
    used = micropython.pystack_use()
    descend()
try:
    descend()
except RuntimeError:
    print(("facts", (sys.maxsize, used)), file=sys.stderr)
"""
    ((largest, used),) = node.run({}, [source]).reports["facts"]
    assert largest == 2**31 - 1
    assert node.STACK_BYTES - 100 < used <= node.STACK_BYTES


def test_the_firmware_fails_on_too_small_a_stack():
    tape = sessions.sitting("pygamer", image(*map(dealt, GAMES)), dict.fromkeys(GAMES, ()))
    outcome = replay.replay(tape, stack_bytes=node.STACK_BYTES // 3)
    assert "pystack exhausted" in outcome.console + outcome.error


def test_a_reduced_build_lacks_its_modules_on_the_vm_too():
    tape = sessions.sitting("pewpew_m4", image(*map(dealt, GAMES)), dict.fromkeys(GAMES, ()))
    assert "ImportError" in replay.replay(tape, before=["import binascii"]).error
