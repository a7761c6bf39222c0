"""The keys of the board in hand, drawn as key caps: in rows, or in columns."""

import math
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import lru_cache

import pygame

from pocketlines_sim.player.window.bindings import Entry

BACKGROUND = (27, 29, 36)
TEXT = (226, 229, 238)

_FAINT_TEXT = (160, 166, 184)
_CAP = (58, 62, 76)
_CAP_EDGE = (12, 13, 17)
_CAP_HELD = (255, 196, 64)
_FINENESS = 3  # an entry is drawn this much larger and then shrunk, which smooths the curves
_CAP_HEIGHT = 19
_CAP_DEPTH = 2
_CAP_GAP = 3
_CAP_RADIUS = 5
_CAP_PADDING = 6
_CAP_POINTS = 17
_LABEL_POINTS = 19
_LABEL_GAP = 7
_ENTRY_HEIGHT = _CAP_HEIGHT + _CAP_DEPTH
_ENTRY_GAP = 20
_TIGHT_PITCH = _ENTRY_HEIGHT + 2
_EASY_PITCH = _ENTRY_HEIGHT + 8
_ARROW_DEGREES = {"left": 180, "up": 270, "down": 90, "right": 0}
_ARROW = ((4, 0), (-3, -4), (-3, 4))  # pointing right


@dataclass(frozen=True)
class Block:
    """The legend in one shape: where each entry starts."""

    places: Sequence[tuple[int, int]]
    size: tuple[int, int]
    zoom: float = 1

    def zoomed(self, zoom: float) -> "Block":
        places = [(int(x * zoom), int(y * zoom)) for x, y in self.places]
        return Block(places, (int(self.size[0] * zoom), int(self.size[1] * zoom)), zoom)


class Legend:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self._cap_font = pygame.font.Font(None, _CAP_POINTS * _FINENESS)
        self._label_font = pygame.font.Font(None, _LABEL_POINTS * _FINENESS)
        self._picture = lru_cache(self._draw_entry)

    def rows(self, width: int) -> Block:
        """Centred rows, as few as fit a width, and as even as they can be."""
        rows = self._wrapped(width)
        while width > 0 and len(narrower := self._wrapped(width - _ENTRY_GAP)) == len(rows):
            rows, width = narrower, width - _ENTRY_GAP
        widths = [sum(row) + _ENTRY_GAP * (len(row) - 1) for row in rows]
        places = []
        for number, row in enumerate(rows):
            left = (max(widths) - widths[number]) // 2
            for entry_width in row:
                places.append((left, number * _EASY_PITCH))
                left += entry_width + _ENTRY_GAP
        return Block(places, (max(widths), places[-1][1] + _ENTRY_HEIGHT))

    def columns(self, height: int) -> Block:
        """Columns, as few as fit a height. In each, the labels line up."""
        count = math.ceil(len(self._entries) / max(height // _TIGHT_PITCH, 1))
        length = math.ceil(len(self._entries) / count)
        pitch = min(max(height // length, _TIGHT_PITCH), _EASY_PITCH)
        places = []
        left = 0
        for first in range(0, len(self._entries), length):
            column = self._entries[first : first + length]
            labels_left = left + max(map(self._caps_width, column))
            for row, entry in enumerate(column):
                places.append((labels_left - self._caps_width(entry), row * pitch))
            left = labels_left + max(map(self._label_width, column)) + _ENTRY_GAP
        return Block(places, (left - _ENTRY_GAP, (length - 1) * pitch + _ENTRY_HEIGHT))

    def draw(
        self, window: pygame.Surface, corner: tuple[int, int], block: Block, held: Set[str]
    ) -> None:
        for entry, (x, y) in zip(self._entries, block.places, strict=True):
            lit = frozenset(cap for cap, key in entry.caps if key in held)
            window.blit(self._picture(entry, lit, block.zoom), (corner[0] + x, corner[1] + y))

    def _wrapped(self, width: int) -> list[list[int]]:
        """The widths of the entries in each row."""
        rows: list[list[int]] = []
        for entry in self._entries:
            needed = self._caps_width(entry) + self._label_width(entry)
            if not rows or sum(rows[-1]) + _ENTRY_GAP * len(rows[-1]) + needed > width:
                rows.append([])
            rows[-1].append(needed)
        return rows

    def _cap_width(self, name: str) -> int:
        text_width = 0 if name in _ARROW_DEGREES else self._cap_font.size(name)[0] // _FINENESS
        return max(_ENTRY_HEIGHT, text_width + 2 * _CAP_PADDING)

    def _caps_width(self, entry: Entry) -> int:
        return sum(self._cap_width(name) + _CAP_GAP for name, _ in entry.caps) - _CAP_GAP

    def _label_width(self, entry: Entry) -> int:
        return _LABEL_GAP + math.ceil(self._label_font.size(entry.label)[0] / _FINENESS)

    def _draw_entry(self, entry: Entry, lit: frozenset[str], zoom: float) -> pygame.Surface:
        size = pygame.Vector2(self._caps_width(entry) + self._label_width(entry), _ENTRY_HEIGHT)
        sheet = pygame.Surface(size * _FINENESS)
        sheet.fill(BACKGROUND)
        left = 0
        for name, _ in entry.caps:
            self._draw_cap(sheet, left, name, name in lit)
            left += self._cap_width(name) + _CAP_GAP
        text = self._label_font.render(entry.label, True, _FAINT_TEXT)
        sheet.blit(text, text.get_rect(midright=sheet.get_rect().midright))
        return pygame.transform.smoothscale(sheet, size * zoom)

    def _draw_cap(self, sheet: pygame.Surface, left: int, name: str, held: bool) -> None:
        cap = pygame.Rect(
            [length * _FINENESS for length in (left, 0, self._cap_width(name), _CAP_HEIGHT)]
        )
        sunk = cap.move(0, _CAP_DEPTH * _FINENESS)
        face, colour, ink = (sunk, _CAP_HELD, BACKGROUND) if held else (cap, _CAP, TEXT)
        pygame.draw.rect(sheet, _CAP_EDGE, sunk, border_radius=_CAP_RADIUS * _FINENESS)
        pygame.draw.rect(sheet, colour, face, border_radius=_CAP_RADIUS * _FINENESS)
        if name in _ARROW_DEGREES:
            corners = [pygame.Vector2(corner).rotate(_ARROW_DEGREES[name]) for corner in _ARROW]
            pygame.draw.polygon(sheet, ink, [face.center + at * _FINENESS for at in corners])
        else:
            text = self._cap_font.render(name, True, ink)
            sheet.blit(text, text.get_rect(center=face.move(0, _FINENESS).center))
