"""Laying things out: slots, in rows and columns, which become the firmware's constants."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pocketlines_sim.art.lettering import Font

# The firmware gets a font as the name of its sheet. A name that starts with _ is for the art alone.
Constants = dict[str, int | str | Font]


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    def holds(self, box: "Box") -> bool:
        return box.width <= self.width and box.height <= self.height

    def overlaps(self, other: "Rect") -> bool:
        across = max(self.left, other.left) < min(self.right, other.right)
        return across and max(self.top, other.top) < min(self.bottom, other.bottom)

    def inset(self, margin: int) -> "Rect":
        """With a margin at the sides and the foot."""
        return Rect(self.left + margin, self.top, self.width - 2 * margin, self.height - margin)

    def without_top(self, height: int) -> "Rect":
        return Rect(self.left, self.top + height, self.width, self.height - height)

    def without_left(self, width: int) -> "Rect":
        return Rect(self.left + width, self.top, self.width - width, self.height)


@dataclass
class Layout:
    """The constants of a screen, and the rectangle that each thing on it may fill."""

    constants: Constants = field(default_factory=dict)
    rects: dict[str, Rect] = field(default_factory=dict)
    lasting: list[Rect] = field(default_factory=list)  # those still shown once a game has ended

    def add_picture(self, name: str, rect: Rect) -> None:
        self.rects[name] = rect
        self.constants |= {f"{name}_LEFT": rect.left, f"{name}_TOP": rect.top}

    def number(self, name: str) -> int:
        value = self.constants[name]
        assert isinstance(value, int), name
        return value


@dataclass(frozen=True)
class Slot:
    """Room for one thing, and any other constants that go with it.

    A picture is placed by NAME_LEFT and NAME_TOP; text by its middle, NAME_X, and its top, NAME_Y.
    """

    name: str
    width: int
    height: int
    facts: Mapping[str, int | str | Font] = field(default_factory=dict)
    is_text: bool = False

    def place(self, room: Rect, layout: Layout) -> None:
        rect = Rect(room.left + (room.width - self.width) // 2, room.top, self.width, self.height)
        layout.constants |= self.facts
        if self.is_text:
            layout.rects[self.name] = rect
            middle = rect.left + (rect.width + 1) // 2
            layout.constants |= {f"{self.name}_X": middle, f"{self.name}_Y": rect.top}
        else:
            layout.add_picture(self.name, rect)


def text(name: str, font: Font, columns: int, **facts: int | str | Font) -> Slot:
    """Room for capitals and figures."""
    return Slot(name, columns * font.width - 1, font.capital, facts, is_text=True)


class Stack:
    """Boxes in a line, `gap` apart, or up to `widest_gap` if there is room."""

    def __init__(
        self, down: bool, boxes: "tuple[Box, ...]", gap: int, widest_gap: int, level: bool = False
    ) -> None:
        self._level = level
        self._down = down
        self._boxes = boxes
        self._gap = gap
        self._widest_gap = max(gap, widest_gap)
        widths, heights = [box.width for box in boxes], [box.height for box in boxes]
        gaps = gap * (len(boxes) - 1)
        self.width: int = max(widths) if down else sum(widths) + gaps
        self.height: int = sum(heights) + gaps if down else max(heights)

    def place(self, room: Rect, layout: Layout) -> None:
        """A column hangs from the room's top, and a row is centred across it."""
        if self._down:
            self._place_column(room, layout)
        else:
            self._place_row(room, layout)

    def _place_column(self, room: Rect, layout: Layout) -> None:
        """A column within this one loosens too, by a pixel for every few to spare."""
        spare = room.height - self.height
        top = room.top
        stretch = sum(_stretch(box) for box in self._boxes)
        gaps = len(self._boxes) - 1
        wanted = stretch + gaps * (self._widest_gap - self._gap)
        for box in self._boxes:
            height = box.height + _stretch(box) * min(spare, wanted) // (wanted or 1)
            box.place(Rect(room.left, top, room.width, height), layout)
            wider = (self._widest_gap - self._gap) * min(spare, wanted) // (wanted or 1)
            top += height + self._gap + wider

    def _place_row(self, room: Rect, layout: Layout) -> None:
        spare = room.width - self.width
        gaps = len(self._boxes) - 1
        wider = min(spare // (gaps + 2), self._widest_gap - self._gap)
        left = room.left + (spare - wider * gaps) // 2
        for box in self._boxes:
            drop = (self.height - box.height) // 2 if self._level else 0
            box.place(Rect(left, room.top + drop, box.width, room.height - drop), layout)
            left += box.width + self._gap + wider

    @property
    def stretch(self) -> int:
        """How much taller it would be with all its gaps at their widest."""
        if self._down:
            own = (len(self._boxes) - 1) * (self._widest_gap - self._gap)
            return own + sum(_stretch(box) for box in self._boxes)
        return max(box.height + _stretch(box) for box in self._boxes) - self.height


Box = Slot | Stack


def column(*boxes: Box, gap: int, widest_gap: int = 0) -> Stack:
    return Stack(True, boxes, gap, widest_gap)


def row(*boxes: Box, gap: int, widest_gap: int = 0, level: bool = False) -> Stack:
    """The boxes' tops are in line, or if they are `level`, their middles."""
    return Stack(False, boxes, gap, widest_gap, level)


def _stretch(box: Box) -> int:
    return box.stretch if isinstance(box, Stack) else 0
