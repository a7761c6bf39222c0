"""The window itself: the panel, enlarged, with the legend, and a notice if there is one."""

import contextlib
import math
from collections.abc import Iterator, Set

import pygame
from PIL import Image

from pocketlines_sim.emulator.models import Model
from pocketlines_sim.player.window import bindings, desktop, legend
from pocketlines_sim.player.window.arrangement import MARGIN, Arrangement, arrange

SMALLEST = (480, 320)

_BEZEL = 8
_BEZEL_COLOUR = (8, 9, 12)
_BEZEL_RIM = (52, 56, 70)
_USUAL_PANEL = 720  # the most that either side takes at first, on a large desktop
_USUAL_WIDTH = 640  # the least at first: a narrower legend has too many rows
_DESKTOP_SHARE = 0.88
_GAMMA = 2.2  # a backlight's level is light, and a desktop's colours are not
_ICON_SIDE = 64
_ICON_BALL = (("#9c1414", 32, 30), ("#ee2c2c", 29, 25), ("#ffb4aa", 22, 8))  # shade, body, gleam
_NOTICE_POINTS = 21
_NOTICE_PADDING = 8


@contextlib.contextmanager
def opened(model: Model, scale: int | None) -> Iterator["Window"]:
    with desktop.joined():
        try:
            window = Window(model, scale)
        except pygame.error as error:
            raise desktop.refusal(error) from error
        with contextlib.closing(window):
            yield window


def _icon() -> pygame.Surface:
    icon = pygame.Surface((_ICON_SIDE, _ICON_SIDE), pygame.SRCALPHA)
    for colour, centre, radius in _ICON_BALL:
        pygame.draw.circle(icon, colour, (centre, centre), radius)
    return icon


class Window:
    def __init__(self, model: Model, scale: int | None) -> None:
        pygame.font.init()
        self._panel = pygame.Surface(model.size)
        self._legend = legend.Legend(bindings.legend(model))
        self._font = pygame.font.Font(None, _NOTICE_POINTS)
        size = self._size_for(scale) if scale else self._usual_size()
        title = f"Pocket Lines - {model.title}"
        self._window = pygame.Window(title, size, resizable=True, hidden=True)
        self._window.minimum_size = (min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1]))
        self._window.set_icon(_icon())
        self._window.get_surface()  # for which SDL may make the window anew, with a flicker
        self._window.show()
        pygame.key.stop_text_input()  # or an input method would take the letters, and pop up
        self._full_screen = False
        # Until the window is resized, the enlargement is the one that was asked for.
        self._arranged = (size, arrange(size, model.size, self._legend, scale))

    @property
    def arrangement(self) -> Arrangement:
        size = self._window.size
        if size != self._arranged[0]:
            self._arranged = (size, arrange(size, self._panel.size, self._legend))
        return self._arranged[1]

    def close(self) -> None:
        self._window.destroy()

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def pixel_at(self, point: tuple[int, int]) -> tuple[int, int] | None:
        """The panel's pixel under a point of the window."""
        area = self.arrangement.panel
        if not area.collidepoint(point):
            return None
        return (
            (point[0] - area.left) * self._panel.width // area.width,
            (point[1] - area.top) * self._panel.height // area.height,
        )

    def set_panel(self, picture: Image.Image, brightness: float) -> None:
        self._panel.blit(pygame.image.frombytes(picture.tobytes(), picture.size, "RGB"))
        level = round(0xFF * brightness ** (1 / _GAMMA))
        self._panel.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)

    def draw(self, held: Set[str], notice: str) -> None:
        surface = self._window.get_surface()
        places = self.arrangement
        bezel = places.panel.inflate(2 * _BEZEL, 2 * _BEZEL)
        surface.fill(legend.BACKGROUND)
        self._draw_plate(surface, bezel)
        surface.blit(self._enlarged(places.panel.size), places.panel)
        self._legend.draw(surface, places.legend_area.topleft, places.legend, held)
        if notice:
            self._draw_notice(surface, notice)
        self._window.flip()

    def _enlarged(self, size: tuple[int, int]) -> pygame.Surface:
        """Between whole enlargements, the next one up is shrunk: only pixels' edges blend."""
        crisp = pygame.transform.scale_by(self._panel, math.ceil(size[0] / self._panel.width))
        return crisp if crisp.size == size else pygame.transform.smoothscale(crisp, size)

    def _draw_notice(self, surface: pygame.Surface, notice: str) -> None:
        width = max(surface.width, SMALLEST[0]) - 2 * MARGIN  # a desktop may overrule the least
        text = self._font.render(notice, True, legend.TEXT, None, width)
        text = text.subsurface(text.get_bounding_rect())
        area = text.get_rect(midbottom=(surface.width // 2, surface.height - _NOTICE_PADDING - 2))
        self._draw_plate(surface, area.inflate(3 * _NOTICE_PADDING, 2 * _NOTICE_PADDING))
        surface.blit(text, area)

    def _draw_plate(self, surface: pygame.Surface, area: pygame.Rect) -> None:
        pygame.draw.rect(surface, _BEZEL_COLOUR, area, border_radius=_BEZEL)
        pygame.draw.rect(surface, _BEZEL_RIM, area, width=1, border_radius=_BEZEL)

    def _size_for(self, scale: int) -> tuple[int, int]:
        width = max(self._panel.width * scale + 2 * MARGIN, _USUAL_WIDTH)
        legend_height = self._legend.rows(width - 2 * MARGIN).size[1]
        return width, self._panel.height * scale + legend_height + 3 * MARGIN

    def _usual_size(self) -> tuple[int, int]:
        width, height = self._size_for(max(_USUAL_PANEL // max(self._panel.size), 1))
        room = pygame.Vector2(pygame.display.get_desktop_sizes()[0]) * _DESKTOP_SHARE
        return min(width, int(room.x)), min(height, int(room.y))
