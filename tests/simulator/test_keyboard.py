"""The window's keyboard and game controllers: layouts, modifiers and shortcuts."""

import collections
import string
import time

import pytest

from firmware.player import choose_named
from pocketlines_sim.emulator.models import DIRECTIONS, MODELS
from pocketlines_sim.player import shortcuts
from pocketlines_sim.player.window import bindings, desktop, keyboard
from pocketlines_sim.player.window.bindings import Command
from simulator.desk import dummy_desktop, playing, post, pygame  # noqa: F401
from simulator.matches import played_out

CTRL = pygame.KMOD_LCTRL
# What each layout types on the keys that a US keyboard has letters on.
QWERTY = "qwertyuiopasdfghjklzxcvbnm"
OTHER_SCRIPTS = {
    "Russian": "йцукенгшщзфывапролдячсмить",
    "Greek": ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "Hebrew": "/'קראטוןםפשדגכעיחלךזסבהנמצ",
}
RUSSIAN_U = ord(OTHER_SCRIPTS["Russian"][QWERTY.index("u")])
LATIN = {"AZERTY": "azertyuiopqsdfghjklwxcvbn,", "Dvorak": "',.pyfgcrlaoeuidhtn;qjkxbm"}


def scancode(letter):
    return getattr(pygame, f"KSCAN_{letter.upper()}")


def stroke(key, mod=0, scancode=0):
    return keyboard.stroke(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode))


@pytest.fixture
def sdl():
    with desktop.joined():
        yield


@pytest.mark.parametrize("layout", OTHER_SCRIPTS)
def test_in_another_script_a_key_is_the_latin_letter_printed_on_it(layout, sdl, monkeypatch):
    monkeypatch.setattr(keyboard, "_IN_LAYOUT", collections.defaultdict(bool))  # no Latin letters
    for printed, typed in zip(QWERTY, OTHER_SCRIPTS[layout], strict=True):
        assert stroke(ord(typed), 0, scancode(printed)) == printed
        assert stroke(ord(typed), CTRL, scancode(printed)) == f"ctrl+{printed}"


@pytest.mark.parametrize("layout", LATIN)
def test_in_a_latin_layout_a_key_is_what_it_types(layout, sdl):
    for place, typed in zip(QWERTY, LATIN[layout], strict=True):
        assert stroke(ord(typed), 0, scancode(place)) == typed
        assert stroke(ord(typed), CTRL, scancode(place)) == f"ctrl+{typed}"


def test_locks_and_capitals_make_no_difference(sdl):
    for mod in (pygame.KMOD_CAPS, pygame.KMOD_NUM, pygame.KMOD_LSHIFT):
        assert stroke(pygame.K_u, mod) == "u"
    assert stroke(pygame.K_z, CTRL | pygame.KMOD_CAPS | pygame.KMOD_NUM) == "ctrl+z"
    for mod in (0, pygame.KMOD_NUM):
        keypad = (pygame.K_KP_8, pygame.K_KP_2, pygame.K_KP_4, pygame.K_KP_6, pygame.K_KP_ENTER)
        assert [stroke(key, mod) for key in keypad] == ["up", "down", "left", "right", "return"]


@pytest.mark.parametrize("board_id", MODELS)
def test_no_stroke_with_a_modifier_presses_a_button(board_id, sdl):
    deeds = bindings.keyboard(MODELS[board_id])
    named = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_LEFT)
    keys = (*named, *map(ord, string.ascii_lowercase))
    for mod in (CTRL, pygame.KMOD_LALT, pygame.KMOD_RALT, pygame.KMOD_MODE, pygame.KMOD_LGUI):
        assert not any(isinstance(deeds.get(stroke(key, mod)), str) for key in keys)
    assert not any(deeds.get(stroke(key, pygame.KMOD_LSHIFT)) for key in named)
    altgr_on_windows = CTRL | pygame.KMOD_RALT
    assert not any(deeds.get(stroke(key, altgr_on_windows)) for key in keys)
    assert deeds[stroke(pygame.K_RETURN, pygame.KMOD_LALT)] is Command.FULL_SCREEN


@pytest.mark.parametrize("board_id", MODELS)
def test_the_legend_shows_every_key_and_shortcut_and_each_does_what_it_says(board_id):
    model = MODELS[board_id]
    deeds = bindings.keyboard(model)
    entries = bindings.legend(model)
    shown = {entry.label: entry.caps[0][0] for entry in entries}
    wanted = {"Undo": "Ctrl+Z", "Redo": "Ctrl+Y", "New game": "Ctrl+N", "Help": "F1"}
    assert shown.items() >= (wanted | {"Hint": "H", "Quit": "Ctrl+Q"}).items()
    assert deeds["h"] in (shortcuts.HINT, "hint")
    assert deeds["u"] in (shortcuts.UNDO, "select")
    said = {key: entry.label for entry in entries for _, key in entry.caps}
    does = dict.fromkeys(DIRECTIONS, "Move") | {"a": "Choose", "start": "Pause", "select": "Undo"}
    does |= {"b": "Back" if "start" in model.keys else "Back, Pause"}
    does |= {"hint": "Hint", "redo": "Redo"}
    caps = [cap for entry in entries for cap in entry.caps]
    for key in model.keys or ("b",):
        assert said[key] == does[key]
    for key in model.keys:
        if len(model.label(key)) == 1:
            assert deeds[model.label(key).lower()] == key
            assert (model.label(key), key) in caps


def test_alt_enter_is_full_screen_and_plays_no_move(monkeypatch):
    with playing() as desk:
        toggles = []
        monkeypatch.setattr(desk.window, "toggle_full_screen", lambda: toggles.append(1))
        desk.type(pygame.K_LEFT)
        desk.type(pygame.K_RETURN, mod=pygame.KMOD_LALT)
        assert (toggles, desk.history.index) == ([1], 0)
        desk.type(pygame.K_RETURN)
        assert desk.history.index == 1
        desk.type(RUSSIAN_U, scancode=pygame.KSCAN_U)
        assert desk.history.index == 0


def test_a_key_is_let_go_under_any_modifier_or_layout():
    with playing() as desk:
        post(pygame.KEYDOWN, key=pygame.K_u, mod=0, scancode=pygame.KSCAN_U)
        desk.run()
        assert desk.device.machine.held == {"select"}
        post(pygame.KEYUP, key=RUSSIAN_U, mod=pygame.KMOD_LALT, scancode=pygame.KSCAN_U)
        desk.run()
        assert not desk.device.machine.held


def test_keys_that_come_within_one_frame_all_count():
    with playing("lines") as desk:
        desk.type(pygame.K_RIGHT, pygame.K_KP_6, pygame.K_UP, pygame.K_F7)
        assert desk.screen.spot == 40 + 2 - 9


def test_holding_undo_repeats_it(monkeypatch):
    with playing() as desk:
        desk.click(0, 24, 8)
        post(pygame.KEYDOWN, key=pygame.K_z, mod=CTRL)
        desk.run()
        assert desk.history.index == 2
        then = time.monotonic() + 1
        monkeypatch.setattr(time, "monotonic", lambda: then)
        desk.run()
        assert desk.history.index == 1
        post(pygame.KEYUP, key=pygame.K_z, mod=0)
        then += 1
        desk.run()
        assert desk.history.index == 1


def test_a_controller_plays_and_a_wavering_stick_moves_once():
    with playing("lines", "raspberry_pi_pico") as desk:
        for value in (20000, 16000, 20000, 0):
            post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
        post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START)
        post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        desk.run()
        assert desk.screen.spot == 40 + 1 + 9
        post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        desk.run()
        assert not desk.device.machine.held


def test_an_idle_controller_leaves_the_one_in_use_alone():
    across, back = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_BUTTON_BACK
    with playing("lines") as desk:
        post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=back)
        for jitter in (300, -200, 100):
            post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=across, value=30000 + jitter)
            post(pygame.CONTROLLERAXISMOTION, instance_id=1, axis=across, value=jitter)
        post(pygame.CONTROLLERBUTTONUP, instance_id=1, button=back)
        post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
        desk.run()
        assert (desk.screen.spot, desk.device.machine.held) == (41, {"right", "select"})


def test_a_held_shortcut_does_not_answer_a_new_screen(monkeypatch):
    with playing(match=played_out("coolline", 3, 2)) as desk:
        post(pygame.KEYDOWN, key=pygame.K_z, mod=CTRL)
        desk.run()
        desk.pointer.press("start")
        then = time.monotonic() + 1
        monkeypatch.setattr(time, "monotonic", lambda: then)
        desk.run()
        assert (desk.screen.name, desk.history.index) == ("pause", 1)


@pytest.mark.parametrize("board_id", ["pygamer", "pyportal"])
def test_a_page_that_a_shortcut_opened_closes_to_where_the_player_was(board_id):
    with playing(board_id=board_id, match=played_out("lines", 3, 2)) as desk:
        desk.type(pygame.K_n, mod=CTRL)
        desk.click(0)  # Keep playing
        assert (desk.screen.name, desk.history.index) == ("play", 2)
        desk.type(pygame.K_ESCAPE)
        for start in ("pause", "title"):
            desk.type(pygame.K_F1)
            assert desk.screen.name == "help"
            desk.type(pygame.K_ESCAPE)
            assert desk.screen.name == start
            desk.device.app.go("title")
            desk.run()


def test_numbers_can_be_typed():
    with playing(board_id="raspberry_pi_pico") as desk:
        desk.type(pygame.K_7)  # which means nothing here
        desk.device.app.go("game_menu", 1)
        desk.run()
        choose_named(desk.pointer, "Practice")
        desk.type(pygame.K_0, pygame.K_1, pygame.K_2)
        assert desk.screen.value == 12
        desk.type(pygame.K_KP_8)  # one digit too many starts afresh
        assert desk.screen.value == 8
        desk.type(pygame.K_RETURN)
        fresh = desk.shown()
        desk.type(ord("é"), scancode=pygame.KSCAN_2)  # on a French keyboard
        assert desk.screen.value == 2 and desk.shown() != fresh
        desk.type(pygame.K_UP, pygame.K_9, pygame.K_8, pygame.K_7, pygame.K_BACKSPACE, pygame.K_0)
        desk.type(pygame.K_RETURN)
        desk.click(1)  # past the question
        assert (desk.screen.name, desk.history.game.seed) == ("play", 980)
