"""A list to choose from, which scrolls if it must."""

from __future__ import annotations

from pocketlines_boards.handheld import DOWN, UP, A

from .. import panel
from ..system.sound import REFUSE, SELECT
from .label import FLUSH_LEFT, FLUSH_RIGHT
from .layer import NOTHING
from .theme import ACCENT, DIM, FAINT, ON_ACCENT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..system.sound import Sound
    from .layer import Layer

    # What is shown, and what A then does. An item with nothing to do is greyed out.
    Item = tuple[str, Callable[[], object] | None]

_MORE_ABOVE = b"^"
_MORE_BELOW = b"`"  # the font draws it as an arrow


class Menu:
    """Shows `rows` of its `count` items, from the `first`. The chosen one is at `index`."""

    def __init__(
        self,
        layer: Layer,
        sound: Sound,
        items: list[Item],
        left: int,
        top: int,
        width: int,
        bottom: int,
    ) -> None:
        self.count = len(items)
        self.index = self.first = 0
        self.left = left
        self.top = top
        self.width = width
        self.pitch: int = panel.ROW
        self.rows = min(self.count, (bottom - top) // self.pitch)
        self.columns: int = (width - 2 * panel.PADDING) // layer.theme.font.width
        self._greyed = "({})" if panel.MONOCHROME else "{}"
        self._inks = layer.theme.inks
        self._sound = sound
        self._bar = layer.box(left, top, width, layer.theme.font.height + panel.BAR_RISE, ACCENT)
        tops = [top + panel.BAR_RISE + row * self.pitch for row in range(self.rows)]
        x = left + panel.PADDING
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
            self._sound.play(SELECT if action else REFUSE)
            if action:
                action()

    def find(self, text: str) -> int:
        """The index of the item that begins so, or NOTHING."""
        for index, item in enumerate(self.items):
            if item[0].startswith(text):
                return index
        return NOTHING

    def target_at(self, x: int, y: int) -> int:
        row = (y - self.top) // self.pitch
        if 0 <= x - self.left < self.width and 0 <= row < self.rows:
            return self.first + row
        return NOTHING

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
