"""The files as installed keep within their budgets, boot, and play as the sources do."""

from pathlib import Path

import pytest

from command import output
from pocketlines_sim.build import contents
from pocketlines_sim.device import Device

SAVE = Path(__file__).parents[1] / "fixtures" / "format-1.save"
DRIVE_BYTES = 115_000
MODULE_BYTES = 10_000

pytestmark = pytest.mark.parametrize("board_id", contents.BOARDS)


def test_a_drive_is_within_the_size_of_the_original(board_id):
    assert sum(map(len, contents.files(board_id).values())) <= DRIVE_BYTES


def test_no_module_is_too_large_to_compile_on_the_board(board_id):
    modules = {
        path: code for path, code in contents.files(board_id).items() if path.endswith(".py")
    }
    assert [path for path, code in modules.items() if len(code) >= MODULE_BYTES] == []


def test_every_installed_module_finds_all_that_it_imports(board_id, plug_in):
    drive = plug_in(board_id)
    output("install")
    with Device(board_id, drive=drive, render=False) as device:
        for path in contents.files(board_id):
            if path.startswith("lib/") and path.endswith(".py"):
                name = path[len("lib/") : -len(".py")].removesuffix("/__init__").replace("/", ".")
                assert device.load(name).__file__ == "/" + path


def test_the_installed_files_boot_and_resume_a_game_as_the_sources_do(board_id, plug_in):
    def pictures(drive):
        with Device(board_id, nvm=SAVE.read_bytes(), drive=drive, render=False) as device:
            for keys in ("", "a", "b"):  # the title, the saved game, the pause menu
                device.keys(keys)
                assert device.settle() and device.running and not device.crashed
                yield device.picture().tobytes()
            assert device.app.autosave.match.game.score == 4528

    drive = plug_in(board_id)
    output("install")
    installed = list(pictures(drive))
    assert len(set(installed)) == 3
    assert installed == list(pictures(None))
