"""Each round's points, beside the pause menu."""

from __future__ import annotations

from pocketlines.coolline.rules import PLAYED

from ... import panel
from ...draw.label import FLUSH_RIGHT
from ...draw.theme import DIM, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.coolline.rules import Rules

    from ...draw.layer import Layer


def list_rounds(layer: Layer, game: Rules, width: int, height: int) -> None:
    """They are numbered if there is room for one column, and else take two."""
    layer.card(0, 0, width, height)
    numbered = game.rounds * panel.LINE <= height
    rows = game.rounds if numbered else (game.rounds + 1) // 2
    top = panel.BAR_RISE
    if (rows + 1) * panel.LINE <= height:
        layer.text(width // 2, top, "ROUNDS", DIM)
        top += panel.LINE
    for index in range(game.rounds):
        y = top + index % rows * panel.LINE
        right = width - 2 * panel.MARGIN
        if numbered:
            layer.text(width // 3, y, str(index + 1), DIM, FLUSH_RIGHT)
        elif index < rows:
            right //= 2
        points = str(game.round_points(index)) if index < game.position[PLAYED] else "-"
        layer.text(right, y, points, TEXT, FLUSH_RIGHT)
