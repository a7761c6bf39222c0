"""`--panel` and `--board FILE.py`, and the list of the boards that need neither."""

import json
import zipfile

import pytest

from command import output, refusal
from install.drives import (
    FIXTURES,
    PICO,
    refused_untouched,
    screens,
)
from pocketlines_sim.build import contents, target
from pocketlines_sim.device import Device

UNLISTED = "acme.pad-2"
KEYS = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "START", "SELECT")  # on GP0 to GP7
BOARD_FILE = """
from board import *
from pocketlines_boards.handheld import *
from .my_keys import keys

PANEL: str = "160x128"

def build():
    return Handheld(DISPLAY, keys(), {A: "A", B: "B", START: "Start", SELECT: "Select"})
"""
DRIVER = """
import board
from pocketlines_boards import buttons

def keys():
    return buttons.grounding({1 << bit: getattr(board, f"GP{bit}") for bit in range(8)})
"""


@pytest.fixture
def unlisted(plug_in):
    return plug_in(UNLISTED)


@pytest.fixture
def board_file(tmp_path):
    """As an editor on Windows may save it."""
    (tmp_path / "my_keys.py").write_text(DRIVER, "utf-16")
    file = tmp_path / "My Pad.py"
    file.write_text(BOARD_FILE, "utf-8-sig", newline="\r\n")
    return file


def test_the_list():
    boards = json.loads(output("boards", "--json"))
    assert {board["id"]: board["panel"] for board in boards} == contents.BOARDS
    assert {"id": "pygamer", "name": "Adafruit PyGamer", "panel": "160x128"} in boards
    rows = [row.split() for row in output("boards").splitlines()[1:]]
    assert {row[0]: row[1] for row in rows} == contents.BOARDS


@pytest.mark.parametrize("words", [[], ["--board", "pygamer"], ["--board", UNLISTED]])
def test_an_unlisted_board_is_told_both_ways(words, unlisted):
    error = refused_untouched(unlisted, *words)
    assert UNLISTED in error and "--panel WxH" in error and "--board FILE.py" in error


@pytest.mark.parametrize("panel", ["160x128", " 128 X 64, Mono"])
def test_the_generic_board_plays(panel, unlisted):
    pins = "".join(f'POCKETLINES_{key} = "GP{number}"\n' for number, key in enumerate(KEYS))
    unlisted.put("settings.toml", pins.encode())
    assert "the generic board" in output("install", "--panel", panel)
    assert screens(UNLISTED, unlisted, panel=panel) == screens(UNLISTED, None, panel=panel)


def test_a_bundle_for_the_generic_board_runs_on_any(unlisted, tmp_path):
    output("bundle", "--panel", "160x128", tmp_path / "games.zip")
    with zipfile.ZipFile(tmp_path / "games.zip") as bundle:
        bundle.extractall(unlisted)
    with Device(UNLISTED, panel="160x128", drive=unlisted, render=False) as device:
        assert "settings.toml" in device.console


@pytest.mark.parametrize("source", [[], ["--source"]], ids=["compiled", "source"])
def test_an_owners_board_file_plays_with_a_driver_of_their_own(source, board_file, unlisted):
    output("install", "--board", board_file, *source)
    screens(UNLISTED, unlisted, panel="160x128")
    output("uninstall")
    assert not list(unlisted.rglob("pocketlines*"))


@pytest.mark.parametrize("board_id", ["pewpew_m4", "pygamer", PICO])
def test_a_board_file_of_1_0_0_plays(board_id, plug_in):
    drive = plug_in(board_id)
    output("install", "--board", FIXTURES / "boards-1.0.0" / f"{board_id}.py")
    assert screens(board_id, drive)[:2] == screens(board_id, None)[:2]


def test_a_plain_install_keeps_an_owners_file_on_a_listed_board_until_the_board_is_named(plug_in):
    drive = plug_in("pygamer")
    output("install")
    listed = drive.holdings()
    output("install", "--board", FIXTURES / "boards-1.0.0" / "pygamer.py")
    assert "for your board file" in output("install")
    assert drive.holdings() != listed
    output("install", "--board", "pygamer")
    assert drive.holdings() == listed


@pytest.mark.parametrize("by_file", [False, True], ids=["--panel", "--board"])
def test_a_plain_install_upgrades_what_an_unlisted_board_has(by_file, board_file, unlisted):
    output("install", *(["--board", board_file] if by_file else ["--panel", "160x128"]))
    installed = unlisted.holdings()
    output("install", "--source")
    output("install")
    assert unlisted.holdings() == installed
    unlisted.put(target.RECORD, installed[target.RECORD][:20])
    assert "--panel WxH" in refused_untouched(unlisted)


@pytest.mark.parametrize(
    ("panel", "cause"),
    [
        ("72x40,mono", "too small"),
        ("96x96", "too small"),
        ("0x0", "too small"),
        ("1280x720", "too large"),
        ("320", "not a panel's size"),
        ("320x240,colour", "not a panel's size"),
    ],
)
def test_a_size_that_cannot_work(panel, cause, unlisted, tmp_path):
    assert cause in refused_untouched(unlisted, "--panel", panel)
    assert cause in refusal("bundle", "--panel", panel, tmp_path / "games.zip")
    assert not (tmp_path / "games.zip").exists()


def test_a_bundle_needs_a_board_or_a_panel_and_they_must_agree(tmp_path):
    out = tmp_path / "games.zip"
    assert "add --board" in refusal("bundle", out)
    assert "has no 320x240 panel" in refusal("bundle", "--board=pygamer", "--panel=320x240", out)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "can't read"),
        (b"# na\xefve", "UTF-8"),
        (b"def build(:", "not Python"),
        (b"def build(): pass\nreturn", "not Python"),
        (b"from .... import far\ndef build(): pass", "not Python"),
        (b"#" * 100_001, "over 100,000 bytes"),
        (b'PANEL = "160x128"', "no build()"),
        (b"def build(): pass", "no PANEL"),
        (b"PANEL = 160, 128\ndef build(): pass", "not a plain str"),
        (b'PANEL = "16x16"\ndef build(): pass', "too small"),
        (b'PANEL = "160x128"\ndef build(pad, /): pass', "can't compile"),
        (b'PANEL = "160x128"\nfrom pocketlines_boards.lost import x\nbuild = x', "no driver lost"),
        (b'PANEL = "160x128"\nbuild = 1' + b" + 1" * 900, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_board_file_that_will_not_do(content, cause, unlisted, tmp_path):
    if content is not None:
        (tmp_path / "pad.py").write_bytes(content)
    assert cause in refused_untouched(unlisted, "--board", tmp_path / "pad.py")


def test_a_board_file_in_a_folder_that_the_install_rewrites(unlisted):
    path = "lib/pocketlines_boards/own.py"
    unlisted.put(path, BOARD_FILE.encode())
    assert "move it" in refused_untouched(unlisted, "--board", unlisted / path)
