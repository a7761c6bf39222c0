"""A drive's path: an arrow for each step, across the line between two squares.

Arrows keep to the left, as drives do, so a path that crosses or meets itself hides none of them.
"""

from __future__ import annotations

from pocketlines.coolline.rules import HIGHEST_LIMIT, SIDE

from ... import panel
from ...draw.layer import park
from .sheets import DRIVE_END

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from pocketlines.coolline.rules import Rules

    from ...draw.sheet import Sheet
    from ...draw.view import View

_STRIDES = (-SIDE, 1, SIDE, -1)  # from a cell to the next, by way
_ACROSS = (0, 1, 0, -1, 0)  # by the arrow's tile
_DOWN = (-1, 0, 1, 0, 0)
_TILES = 5
_HIDDEN = 255
_ARROWS_A_FRAME = 6


class Trail:
    """`wanted` has `cell * _TILES + tile` for each arrow, and `flush` makes the panel catch up."""

    def __init__(self, view: View, sheet: Sheet) -> None:
        self.wanted = bytearray([_HIDDEN] * (HIGHEST_LIMIT + 1))
        self._shown = bytearray(self.wanted)
        self._view = view
        self._layer = view.layer.part()
        self._sheet = sheet
        self._arrows: list[TileGrid] = []

    def make_room(self, limit: int) -> None:
        """Allocate for drives of up to this length."""
        while len(self._arrows) <= limit:
            self._arrows.append(self._layer.sprite(self._sheet))

    def follow(self, game: Rules, steps: int) -> None:
        """Want the first steps of a game's last drive. One step more than it had marks its end."""
        wanted = self.wanted
        cell = game.target
        for step in range(len(self._arrows)):
            if step >= steps:
                wanted[step] = _HIDDEN
            elif step == game.drive:
                wanted[step] = cell * _TILES + DRIVE_END
            else:
                onward = game.drive_cells[step]
                wanted[step] = cell * _TILES + _STRIDES.index(onward - cell)
                cell = onward

    def flush(self) -> bool:
        """Redraw a few arrows, in the drive's order. Returns whether any needed it."""
        if self.wanted == self._shown:
            return False
        view = self._view
        pitch = view.pitch
        inset = (pitch - self._sheet.width) // 2
        lane = pitch // 4 + (-1 if panel.MONOCHROME else 1)
        budget = _ARROWS_A_FRAME
        for step in range(len(self._arrows)):
            code = self.wanted[step]
            if budget and code != self._shown[step]:
                budget -= 1
                self._shown[step] = code
                arrow = self._arrows[step]
                if code == _HIDDEN:
                    park(arrow)
                else:
                    arrow.hidden = False
                    cell = code // _TILES
                    arrow[0] = tile = code % _TILES
                    across = _ACROSS[tile]
                    down = _DOWN[tile]
                    x = view.left + cell % SIDE * pitch + inset
                    y = view.top + cell // SIDE * pitch + inset
                    arrow.x = x + across * (pitch // 2) + down * lane
                    arrow.y = y + down * (pitch // 2) - across * lane
        return True
