"""The firmware fits a board's RAM, and stays that size."""

import re
from dataclasses import replace

import pytest

from boards.kinds import THOROUGH
from firmware.player import GAMES
from pocketlines_sim.build import contents
from vm import budgets, handhelds, heap, node, replay, sessions
from vm.tape import Recorder

FEW_SWITCHES = 4
MANY_SWITCHES = 100
REMNANT_BYTES = 256  # a class without methods outlives its module, and holds none of it


def growth(board, switches, **options):
    weights = heap.weigh(sessions.switches(board, switches), **options).weights
    return weights["after"] - weights["before"]


def with_more_in_the_app(old, statement):
    line = f"        {old}\n"
    return replay.altered("pygamer", "pocketlines_ui.app", line, f"{line}        {statement}\n")


@pytest.mark.parametrize("board", handhelds.TESTED)
def test_resident_heap_and_peak(board):
    measured = heap.measure(board)
    most = budgets.of(board)
    assert measured.resident_bytes <= most.resident_bytes, measured.weights
    assert measured.peak_bytes <= most.peak_bytes, measured.weights


def modules_in_ram(tape, merged):
    """At each weighing, the source's modules of whose file more than a class or two is left."""
    homes = contents.homes(handhelds.fitted(tape.board).target)
    tape = replace(tape, halts=[stop and f"{at} {stop}" for at, stop in enumerate(tape.halts)])
    stops = heap.weigh(tape, replay.installed(tape.board, short_names=False, merged=merged)).stops
    least = REMNANT_BYTES if merged else 0
    return {
        (stop, name)
        for stop, owners in stops.items()
        for name, home in homes.items()
        if owners[f"module {home if merged else name}"] > least
    }


@pytest.mark.parametrize("board", ["pygamer", "raspberry_pi_pico"])
def test_merging_keeps_no_module_that_a_loan_would_free(board):
    tape = sessions.tour(board) if board == "pygamer" else sessions.switches(board, FEW_SWITCHES)
    merged = modules_in_ram(tape, merged=True)
    assert merged and merged - modules_in_ram(tape, merged=False) == set()


def test_the_lesson_and_the_puzzles_are_not_in_ram_in_an_ordinary_game():
    stops = heap.measure("pygamer").stops
    homes = contents.homes("pygamer")
    teaching = {f"module {homes[name]}" for name in homes if re.search("lesson|puzzle|study", name)}
    assert teaching & set(+stops["puzzle"])
    assert [teaching & set(+stops[game]) for game in GAMES] == [set(), set()]


@pytest.mark.parametrize("board", THOROUGH)
def test_switching_games_leaves_nothing_behind(board):
    assert growth(board, MANY_SWITCHES if board == "pygamer" else FEW_SWITCHES) == 0


def test_a_leak_of_64_bytes_a_switch_is_caught_to_the_byte():
    link = "(getattr(self, 'chain', 0), bytearray(32))"  # 16 bytes, and 16 and 32
    leak = f"self.chain = {link} if name == 'play' else getattr(self, 'chain', 0)"
    drive = with_more_in_the_app("self.theme.forget_sheets()", leak)
    assert growth("pygamer", FEW_SWITCHES, drive=drive) == 64 * FEW_SWITCHES


def test_the_layout_of_the_heap_changes_no_figure():
    padding = "rig.padding = [bytearray(40) for _ in range(31)]"
    moved = heap.weigh(sessions.tour("pygamer"), before=[padding])
    assert moved.weights == heap.measure("pygamer").weights


def test_all_that_the_running_program_holds_is_weighed():
    with Recorder("pygamer") as player:
        player.weigh("title")
    drive = with_more_in_the_app("self.theme = Theme()", "self.ballast = bytearray(30000)")
    heavy, plain = heap.weigh(player.tape, drive), heap.weigh(player.tape)
    assert 30_000 <= heavy.weights["title"] - plain.weights["title"] < 30_200


# From the structs in CircuitPython's shared-module/displayio, in the heap's 16-byte blocks.
ON_A_BOARD = {
    "Bitmap(750, 25, 12)": 48 + 9408,  # rows of 94 words, at 4 bits a pixel
    "Bitmap(308, 14, 85)": 48 + 4320,
    "Bitmap(570, 8, 2)": 48 + 576,
    "Palette(3)": 16 + 3 * 16,
    "Palette(85)": 16 + 85 * 16,
    "TileGrid(bitmap, pixel_shader=None)": 96,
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


def test_taking_up_the_fullest_save_from_a_card_is_within_the_peak():
    assert heap.weigh(sessions.restoring("pygamer")).peak_bytes <= budgets.of("pygamer").peak_bytes
