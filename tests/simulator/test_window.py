"""The real window and firmware, on SDL's dummy drivers, given events as SDL would give them."""

import contextlib
from types import SimpleNamespace

import pytest
from PIL import Image

from command import refusal
from pocketlines_sim.build.contents import BOARDS
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.player import save_file
from pocketlines_sim.player.saved_games import new_match, saved_match
from pocketlines_sim.player.session import Session
from pocketlines_sim.player.window import bindings, display
from pocketlines_sim.player.window.loop import Loop

pygame = display.pygame  # as the window imports it, with no banner
SCALE = 2


@pytest.fixture(autouse=True)
def dummy_desktop(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)


@contextlib.contextmanager
def playing(game="coolline", board_id="pygamer", file=None):
    with (
        display.opened(MODELS[board_id], SCALE) as window,
        Session(board_id, match=new_match(game, 3), file=file) as session,
    ):
        desk = SimpleNamespace(window=window, loop=Loop(session, window), device=session.device)
        run(desk)
        yield desk


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


def type_keys(*keys):
    for key in keys:
        post(pygame.KEYDOWN, key=key)
        post(pygame.KEYUP, key=key)


def click(desk, x, y, button=1):
    area = desk.window._panel_area()
    scale = area.width // desk.device.model.size[0]
    post(pygame.MOUSEBUTTONDOWN, button=button, pos=(area.left + x * scale, area.top + y * scale))


def click_cell(desk, cell):
    view = desk.device.app.screen.view
    row, column = divmod(cell, view.game.SIDE)
    click(desk, view.left + column * view.pitch, view.top + (row + 1) * view.pitch - 1)


def run(desk, frames=12):
    for _ in range(frames):
        desk.loop.frame()


def shown(desk):
    panel = desk.window._window.get_surface().subsurface(desk.window._panel_area())
    return Image.frombytes("RGB", panel.size, pygame.image.tobytes(panel, "RGB"))


@pytest.mark.parametrize("board_id", BOARDS)
def test_every_key_is_bound_and_a_printed_letter_presses_its_button(board_id):
    model = MODELS[board_id]
    keyboard = bindings.keyboard(model)
    assert set(keyboard.values()) == set(model.keys)
    assert keyboard[model.label("a").lower()] == "a"
    assert keyboard[model.label("b").lower()] == "b"


def test_the_panel_stays_crisp_at_any_size_and_follows_the_backlight():
    with playing() as desk:
        desk.window._window.size = (701, 599)
        run(desk, 1)
        crisp = desk.device.picture().resize((480, 384), Image.Resampling.NEAREST)
        assert shown(desk) == crisp
        desk.device.wait(61_000)
        run(desk, 1)
        assert 0 < max(shown(desk).tobytes()) < max(crisp.tobytes()) // 2


def test_nothing_is_drawn_while_idle(monkeypatch):
    with playing() as desk:
        desk.device.settle()
        run(desk, 1)
        draws = []
        monkeypatch.setattr(desk.window, "draw", lambda held, line: draws.append(line))
        run(desk, 100)
        assert not draws
        type_keys(bindings.STATUS)
        run(desk, 100)
        assert len(draws) == 1 and "Flash erases: 0" in draws[0]


def test_keys_that_come_within_one_frame_all_count():
    with playing("lines") as desk:
        type_keys(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_UP, pygame.K_F7)
        run(desk)
        assert desk.device.app.screen.view.cursor == 40 + 2 - 9


def test_a_controller_plays_and_a_wavering_stick_moves_once():
    with playing("lines", "raspberry_pi_pico") as desk:
        for value in (20000, 16000, 20000, 0):
            post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value)
        post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START)
        post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
        run(desk)
        assert desk.device.app.screen.view.cursor == 40 + 1 + 9
        post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        run(desk)
        assert not desk.device.machine.held


@pytest.mark.parametrize("board_id", ["pygamer", "pimoroni_picosystem", "raspberry_pi_pico"])
def test_quick_clicks_move_the_discs_clicked(board_id):
    with playing("coolline", board_id) as desk:
        cells = [0, 24, 8, 20]
        for cell in cells:
            click_cell(desk, cell)
        run(desk, 30)
        assert desk.device.app.autosave.match.history.made() == cells


def test_a_right_click_pauses_and_a_click_chooses_from_the_menu():
    with playing() as desk:
        click_cell(desk, 0)
        run(desk)
        desk.device.settle()
        click(desk, 0, 0, button=3)
        run(desk)
        menu = desk.device.app.screen.menu
        row = [text for text, _ in menu.items].index("Undo") - menu.first
        click(desk, menu.left, menu.top + row * menu.pitch)
        run(desk)
        assert desk.device.app.autosave.match.history.index == 0


def test_after_undo_a_click_beside_the_board_repeats_and_one_on_it_resumes():
    with playing() as desk:
        for cell in (0, 24, 8):
            click_cell(desk, cell)
        run(desk, 30)
        desk.device.settle()
        desk.device.keys("b wait:200 a wait:200")
        click(desk, 150, 5)
        run(desk)
        click(desk, 5, 5)
        run(desk)
        assert type(desk.device.app.screen).__name__ == "Play"
        assert desk.device.app.autosave.match.history.index == 1


def test_back_in_a_footer_can_be_clicked():
    with playing() as desk:
        desk.device.settle()
        desk.device.app.open("help", 0)
        desk.device.settle()
        click(desk, 10, 122)
        run(desk)
        assert type(desk.device.app.screen).__name__ == "Play"


def test_a_click_on_a_dark_screen_only_wakes_it():
    with playing() as desk:
        desk.device.wait(301_000)
        assert not desk.device.brightness
        click_cell(desk, 0)
        run(desk)
        assert desk.device.brightness
        assert desk.device.app.autosave.match.history.index == 0


def test_screenshots_are_numbered():
    with playing() as desk:
        type_keys(bindings.SCREENSHOT, bindings.SCREENSHOT)
        run(desk, 1)
        for name in ("pocketlines-1.png", "pocketlines-2.png"):
            with Image.open(name) as image:
                assert image.tobytes() == desk.device.picture().tobytes()


@pytest.mark.parametrize("driver", ["dummy", "none"])
def test_a_cue_is_played_if_there_is_an_audio_device(driver, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    with playing() as desk:
        click_cell(desk, 0)
        run(desk, 200)
        assert bool(desk.loop._speaker._pieces) == (driver == "dummy")
        assert desk.device.app.autosave.match.history.index == 1


def test_closing_the_window_saves_even_the_last_keys(tmp_path):
    path = tmp_path / "game.sav"
    with playing(file=save_file.SaveFile(path)) as desk:
        type_keys(pygame.K_LEFT, pygame.K_SPACE)
        post(pygame.QUIT)
        desk.loop.run()
    assert saved_match(save_file.read(path), "coolline").history.index == 1


def test_with_no_desktop_the_save_is_not_touched(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    assert "add --headless" in refusal("play", "--save", "game.sav")
    assert not list(tmp_path.iterdir())
