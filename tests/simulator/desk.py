"""The real window and firmware on SDL's dummy drivers, given events as SDL would give them."""

import contextlib

import pytest
from PIL import Image

from pocketlines.fields import SPEED
from pocketlines_sim.emulator.models import MODELS
from pocketlines_sim.player.pointer import Pointer
from pocketlines_sim.player.saved_games import new_match
from pocketlines_sim.player.session import Session
from pocketlines_sim.player.window import display
from pocketlines_sim.player.window.loop import Loop

pygame = display.pygame  # as the window imports it, with no banner
SCALE = 2


@pytest.fixture(autouse=True)
def dummy_desktop(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")  # which the tests of sound change
    monkeypatch.chdir(tmp_path)


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


class Desk:
    def __init__(self, window, session):
        self.window = window
        self.device = session.device
        self.pointer = Pointer(self.device)
        self.loop = Loop(session, window)

    @property
    def screen(self):
        return self.device.app.screen

    @property
    def history(self):
        return self.device.app.autosave.match.history

    def run(self):
        """Run until every event has had its effect."""
        self.loop.frame()
        while self.loop._controls.pending:
            self.loop.frame()
        settings = self.device.app.settings
        speed, settings[SPEED] = settings[SPEED], 0  # only an animation's last picture is looked at
        self.device.machine.render = False
        self.device.settle()
        settings[SPEED] = speed
        self.device.picture()
        self.device.machine.render = True
        self.loop.frame()

    def type(self, *keys, mod=0, scancode=0):
        for key in keys:
            post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)
            post(pygame.KEYUP, key=key, mod=mod, scancode=scancode)
        self.run()

    def point_of(self, target):
        """A point of the window that is on a target."""
        width, height = self.device.model.size
        pixels = ((x, y) for y in range(0, height, 2) for x in range(0, width, 2))
        x, y = next(pixel for pixel in pixels if self.pointer.target_at(pixel) == target)
        area = self.window.arrangement.panel
        return area.left + (x + 0.5) * area.w // width, area.top + (y + 0.5) * area.h // height

    def mouse(self, kind, target, button=1):
        post(kind, button=button, pos=tuple(map(int, self.point_of(target))))

    def drag(self, source, target):
        self.mouse(pygame.MOUSEBUTTONDOWN, source)
        self.mouse(pygame.MOUSEMOTION, target)
        self.mouse(pygame.MOUSEBUTTONUP, target)
        self.run()

    def click(self, *targets):
        for target in targets:
            self.mouse(pygame.MOUSEBUTTONDOWN, target)
            self.mouse(pygame.MOUSEBUTTONUP, target)
        self.run()

    def hover(self, target):
        self.mouse(pygame.MOUSEMOTION, target)
        self.run()

    def shown(self):
        panel = self.window._window.get_surface().subsurface(self.window.arrangement.panel)
        return Image.frombytes("RGB", panel.size, pygame.image.tobytes(panel, "RGB"))


@contextlib.contextmanager
def playing(game="coolline", board_id="pygamer", file=None, match=None):
    with (
        display.opened(MODELS[board_id], SCALE) as window,
        Session(board_id, match=match or new_match(game, 3), file=file, render=False) as session,
    ):
        desk = Desk(window, session)
        desk.run()
        yield desk
