"""A list to choose from, which scrolls if it must."""

from __future__ import annotations

from pocketlines_boards.handheld import DOWN, UP, A

from .. import panel
from ..system.sound import REFUSE, SELECT
from .label import FLUSH_LEFT, FLUSH_RIGHT
from .layer import KEY, NOTHING
from .theme import ACCENT, DIM, FAINT, ON_ACCENT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..system.sound import Sound
    from .layer import Layer

    # What is shown, what A then does, and a role if anything is to find the item.
    # An item with nothing to do is greyed out.
    Action = Callable[[], object] | None
    Item = tuple[str, Action] | tuple[str, Action, int]

_MORE_ABOVE = b"^"
_MORE_BELOW = b"`"  # the font draws it as an arrow
_GREYED = "({})" if panel.MONOCHROME else "{}"
_GREYED_EXTRA = 2 if panel.MONOCHROME else 0  # characters

# What a tap on an arrow stands for. No button gives these.
_SCROLL = UP | DOWN
_SCROLL_DOWN = _SCROLL | A


class Menu:
    """Shows `rows` of its `count` items, from the `first`. The lit one is at `index`."""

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
        font = layer.theme.font
        self.count = len(items)
        self.index = self.first = 0
        self.left = left
        self.top = top
        self.width = width
        self.rows = min(self.count, (bottom - top) // panel.ROW)
        self.columns = (width - panel.PADDING + 1) // font.width
        self._inks = layer.inks
        self._sound = sound
        self._bar = layer.box(left, top, width, panel.ROW, ACCENT)
        first_top = top + panel.ROW_RISE
        tops = range(first_top, first_top + self.rows * panel.ROW, panel.ROW)
        x = left + panel.PADDING
        lengths = [len(item[0]) + (not item[1]) * _GREYED_EXTRA for item in items]
        reach = self.count - self.rows + 1  # so many items may scroll to each row
        self._labels = [
            layer.label(
                x, tops[row], min(max(lengths[row : row + reach]), self.columns), TEXT, FLUSH_LEFT
            )
            for row in range(self.rows)
        ]
        if self.rows < self.count:
            arrows = layer.part()  # with clear inks, since they may lie on an item's last column
            self._above = arrows.label(left + width, tops[0], 1, DIM, FLUSH_RIGHT)
            self._below = arrows.label(left + width, tops[-1], 1, DIM, FLUSH_RIGHT)
        self.fill(items)

    def fill(self, items: list[Item]) -> None:
        """Show items as many and as long as the first. Choosing among them doesn't allocate."""
        self.items = items
        self._texts = [
            bytes(item[0] if item[1] else _GREYED.format(item[0]), "utf-8") for item in items
        ]
        self._written_from = NOTHING
        self.aim(self.index)

    def press(self, key: int) -> None:
        if key == UP:
            self.aim(self.index - 1)
        elif key == DOWN:
            self.aim(self.index + 1)
        elif key == A:
            action = self.items[self.index][1]
            self._sound.play(SELECT if action else REFUSE)
            if action:
                action()
        elif panel.TOUCH and key == _SCROLL:
            self.aim(max(self.first - self.rows + 2, 0))
        elif panel.TOUCH and key == _SCROLL_DOWN:
            self.aim(min(self.first + 2 * self.rows - 3, self.count - 1))

    @property
    def role(self) -> int:
        """Of the lit item, which must have one."""
        return self.items[self.index][2]  # type: ignore[misc]

    def find(self, role: int) -> int:
        """The index of the item with a role, or NOTHING."""
        for index in range(self.count):
            if role in self.items[index][2:]:
                return index
        return NOTHING

    def target_at(self, x: int, y: int) -> int:
        row = (y - self.top) // panel.ROW
        if not (0 <= x - self.left < self.width and 0 <= row < self.rows):
            return NOTHING
        if panel.TOUCH and x >= self.left + self.width - panel.ROW:
            if row == 0 and self.first:
                return KEY + _SCROLL
            if row == self.rows - 1 and self.first + self.rows < self.count:
                return KEY + _SCROLL_DOWN
        return self.first + row

    def touch(self, index: int) -> bool:
        """Light an item. Returns whether the same tap should choose it."""
        self.aim(index)
        return True

    def aim(self, index: int) -> None:
        """Move the bar, wrapping, and scroll so that the items on both sides of it show."""
        self.index = index = index % self.count
        first = min(max(self.first, index + 2 - self.rows), index - 1, self.count - self.rows)
        self.first = first = max(first, index + 1 - self.rows, 0)
        self._bar.y = self.top + (index - first) * panel.ROW
        scrolled = first != self._written_from
        self._written_from = first
        for row in range(self.rows):
            label = self._labels[row]
            action = self.items[first + row][1]
            if scrolled:
                label.show(self._texts[first + row])
            label.ink(self._inks[ON_ACCENT if first + row == index else TEXT if action else FAINT])
        if self.rows < self.count:
            self._above.show(_MORE_ABOVE if first else b"")
            self._below.show(_MORE_BELOW if first + self.rows < self.count else b"")
