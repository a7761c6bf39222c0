"""The window: its shape, its sound, and what it leaves alone on the desktop."""

import itertools
import os
import time

import pytest
from PIL import Image

from command import refusal
from pocketlines_boards.handheld import NO_BATTERY
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.emulator.sound import Tone
from pocketlines_sim.player import save_file
from pocketlines_sim.player.signals import EndRequest
from pocketlines_sim.player.window import bindings, desktop, display
from pocketlines_sim.player.window.arrangement import arrange
from pocketlines_sim.player.window.legend import Legend
from pocketlines_sim.player.window.speaker import Speaker
from pocketlines_sim.saves import match_in
from simulator.desk import dummy_desktop, playing, post, pygame  # noqa: F401

PANELS = [(128, 64), (160, 80), (128, 128), (160, 128), (240, 240), (240, 320), (800, 480)]
WINDOWS = [display.SMALLEST, (900, 400), (480, 900), (700, 700), (1366, 700), (3840, 2160)]


@pytest.fixture
def legend():
    pygame.font.init()
    return Legend(bindings.legend(MODELS["pygamer"]))


@pytest.fixture
def later(monkeypatch):
    """Moves the desktop's clock on."""
    now = time.monotonic
    return lambda seconds: monkeypatch.setattr(time, "monotonic", lambda: now() + seconds)


@pytest.mark.parametrize("window", WINDOWS)
def test_any_panel_and_the_legend_share_any_window(window, legend):
    whole = pygame.Rect((0, 0), window)
    for width, height in PANELS:
        places = arrange(window, (width, height), legend)
        assert whole.contains(places.panel) and whole.contains(places.legend_area)
        assert not places.panel.colliderect(places.legend_area)
        assert places.panel.height == pytest.approx(places.panel.width * height / width, abs=1)
        assert max(places.panel.width / window[0], places.panel.height / window[1]) > 0.6


@pytest.mark.parametrize(
    ("panel", "shown"),
    [((160, 128), (480, 384)), ((128, 64), (640, 320)), ((240, 240), (388, 388))],
)
def test_a_low_window_has_the_legend_beside_the_panel(panel, shown, legend):
    places = arrange((900, 400), panel, legend)
    assert places.panel.size == shown
    assert places.legend_area.left > places.panel.right


@pytest.mark.parametrize("scale", [1, 3])
def test_the_window_opens_at_the_scale_asked_for(scale):
    with display.opened(MODELS["raspberry_pi_pico"], scale) as window:
        assert window.arrangement.panel.size == (128 * scale, 64 * scale)


def test_the_panel_stays_crisp_and_follows_the_brightness_setting():
    with playing() as desk:
        desk.window._window.size = (701, 599)
        desk.run()
        crisp = desk.device.picture().resize((480, 384), Image.Resampling.NEAREST)
        assert desk.shown() == crisp
        desk.device.app.handheld.display.brightness = 0.1
        desk.run()
        assert 0 < max(desk.shown().tobytes()) < max(crisp.tobytes()) // 2


def test_no_size_stops_the_game():
    with playing() as desk:
        desk.window._window.minimum_size = (1, 1)  # as a tiling window manager ignores it
        desk.type(pygame.K_F3)
        for size in itertools.product((1, 13, 47, 49, 500), repeat=2):
            desk.window._window.size = size
            post(pygame.WINDOWSIZECHANGED)
            post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
            desk.loop.frame()
            assert desk.window._window.get_surface().size == size
        desk.click(0)
        assert desk.history.index == 1


def test_nothing_is_drawn_while_idle(monkeypatch):
    with playing() as desk:
        draws = []
        monkeypatch.setattr(desk.window, "draw", lambda held, line: draws.append(line))
        for _ in range(100):
            desk.loop.frame()
        assert not draws
        desk.type(pygame.K_F3)
        assert len(draws) == 1 and "Flash erases: " in draws[0]


def test_the_desktop_has_no_battery_until_a_test_fits_one():
    def paused(volts):
        with playing() as desk:
            if volts:
                desk.device.battery_volts = volts
            desk.type(pygame.K_ESCAPE)
            return desk.device.app.handheld.battery.percent(), desk.shown()

    (percent, picture), (set_percent, set_picture) = paused(None), paused(3.9)
    assert percent == NO_BATTERY and set_percent > 0 and picture != set_picture


def test_screenshots_are_numbered():
    with playing() as desk:
        desk.type(pygame.K_F2, pygame.K_F2)
        for name in ("pocketlines-1.png", "pocketlines-2.png"):
            with Image.open(name) as image:
                assert image.tobytes() == desk.device.picture().tobytes()


def test_an_idle_window_leaves_the_desktop_alone(later, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    stops = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(1))
    with playing() as desk:
        assert pygame.display.get_allow_screensaver()
        assert os.environ["SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR"] == "0"
        assert not pygame.mixer.get_init()
        assert stops
        post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
        post(pygame.CONTROLLERBUTTONUP, button=pygame.CONTROLLER_BUTTON_DPAD_UP)
        desk.run()
        assert not pygame.display.get_allow_screensaver()
        later(31)
        desk.run()
        assert pygame.display.get_allow_screensaver()


def test_the_audio_device_is_held_only_around_a_sound(later, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    with desktop.joined():
        speaker = Speaker()
        for seconds in (11, 22):
            speaker.follow([Tone(0, 440, 0.5, 1)])
            assert pygame.mixer.Channel(0).get_busy()
            speaker.follow([Tone(30, 0, 0, 1)])
            assert pygame.mixer.get_init()
            later(seconds)
            speaker.follow([])
            assert not pygame.mixer.get_init()


@pytest.mark.parametrize("driver", ["dummy", "none"])
def test_a_cue_is_played_if_there_is_an_audio_device(driver, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    with playing("lines") as desk:
        desk.mouse(
            pygame.MOUSEBUTTONDOWN,
            next(cell for cell in range(81) if desk.history.game.position[cell]),
        )
        desk.loop.frame()
        assert bool(desk.loop._speaker._pieces) == (driver == "dummy")
        assert desk.screen.holding


@pytest.mark.parametrize("way", ["the close button", "Ctrl+Q"])
def test_closing_the_window_saves_even_the_last_keys(way, tmp_path):
    path = tmp_path / "game.sav"
    with playing(file=save_file.SaveFile(path)) as desk:
        for key in (pygame.K_LEFT, pygame.K_SPACE):
            post(pygame.KEYDOWN, key=key)
            post(pygame.KEYUP, key=key)
        if way == "Ctrl+Q":
            post(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_LCTRL)
        else:
            post(pygame.QUIT)
        desk.loop.run(EndRequest())
    assert match_in(save_file.read(path), "coolline").history.index == 1


def test_with_no_desktop_the_save_is_not_touched(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    assert "add --headless" in refusal("play", "--save", "game.sav")
    assert not list(tmp_path.iterdir())
