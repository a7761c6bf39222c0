"""The files as installed keep within their budgets, boot, and play as the sources do."""

import re

import pytest

from command import output
from install.drives import PICO, files_of, screens
from pocketlines_sim.build import bytecode, contents, packages
from pocketlines_sim.device import Device
from pocketlines_sim.emulator import panels
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.installer import plan

DRIVE_BYTES = 115_000
SMALL_PANELS_DRIVE_BYTES = 100_000
MODULE_BYTES = 10_000
# The built-in modules that a file takes the place of (MP_REGISTER_EXTENSIBLE_MODULE).
EXTENSIBLE = {"array", "binascii", "collections", "errno", "heapq", "io", "json", "re", "select"}

each_kind = pytest.mark.parametrize("source", [[], ["--source"]], ids=["compiled", "source"])


@pytest.mark.parametrize("board_id", contents.BOARDS)
def test_a_drive_is_within_the_size_of_the_original(board_id):
    width, height = MODELS[board_id].size
    limit = SMALL_PANELS_DRIVE_BYTES if width <= 160 and height <= 128 else DRIVE_BYTES
    assert sum(map(len, contents.files(board_id).values())) <= limit


def test_so_is_that_of_a_pico_with_a_hat(tmp_path):
    said = output("bundle", "--board", PICO, "--panel", "240x240", tmp_path / "games.zip")
    assert int(re.search(r"([\d,]+) bytes", said)[1].replace(",", "")) <= DRIVE_BYTES


def test_no_module_is_too_large_to_compile_on_the_board():
    for board_id in ("pygamer", "pyportal"):
        files = contents.files(board_id, source=True).items()
        assert not [p for p, code in files if p.endswith(".py") and len(code) >= MODULE_BYTES]


@pytest.mark.parametrize("board_id", contents.BOARDS)
def test_a_drive_needs_no_library(board_id):
    imported = set()
    for path, content in contents.files(board_id).items():
        if path.endswith(("py", ".txt")):
            code = bytecode.source_of(content) if path.endswith(".mpy") else content.decode()
            imported |= set(re.findall(r"(?m)^ *(?:import|from) (\w+)", code))
    everywhere = frozenset.union(*(model.modules for model in MODELS.values()))
    assert "displayio" in imported
    assert imported <= {*packages.PACKAGES, *everywhere, "gc", "cardputer_keyboard"}
    assert imported & EXTENSIBLE <= set(plan.REPLACEABLE)


@each_kind
@pytest.mark.parametrize("board_id", ["pewpew_m4", PICO])
def test_the_installed_files_boot_and_resume_a_game_as_the_sources_do(board_id, source, plug_in):
    drive = plug_in(board_id)
    output("install", *source)
    assert screens(board_id, drive) == screens(board_id, None)


@each_kind
@pytest.mark.parametrize("board_id", ["pygamer", "pyportal"])
def test_every_installed_module_finds_all_that_it_imports(board_id, source, plug_in):
    drive = plug_in(board_id)
    output("install", *source)
    with Device(board_id, drive=drive, render=False) as device:
        for path in contents.files(board_id, bool(source)):
            if module := re.fullmatch(r"lib/(.*?)(/__init__)?\.m?py", path):
                assert device.load(module[1].replace("/", ".")).__file__ == "/" + path


@pytest.mark.parametrize("board_id", ["pygamer", PICO, "adafruit_fruit_jam"])
def test_a_board_that_refuses_the_bytecode_says_on_its_screen_to_install_again(board_id, plug_in):
    drive = plug_in(board_id)
    output("install")
    for path, module in files_of(drive).items():
        if path.endswith(".mpy"):
            drive.put(path, module[:1] + bytes([bytecode.VERSION + 1]) + module[2:])
    with Device(board_id, drive=drive) as device:
        device.wait(5000)
        assert device.running and device.console.endswith("Run pocketlines\ninstall again.\n")
        shown = panels.console(device.model.size, device.console)
        assert device.picture().tobytes() == shown.tobytes()
