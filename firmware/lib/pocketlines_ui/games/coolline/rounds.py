"""The tally of rounds over the board, for a panel with no room for it beside the board."""

from __future__ import annotations

from ... import panel
from ...draw.theme import CARD
from .tally import COLUMNS, Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.layer import Layer


def list_rounds(layer: Layer, game: Rules, width: int, height: int) -> None:
    """Cover as much of the board as lies within a width and a height from the panel's corner."""
    left = panel.BOARD_LEFT
    top = panel.BOARD_TOP
    width = min(width - left, panel.BOARD_SIDE)
    height = min(height - top, panel.BOARD_SIDE)
    if not layer.bare:
        layer.box(left, top, width, height, CARD)
    sheet = layer.theme.sheet("coolline_tally")
    left += (width - COLUMNS * sheet.width + 1) // 2
    top += (height - panel.TALLY_ROWS * sheet.height) // 2
    Tally(layer, left, top).draw(game)
