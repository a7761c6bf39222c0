"""A list to choose from, which scrolls if it must."""

from __future__ import annotations

from pocketlines_boards.handheld import DOWN, UP, A

from ..system import sound
from .label import FLUSH_LEFT, FLUSH_RIGHT
from .theme import ACCENT, DIM, FAINT, ON_ACCENT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..screens.screen import Screen

    # What is shown, and what A then does. An item with nothing to do is greyed out.
    Item = tuple[str, Callable[[], object] | None]

_MORE_ABOVE = b"^"
_MORE_BELOW = b"`"  # the font draws it as an arrow


class Menu:
    """Shows `rows` of its `count` items, from the `first`. The chosen one is at `index`."""

    def __init__(
        self, screen: Screen, items: list[Item], left: int, top: int, width: int, bottom: int
    ) -> None:
        layer = screen.layer
        layout = layer.theme.layout
        self.count = len(items)
        self.index = self.first = 0
        self.left = left
        self.top = top
        self.width = width
        self.pitch: int = layout.LINE
        self.rows = min(self.count, (bottom - top) // self.pitch)
        self.columns: int = (width - 2 * layout.PADDING) // layer.theme.font.width
        self._greyed = "({})" if layout.MONOCHROME else "{}"
        self._inks = layer.theme.inks
        self._sound = screen.app.sound
        self._bar = layer.box(left, top, width, layer.theme.font.height + layout.BAR_RISE, ACCENT)
        tops = [top + layout.BAR_RISE + row * self.pitch for row in range(self.rows)]
        x = left + layout.PADDING
        self._labels = [layer.label(x, y, self.columns, align=FLUSH_LEFT) for y in tops]
        self._above = layer.label(left + width, tops[0], 1, DIM, FLUSH_RIGHT)
        self._below = layer.label(left + width, tops[-1], 1, DIM, FLUSH_RIGHT)
        self.fill(items)

    def fill(self, items: list[Item]) -> None:
        """Show `count` items. Their texts are encoded now, so that choosing doesn't allocate."""
        self.items = items
        self._texts = [
            bytes(text if action else self._greyed.format(text), "utf-8") for text, action in items
        ]
        self.select(self.index)

    def press(self, key: int) -> None:
        if key == UP:
            self.select(self.index - 1)
        elif key == DOWN:
            self.select(self.index + 1)
        elif key == A:
            action = self.items[self.index][1]
            self._sound.play(sound.SELECT if action else sound.REFUSE)
            if action:
                action()

    def select(self, index: int) -> None:
        """Move the bar, wrapping, and scroll so that the items on both sides of it show."""
        self.index = index = index % self.count
        first = min(max(self.first, index + 2 - self.rows), index - 1, self.count - self.rows)
        self.first = first = max(first, index + 1 - self.rows, 0)
        self._bar.y = self.top + (index - first) * self.pitch
        for row in range(self.rows):
            label = self._labels[row]
            action = self.items[first + row][1]
            label.show(self._texts[first + row])
            label.ink(self._inks[ON_ACCENT if first + row == index else TEXT if action else FAINT])
        self._above.show(_MORE_ABOVE if first else b"")
        self._below.show(_MORE_BELOW if first + self.rows < self.count else b"")
