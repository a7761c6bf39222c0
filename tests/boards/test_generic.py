"""A board that isn't listed: its own display, and keys from settings.toml or the console."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from boards.test_buttons import BITS
from firmware.player import Player
from pocketlines_sim.emulator import fitting, panels
from pocketlines_sim.emulator.models import MODELS, generic
from simulator.rig import find, presses, running

PANEL = "160x128"


def test_buttons_come_from_the_pins_that_the_settings_name():
    settings = {"POCKETLINES_A": " gp4 ", "POCKETLINES_HINT": "GP9"}
    with running(None, panel=PANEL, settings=settings, wiring={"hint": "GP9"}) as device:
        device.type("")  # which opens the console, for the other keys
        handheld = find(device)
        device.keys("hint b a")
        device.type("w")
        assert presses(handheld.buttons) == [BITS["hint"], BITS["a"], BITS["up"]]
        assert sorted(handheld.labels.values()) == ["A", "Arrows", "Esc", "Hint"]


def test_buttons_may_read_high():
    settings = {"POCKETLINES_A": "GP4", "POCKETLINES_PRESSED": "high"}
    with running(None, panel=PANEL, settings=settings) as device:
        device.type("")
        device.down("a")  # the emulated button grounds its pin
        buttons = find(device).buttons
        device.up("a")
        assert presses(buttons) == [BITS["a"]]


def wired_high(keys_join, monkeypatch):
    model = replace(generic((128, 64), True), keys_join=keys_join)
    monkeypatch.setattr(fitting, "generic", lambda *_: model)
    settings = {f"POCKETLINES_{key.upper()}": pin for key, pin in model.wiring.items()}
    return Player(panel="128x64", settings=settings | {"POCKETLINES_PRESSED": "high"})


def test_a_key_that_an_rp2350_holds_high_is_explained_on_the_screen(monkeypatch):
    with wired_high("supply", monkeypatch) as player:
        player.tap("select")
        player.wait(6000)
        rows = player.console.strip().split("\n")
        assert rows[0] == "Select is stuck down." and "resistor" in player.console
        assert len(rows) <= 5 and max(map(len, rows)) <= 21
        assert player.picture() == panels.console((128, 64), player.console)


def test_with_resistors_only_a_long_hold_shows_that_and_letting_go_ends_it(monkeypatch):
    with wired_high("supply, with resistors to ground", monkeypatch) as player:
        player.keys("select:4000 start:4000 wait:2000")
        assert player.console == ""
        before = player.picture()
        player.keys("select:5500 wait:200")
        assert "stuck" in player.console and player.picture() == before


def test_a_terminals_cr_lf_is_one_press():
    with running(None, panel=PANEL) as device:
        buttons = find(device).buttons
        device.type("\r\nw\rs\r\n\r\n")
        assert presses(buttons) == [BITS[key] for key in ("a", "up", "a", "down", "a", "a")]


@pytest.mark.parametrize(
    ("panel", "named", "wanted"),
    [("128x64", "", "UP"), ("160x80", "", "UP"), ("128x64", "UP DOWN LEFT A B", "RIGHT")],
)
def test_without_its_keys_the_screen_says_what_to_add_until_a_console_opens(panel, named, wanted):
    settings = {f"POCKETLINES_{name}": f"GP{at}" for at, name in enumerate(named.split())}
    with Player(panel=panel, settings=settings, render=False) as player:
        player.wait(2000)
        rows = player.console.split("\n")
        assert "settings.toml" in rows[-1] and "serial console" in " ".join(rows)
        assert f"POCKETLINES_{wanted}" in player.console
        assert len(rows) <= 5 and max(map(len, rows)) <= 21
        assert player.app is None and player.picture().getbbox()
        for keys in ("", "\r", "\r"):
            player.type(keys)
            player.wait(200)
        assert player.screen == "Play"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"UP": "D99"}, "No pin D99. Fix POCKETLINES_UP in settings.toml."),
        ({"UP": "GP1", "A": "GP1"}, "GP1 is both UP and A."),
        ({"UP": "GP1", "PRESSED": "yes"}, 'Set POCKETLINES_PRESSED to "low" or "high".'),
        ({"ROTATION": 45}, "Set POCKETLINES_ROTATION to 0, 90, 180 or 270."),
    ],
)
def test_a_mistake_gets_one_plain_line(settings, message):
    settings = {f"POCKETLINES_{name}": value for name, value in settings.items()}
    with Player(panel=PANEL, settings=settings) as player:
        assert message in player.console
        assert player.console.count("\n") == 1


def generic_on(device, width, height):
    """What a listed board builds from a drive that was installed with --panel."""
    vars(device.load("pocketlines_boards.startup")).update(
        BOARD_FILE="generic", WIDTH=width, HEIGHT=height
    )
    device.type("")
    return find(device)


@pytest.mark.parametrize(
    ("size", "setting", "rotation"),
    [((160, 128), "", 0), ((128, 160), "", 270), ((160, 128), 180, 180), ((128, 160), 90, 90)],
)
def test_the_display_is_turned_to_suit(size, setting, rotation):
    with running("pybadge", settings={"POCKETLINES_ROTATION": setting}) as device:
        assert generic_on(device, *size).display.rotation == rotation


@pytest.mark.parametrize(
    ("board_id", "dims"),
    [("hack_club_sprig", True), ("ugame22", False), ("seeeduino_wio_terminal", False)],
)
def test_it_dims_only_a_backlight_that_surely_can(board_id, dims):
    with running(board_id) as device:
        assert generic_on(device, *device.model.size).dims == dims


@pytest.mark.parametrize(
    ("board_id", "message"),
    [
        ("pimoroni_picosystem", "This display is 240x240. Run pocketlines install --panel 240x240"),
        ("raspberry_pi_pico", "This board has no display of its own"),
    ],
)
def test_it_says_what_is_wrong_with_the_display(board_id, message):
    with running(board_id) as device:
        error = device.load("pocketlines_boards.handheld").SetupError
        with pytest.raises(error, match=message):
            generic_on(device, 160, 128)


def test_e_paper_is_refused():
    with running("pybadge") as device:
        device.load("board").DISPLAY = SimpleNamespace(time_to_refresh=0, width=160, height=128)
        error = device.load("pocketlines_boards.handheld").SetupError
        with pytest.raises(error, match="E-paper"):
            generic_on(device, 160, 128)


def test_the_console_works_on_a_build_without_keypad(monkeypatch):
    model = MODELS["pybadge"]
    monkeypatch.setitem(MODELS, "pybadge", replace(model, modules=model.modules - {"keypad"}))
    with running("pybadge") as device:
        buttons = generic_on(device, 160, 128).buttons
        device.type("h")
        assert presses(buttons) == [BITS["hint"]]
