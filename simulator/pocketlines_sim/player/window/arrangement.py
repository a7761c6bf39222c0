"""Where the panel and the legend go, in a window of any shape."""

import math
from dataclasses import dataclass

import pygame

from pocketlines_sim.player.window.legend import Block, Legend

MARGIN = 24  # round each, where there is room
_LEAST_MARGIN = 6
_CRISP_SHARE = 0.75  # a whole enlargement is used if it is this much of the largest that fits
_CRAMPED_AREA = 640 * 400
_CRAMPED_ZOOM = 0.8
_ROOMY_SIDE = 1080


@dataclass(frozen=True)
class Arrangement:
    panel: pygame.Rect
    legend: Block
    legend_area: pygame.Rect


def arrange(
    window: tuple[int, int], panel: tuple[int, int], legend: Legend, most: int | None = None
) -> Arrangement:
    """The legend goes below the panel or beside it, whichever leaves the panel larger.

    `most` limits the enlargement, in a window that was sized for it.
    """
    zoom = 1 if most else _legend_zoom(*window)
    below = legend.rows(int((window[0] - 2 * MARGIN) / zoom)).zoomed(zoom)
    beside = legend.columns(int((window[1] - 2 * _LEAST_MARGIN) / zoom)).zoomed(zoom)
    ways = (_stacked(window, panel, below, 1, most), _stacked(window, panel, beside, 0, most))
    return max(ways, key=lambda way: way.panel.width)


def _legend_zoom(width: int, height: int) -> float:
    """The legend gives way to the panel in a cramped window, and grows in a huge one."""
    if width * height < _CRAMPED_AREA:
        return _CRAMPED_ZOOM
    return max(min(width, height) / _ROOMY_SIDE, 1)


def _stacked(
    window: tuple[int, int], panel: tuple[int, int], legend: Block, axis: int, most: int | None
) -> Arrangement:
    """The panel and then the legend, along the x axis (0) or the y axis (1)."""
    room = [length - 2 * _LEAST_MARGIN for length in window]
    room[axis] -= legend.size[axis] + 2 * _LEAST_MARGIN
    largest = max(min(room[0] / panel[0], room[1] / panel[1], most or math.inf), 0)
    whole = math.floor(largest)
    scale = whole if whole >= _CRISP_SHARE * largest else largest
    panel_area = pygame.Rect(0, 0, panel[0] * scale, panel[1] * scale)
    legend_area = pygame.Rect((0, 0), legend.size)
    panel_area.center = legend_area.center = (window[0] // 2, window[1] // 2)
    spare = window[axis] - panel_area.size[axis] - legend.size[axis]
    gap = min(spare // 2, MARGIN)
    panel_area[axis] = (spare - gap) // 2
    legend_area[axis] = panel_area[axis] + panel_area.size[axis] + gap
    return Arrangement(panel_area, legend, legend_area)
