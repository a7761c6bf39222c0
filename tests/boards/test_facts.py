"""The emulated boards against circuitpython-stubs, and the board files against both."""

import importlib.util
import re
from pathlib import Path

import pytest

from pocketlines_sim.build import contents
from pocketlines_sim.emulator.models import MODELS
from simulator.rig import find, running

pytestmark = pytest.mark.parametrize("board_id", contents.BOARDS)


def definition(board_id):
    (folder,) = importlib.util.find_spec("board_definitions").submodule_search_locations
    return Path(folder, board_id, "__init__.pyi").read_text("utf-8")


def real_pins(board_id):
    return dict(re.findall(r"^(\w+): microcontroller.Pin +# (\w+)", definition(board_id), re.M))


def real_modules(board_id):
    return set(re.search(r"Included modules: (.*)", definition(board_id))[1].split(", "))


def aliases(pins):
    return {frozenset(name for name in pins if pins[name] == pin) for pin in pins.values()}


def test_the_emulated_board_has_the_real_pins_and_aliases(board_id):
    with running(board_id) as device:
        assert aliases(device.machine.pins) == aliases(real_pins(board_id))
        assert hasattr(device.load("board"), "DISPLAY") == ("\nDISPLAY:" in definition(board_id))


def test_the_emulated_board_has_a_module_exactly_if_the_real_build_has(board_id):
    emulated = set().union(*(model.modules for model in MODELS.values()))
    real = real_modules(board_id)
    assert MODELS[board_id].modules == emulated & real
    with running(board_id) as device:
        for name in (emulated - real) | {"typing", "enum", "functools"}:
            with pytest.raises(ImportError):
                device.load(name)
        assert hasattr(device.load("keypad"), "ShiftRegisterKeys") == (
            "keypad.ShiftRegisterKeys" in real
        )
        assert MODELS[board_id].reduced == ("os.getenv" not in real)


def test_the_board_file_names_only_real_pins(board_id):
    source = contents.sources(board_id)[f"lib/pocketlines_boards/{board_id}.py"].read_text()
    named = {*re.findall(r"\bboard\.([A-Z]\w*)", source), *re.findall(r'"(GP\d+)"', source)}
    assert named
    assert named - {"DISPLAY", "SPI"} <= set(real_pins(board_id))


def test_the_board_file_describes_its_hardware(board_id):
    model = MODELS[board_id]
    with running(board_id) as device:
        handheld = find(device)
        size = f"{handheld.display.width}x{handheld.display.height}"
        assert size == contents.BOARDS[board_id]
        assert list(handheld.labels.values()) == [model.label(key) for key in model.keys[4:]]
        assert handheld.dims == model.backlight
        assert bool(handheld.sector) == model.chip.spares_blank
        assert bool(handheld.battery) == ("battery" in model.wiring)
        assert bool(handheld.card) == ("card" in model.wiring)


def test_a_drive_holds_few_bytes_of_board_code(board_id):
    files = contents.files(board_id)
    assert 0 < sum(len(files[path]) for path in files if "pocketlines_boards/" in path) <= 7500


def test_no_f_string_stands_beside_another_which_circuitpython_9_refuses(board_id):
    side_by_side = re.compile(rb"""\bf(["'])(?:(?!\1).)*\1\s*f["']""")
    assert side_by_side.search(b'(f"{a}"\n f"{b}")')
    files = contents.files(board_id)
    assert not [path for path in files if path.endswith(".py") and side_by_side.search(files[path])]
