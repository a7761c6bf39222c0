"""The firmware fits a board's RAM, and stays that size."""

import pytest

from firmware.player import BOARDS
from vm import heap, node, replay, sessions
from vm.tape import Recorder

SWITCHES = 100
WOBBLE_BYTES = 32  # the same state weighs a block or two more or less as it moves about the heap


@pytest.mark.parametrize("board", BOARDS)
def test_resident_heap_and_peak(board):
    measured = heap.measure(board)
    most_resident, most_peak = heap.budgets(board)
    assert measured.resident_bytes <= most_resident, measured
    assert measured.peak_bytes <= most_peak, measured


@pytest.mark.parametrize("board", BOARDS)
def test_switching_games_leaves_nothing_behind(board):
    tape = sessions.switches(board, SWITCHES)
    rounds = (list(weights.values()) for weights in heap.least_weights(tape))
    # Garbage that is kept by chance after one round is gone after the next, but a leak stays.
    assert any(min(weights[-2:]) <= weights[0] + WOBBLE_BYTES for weights in rounds)


def test_all_that_the_running_program_holds_is_weighed():
    with Recorder("pybadge") as player:
        player.weigh("title")
    drive = replay.installed("pybadge")
    path = "lib/pocketlines_ui/app.py"
    ballast = b"""
def __init__(self, handheld, build=App.__init__):
 build(self, handheld)
 self.ballast = bytearray(30000)
App.__init__ = __init__
"""
    heavy = heap.weigh(player.tape, drive=drive | {path: drive[path] + ballast})
    *_, plain = heap.least_weights(player.tape)
    assert heavy["title"] - plain["title"] >= 30_000


# From the structs in CircuitPython's shared-module/displayio, in the heap's 16-byte blocks.
ON_A_BOARD = {
    "Bitmap(750, 25, 12)": 48 + 9408,  # rows of 94 words, at 4 bits a pixel
    "Bitmap(308, 14, 85)": 48 + 4320,
    "Bitmap(570, 8, 2)": 48 + 576,
    "Palette(3)": 16 + 3 * 16,
    "Palette(85)": 16 + 85 * 16,
    "TileGrid(bitmap, pixel_shader=None, width=9)": 96 + 16,
    "TileGrid(bitmap, pixel_shader=None, width=21)": 96 + 32,
    "Group()": 48 + 16 + 16,  # with its list, and that list's first four places
}


def test_the_stand_ins_weigh_what_displayio_objects_do():
    module = {"displayio.py": (node.HERE / "board" / "displayio.py").read_bytes()}
    calls = ["import gc, sys; from displayio import *; bitmap = Bitmap(1, 1, 2)"]
    for source in ON_A_BOARD:
        weigh = "print(('heap', gc.mem_alloc()), file=sys.stderr)"
        calls += [f"make = lambda: {source}; kept = None; gc.collect()", weigh]
        calls += ["kept = make(); gc.collect()", weigh]
    heaps = node.run(module, calls).reports["heap"]
    sizes = [after - before for before, after in zip(heaps[::2], heaps[1::2], strict=True)]
    assert dict(zip(ON_A_BOARD, sizes, strict=True)) == ON_A_BOARD
