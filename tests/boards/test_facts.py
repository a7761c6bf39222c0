"""The emulated boards against circuitpython-stubs, and the board files against both."""

import ast
import importlib.util
import re
from pathlib import Path

import pytest

from pocketlines_sim.build import board_files, contents
from pocketlines_sim.emulator.models import KEYS, MODELS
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
        buses = set(device.model.buses) - {"SD_SPI"}  # the stubs name only the usual ones
        assert all(f"\ndef {bus}()" in definition(board_id) for bus in buses)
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


def drivers(board_id):
    """The text of the board file, and of each module of ours that it can import."""
    folder = contents.origin("pocketlines_boards").parent
    found, names = {}, [board_id]
    for name in names:  # which grows
        if name not in found and (folder / f"{name}.py").exists():
            found[name] = (folder / f"{name}.py").read_text("utf-8")
            imported = board_files.imports(ast.parse(found[name]))
            names += [each.removeprefix("pocketlines_boards.") for each in imported]
    return found


def test_the_board_file_names_only_real_pins(board_id):
    source = re.sub("# .*", "", "".join(drivers(board_id).values()))
    named = {*re.findall(r"\bboard\.([A-Z]\w*)", source), *re.findall(r'"(GP\d+)"', source)}
    assert named
    assert named - {"DISPLAY", *MODELS[board_id].buses} <= set(real_pins(board_id))


def test_the_board_file_describes_its_hardware(board_id):
    model = MODELS[board_id]
    with running(board_id) as device:
        handheld = find(device)
        size = f"{handheld.display.width}x{handheld.display.height}"
        assert size == contents.BOARDS[board_id]
        labels = {KEYS[bit.bit_length() - 1]: label for bit, label in handheld.labels.items()}
        assert len(labels.pop("up", "")) <= 6
        assert labels == {key: model.label(key) for key in model.keys[4:]}
        assert (device.panel.mono, device.panel.touch) == (model.mono, model.touch)
        assert bool(handheld.touch) == model.touch
        assert handheld.dims == model.backlight
        assert handheld.appends == model.chip.spares_blank
        assert bool(handheld.mirror) == model.chip.blob
        assert bool(handheld.battery) == ("battery" in model.wiring)
        assert bool(handheld.card) == ("card" in model.wiring)


def test_the_drivers_import_only_what_the_real_build_has(board_id):
    named = set()
    for name, source in drivers(board_id).items():
        if name == "sd_card" and "card" not in MODELS[board_id].wiring:
            continue  # `handheld` names it for the type checker alone
        run = re.sub(r"^if TYPE_CHECKING:\n(?: .*\n|\n)*", "", source, flags=re.M)
        named |= {each.split(".")[0] for each in board_files.imports(ast.parse(run))}
    unlisted = {"__future__", "cardputer_keyboard", "gc"}
    assert named - real_modules(board_id) - unlisted == {"pocketlines_boards"}


def test_the_documented_heap_and_panel_are_the_models(board_id):
    model = MODELS[board_id]
    page = (Path(__file__).parents[2] / "docs/boards.md").read_text("utf-8")
    row = next(line for line in page.split("\n") if f"| `{board_id}` |" in line)
    assert "| {}x{}".format(*model.size) in row and f"| {model.heap.free_bytes:,} |" in row


def test_no_part_is_made_outside_build_where_unloading_would_free_it(board_id):
    for source in drivers(board_id).values():
        assignments = [each for each in ast.parse(source).body if isinstance(each, ast.Assign)]
        made = [node for each in assignments for node in ast.walk(each) if type(node) is ast.Call]
        assert [ast.unparse(call) for call in made] == []
