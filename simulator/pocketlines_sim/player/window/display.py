"""The window itself: the panel, enlarged by a whole number so that it is crisp, over the legend."""

import contextlib
import os
from collections.abc import Iterator, Set

import pygame
from PIL import Image

from pocketlines_sim.emulator.models import Model
from pocketlines_sim.errors import UserError
from pocketlines_sim.player.window import legend
from pocketlines_sim.player.window.hush import hushed

_MARGIN = 24
_BEZEL = 10
_BEZEL_COLOUR = (8, 9, 12)
_BEZEL_RIM = (52, 56, 70)
_USUAL_PANEL = (720, 720)  # the most that the panel takes at first, on a large desktop
_DESKTOP_SHARE = 0.88
_GAMMA = 2.2  # a backlight's level is light, and a desktop's colours are not
_ICON_SIDE = 64
_ICON_BALL = (("#9c1414", 32, 30), ("#ee2c2c", 29, 25), ("#ffb4aa", 22, 8))  # shade, body, gleam
_UNSEEN_DRIVERS = ("dummy", "offscreen")  # what SDL falls back on
_SURROUND = pygame.Vector2(2 * _MARGIN, 2 * _MARGIN + legend.SIZE[1])


@contextlib.contextmanager
def opened(model: Model, scale: int | None) -> Iterator["Window"]:
    try:
        try:
            with hushed():
                pygame.display.init()
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.getenv("SDL_VIDEODRIVER"):
                raise pygame.error("there is no desktop")
            window = Window(model, scale)
        except pygame.error as error:
            raise UserError(
                f"can't open a window: {error}; run it on a desktop, or add --headless"
            ) from error
        yield window
    finally:
        pygame.quit()


def _icon() -> pygame.Surface:
    icon = pygame.Surface((_ICON_SIDE, _ICON_SIDE), pygame.SRCALPHA)
    for colour, centre, radius in _ICON_BALL:
        pygame.draw.circle(icon, colour, (centre, centre), radius)
    return icon


class Window:
    def __init__(self, model: Model, scale: int | None) -> None:
        self._size = pygame.Vector2(model.size)
        desktop = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) * _DESKTOP_SHARE - _SURROUND
        scale = scale or min(self._fitting(desktop), self._fitting(pygame.Vector2(_USUAL_PANEL)))
        width, height = self._size * scale + _SURROUND
        self._window = pygame.Window(
            f"Pocket Lines - {model.title}", (max(width, legend.SIZE[0]), height), resizable=True
        )
        self._window.minimum_size = (legend.SIZE[0], int(self._size.y + _SURROUND.y))
        self._window.set_icon(_icon())
        self._full_screen = False
        self._panel = pygame.Surface(model.size)
        pygame.font.init()
        self._legend = legend.Legend(model)

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        """The panel's pixel under a point of the window."""
        area = self._panel_area()
        if not area.collidepoint(point):
            return None
        scale = area.width // self._panel.get_width()
        return (point[0] - area.left) // scale, (point[1] - area.top) // scale

    def set_panel(self, picture: Image.Image, brightness: float) -> None:
        self._panel.blit(pygame.image.frombytes(picture.tobytes(), picture.size, "RGB"))
        level = round(0xFF * brightness ** (1 / _GAMMA))
        self._panel.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)

    def draw(self, held: Set[str], line: str) -> None:
        surface = self._window.get_surface()
        area = self._panel_area()
        bezel = area.inflate(2 * _BEZEL, 2 * _BEZEL)
        surface.fill(legend.BACKGROUND)
        pygame.draw.rect(surface, _BEZEL_COLOUR, bezel, border_radius=_BEZEL)
        pygame.draw.rect(surface, _BEZEL_RIM, bezel, width=1, border_radius=_BEZEL)
        surface.blit(pygame.transform.scale(self._panel, area.size), area)
        strip = pygame.Rect((0, 0), legend.SIZE)
        strip.midtop = (area.centerx, area.bottom + _MARGIN)
        self._legend.draw(surface, strip, held, line)
        self._window.flip()

    def _panel_area(self) -> pygame.Rect:
        room = self._window.size - _SURROUND
        size = self._size * self._fitting(room)
        return pygame.Rect((room - size) / 2 + (_MARGIN, _MARGIN), size)

    def _fitting(self, room: pygame.Vector2) -> int:
        return max(1, int(min(room.x / self._size.x, room.y / self._size.y)))
