"""The tally of rounds on the pause screen, for a panel with no room for it beside the board."""

from __future__ import annotations

from ... import panel
from .tally import COLUMNS, Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.layer import Layer


def list_rounds(layer: Layer, game: Rules, width: int, height: int) -> None:
    if not panel.TALLY_IN_PLAY:
        layer.card(0, 0, width, height)
        sheet = layer.theme.sheet("coolline_tally")
        left = (width - COLUMNS * sheet.width + 1) // 2
        top = (height - panel.TALLY_ROWS * sheet.height) // 2
        Tally(layer, left, top).draw(game)
