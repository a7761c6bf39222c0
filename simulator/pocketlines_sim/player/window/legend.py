"""The strip under the panel: the keys of the board in hand, and a line of text."""

from collections.abc import Set
from functools import lru_cache

import pygame

from pocketlines_sim.emulator.models import DIRECTIONS, Model
from pocketlines_sim.player.window import bindings

SIZE = (600, 104)
BACKGROUND = (27, 29, 36)
HELP = "Click: choose     Right click: back     F2: screenshot     F3: status     F11: full screen"

_TEXT = (226, 229, 238)
_FAINT_TEXT = (142, 148, 166)
_CAP = (58, 62, 76)
_CAP_EDGE = (12, 13, 17)
_CAP_HELD = (255, 196, 64)
_FINENESS = 3  # it is drawn this much larger and then shrunk, which smooths the curves
_CAP_HEIGHT = 26
_CAP_GAP = 4
_CAP_RADIUS = 6
_CAP_DEPTH = 2
_CAP_PADDING = 8
_CAPS_A_KEY = 2
_GROUP_GAP = 22
_CAPS_TOP = 8
_LABELS_MIDDLE = 49
_LINE_MIDDLE = 82
_CAP_POINTS = 18
_LABEL_POINTS = 20
_CAP_NAMES = {"return": "Enter", "escape": "Esc"}
_ARROW_DEGREES = {"left": 180, "up": 270, "down": 90, "right": 0}
_ARROW = ((5, 0), (-3, -5), (-3, 5))  # pointing right


class Legend:
    def __init__(self, model: Model) -> None:
        self._cap_font = pygame.font.Font(None, _CAP_POINTS * _FINENESS)
        self._label_font = pygame.font.Font(None, _LABEL_POINTS * _FINENESS)
        self._groups = {"Move": [(arrow, arrow) for arrow in _ARROW_DEGREES]}
        keyboard = bindings.keyboard(model)
        for key in model.keys[len(DIRECTIONS) :]:
            names = [name for name in keyboard if keyboard[name] == key][:_CAPS_A_KEY]
            caps = [(_CAP_NAMES.get(name, name.title()), key) for name in names]
            self._groups[model.label(key)] = caps
        self._keys = lru_cache(self._draw_keys)

    def draw(self, window: pygame.Surface, area: pygame.Rect, held: Set[str], line: str) -> None:
        window.blit(self._keys(frozenset(held)), area)
        text = self._cap_font.render(line, True, _FAINT_TEXT)
        shrink = min(1 / _FINENESS, window.get_width() / max(text.get_width(), 1))
        text = pygame.transform.smoothscale_by(text, shrink)
        window.blit(text, text.get_rect(center=(area.centerx, area.top + _LINE_MIDDLE)))

    def _draw_keys(self, held: frozenset[str]) -> pygame.Surface:
        sheet = pygame.Surface(pygame.Vector2(SIZE) * _FINENESS, pygame.SRCALPHA)
        sheet.fill((*BACKGROUND, 0))
        widths = [
            sum(self._cap_width(name) + _CAP_GAP for name, _ in caps) - _CAP_GAP
            for caps in self._groups.values()
        ]
        left = (SIZE[0] - sum(widths) - _GROUP_GAP * (len(widths) - 1)) // 2
        for (label, caps), width in zip(self._groups.items(), widths, strict=True):
            middle = pygame.Vector2(left + width / 2, _LABELS_MIDDLE) * _FINENESS
            text = self._label_font.render(label, True, _TEXT)
            sheet.blit(text, text.get_rect(center=middle))
            for name, key in caps:
                self._draw_cap(sheet, left, name, key in held)
                left += self._cap_width(name) + _CAP_GAP
            left += _GROUP_GAP - _CAP_GAP
        return pygame.transform.smoothscale(sheet, SIZE)

    def _cap_width(self, name: str) -> int:
        text_width = 0 if name in _ARROW_DEGREES else self._cap_font.size(name)[0] // _FINENESS
        return max(_CAP_HEIGHT, text_width + 2 * _CAP_PADDING)

    def _draw_cap(self, sheet: pygame.Surface, left: int, name: str, held: bool) -> None:
        cap = pygame.Rect(
            [length * _FINENESS for length in (left, _CAPS_TOP, self._cap_width(name), _CAP_HEIGHT)]
        )
        sunk = cap.move(0, _CAP_DEPTH * _FINENESS)
        face, colour, ink = (sunk, _CAP_HELD, BACKGROUND) if held else (cap, _CAP, _TEXT)
        pygame.draw.rect(sheet, _CAP_EDGE, sunk, border_radius=_CAP_RADIUS * _FINENESS)
        pygame.draw.rect(sheet, colour, face, border_radius=_CAP_RADIUS * _FINENESS)
        if name in _ARROW_DEGREES:
            corners = [pygame.Vector2(corner).rotate(_ARROW_DEGREES[name]) for corner in _ARROW]
            pygame.draw.polygon(sheet, ink, [face.center + at * _FINENESS for at in corners])
        else:
            text = self._cap_font.render(name, True, ink)
            sheet.blit(text, text.get_rect(center=face.center))
