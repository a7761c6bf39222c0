"""A displayio group, and the few kinds of thing that screens put in one."""

from __future__ import annotations

from displayio import Bitmap, Group, TileGrid

from .label import CENTRED, SPACE, ZERO, Label
from .theme import FAINT, TEXT, make_inks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sheet import Sheet
    from .theme import Theme

# What lies at a point, besides a spot: see `Screen.target_at`.
NOTHING = -1
KEY = 1024

_PARKED_X = -256


def park(grid: TileGrid | Group) -> None:
    """Hide a grid, off the panel: displayio may yet redraw the place where a hidden one lies."""
    grid.hidden = True
    grid.x = _PARKED_X


class Layer:
    """What is added later lies on top."""

    bare = False  # whether it is known that nothing lies under it, to be hidden

    def __init__(self, theme: Theme) -> None:
        self.theme = theme
        self.inks = theme.inks
        self.group = Group()

    def part(self) -> Layer:
        """A layer within this one, to hide or clear as a whole."""
        part = Layer(self.theme)
        self.group.append(part.group)
        return part

    def clear(self) -> None:
        while len(self.group):
            self.group.pop()

    def grid(self, sheet: Sheet, x: int, y: int, columns: int = 1, rows: int = 1) -> TileGrid:
        grid = TileGrid(
            sheet.bitmap,
            pixel_shader=sheet.palette,
            width=columns,
            height=rows,
            tile_width=sheet.width,
            tile_height=sheet.height,
            x=x,
            y=y,
        )
        self.group.append(grid)
        return grid

    def sprite(self, sheet: Sheet) -> TileGrid:
        """One tile, parked until it is wanted."""
        grid = self.grid(sheet, 0, 0)
        park(grid)
        return grid

    def box(self, x: int, y: int, width: int, height: int, ink: int) -> TileGrid:
        """A filled rectangle: one row of pixels, repeated."""
        rows = Bitmap(width, 2, 2)
        rows.fill(1)
        return self._repeat(rows, x, y, height, ink)

    def card(self, x: int, y: int, width: int, height: int) -> Layer:
        """A dark rectangle with an outline just outside it. Returns the layer to write on."""
        card = self.part()
        card.inks = make_inks(on_card=True)
        rows = Bitmap(width + 2, 2, 2)  # one for its sides, and one for its top and its bottom
        rows.fill(1)
        for inside in range(1, width + 1):
            rows[inside] = 0
        grid = card._repeat(rows, x - 1, y - 1, height + 2, FAINT)
        grid[0] = grid[height + 1] = 1
        return card

    def label(
        self,
        x: int,
        y: int,
        length: int,
        ink: int = TEXT,
        align: int = CENTRED,
        digits: str = "",
        font: str = "font",
    ) -> Label:
        """Room for some characters, in a font or else from a sheet of digits."""
        grid = self.grid(self.theme.sheet(digits or font), x, y, length)
        grid.pixel_shader = self.inks[ink]
        return Label(grid, align, ZERO - 1 if digits else SPACE)

    def text(self, x: int, y: int, text: str, ink: int = TEXT, align: int = CENTRED) -> Label:
        label = self.label(x, y, len(text) or 1, ink, align)
        label.show(bytes(text, "utf-8"))
        return label

    def _repeat(self, rows: Bitmap, x: int, y: int, height: int, ink: int) -> TileGrid:
        grid = TileGrid(rows, pixel_shader=self.inks[ink], height=height, tile_height=1, x=x, y=y)
        self.group.append(grid)
        return grid
