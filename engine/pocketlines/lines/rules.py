"""The rules of Lines 98, numbered as in docs/rules.md."""

from __future__ import annotations

from ..game import Game
from ..grid import ALL, neighbours

SIDE = 9
CELLS = 81
COLOURS = 7
DROP = 3
LINE = 5
POINTS_A_BALL = 2

# The position: the cells (0 for empty, or a colour), the edge, then the preview.
EDGE = 81
PREVIEW = 82
WALL = 8  # what the edge holds: neither empty nor a colour

NORTH = neighbours(SIDE, 0, -1)
EAST = neighbours(SIDE, 1, 0)
SOUTH = neighbours(SIDE, 0, 1)
WEST = neighbours(SIDE, -1, 0)
STEPS = (WEST, EAST, NORTH, SOUTH)
AXES = (
    (WEST, EAST),
    (NORTH, SOUTH),
    (neighbours(SIDE, -1, -1), neighbours(SIDE, 1, 1)),
    (neighbours(SIDE, 1, -1), neighbours(SIDE, -1, 1)),
)
_EVERY_CELL = bytes(range(CELLS))  # quicker to go through than a range

# A move is `source << SOURCE_SHIFT | target`.
SOURCE_SHIFT = 8
TARGET_MASK = 0xFF

REACHED = 0x80  # in `Rules.trail`, added to the cell from which the flood came


class Rules(Game):
    """A game of Lines 98.

    The trace of a move is its `source` and `target`, the first `drop_count` of `dropped` and
    `dropped_colours`, and the first `vanish_count` of `vanished`.
    """

    NAME = "lines"
    SIDE = SIDE
    OWN_BYTES = PREVIEW + DROP
    MOVE_BYTES = 2
    MOVES_KEPT = 1064  # a thousand, and the 64 that a full history drops at once

    def __init__(self) -> None:
        super().__init__()
        self.trail = bytearray(len(self.position))
        self._cells = bytearray(CELLS)  # scratch: the flood's queue, or the empty cells
        self.source = self.target = 0
        # A drop that empties the board is followed by a second one.
        self.dropped = bytearray(2 * DROP)
        self.dropped_colours = bytearray(2 * DROP)
        self.vanished = bytearray(CELLS)

    def clear_trace(self) -> None:
        self.points = self.drop_count = self.vanish_count = 0
        self.scored_by_drop = False

    def reset(self, seed: int) -> None:
        super().reset(seed)
        self.position[EDGE] = WALL

    def deal(self) -> None:
        """Rule 1."""
        self._fill_preview()
        self._drop(self._list_empty())

    def allows(self, move: int) -> bool:
        """Rule 3. If there is a path, `step_towards_target` then walks it."""
        source = move >> SOURCE_SHIFT
        target = move & TARGET_MASK
        if not (0 <= source < CELLS and target < CELLS):
            return False
        if not self.position[source] or self.position[target]:
            return False
        return self.flood(target, source)

    def flood(self, start: int, goal: int) -> bool:
        """Spread from `start` over empty cells, marking them in `trail`, until `goal` is met.

        With `start` as its own goal the flood marks all that it can reach.
        """
        trail = self.trail
        queue = self._cells
        trail[ALL] = self.position
        trail[goal] = 0
        trail[start] = REACHED + start
        queue[0] = start
        head = 0
        tail = 1
        while head < tail:
            cell = queue[head]
            head += 1
            mark = REACHED + cell
            # The four ways are written out, which is quicker than a loop over STEPS.
            neighbour = WEST[cell]
            if not trail[neighbour]:
                trail[neighbour] = mark
                if neighbour == goal:
                    return True
                queue[tail] = neighbour
                tail += 1
            neighbour = EAST[cell]
            if not trail[neighbour]:
                trail[neighbour] = mark
                if neighbour == goal:
                    return True
                queue[tail] = neighbour
                tail += 1
            neighbour = NORTH[cell]
            if not trail[neighbour]:
                trail[neighbour] = mark
                if neighbour == goal:
                    return True
                queue[tail] = neighbour
                tail += 1
            neighbour = SOUTH[cell]
            if not trail[neighbour]:
                trail[neighbour] = mark
                if neighbour == goal:
                    return True
                queue[tail] = neighbour
                tail += 1
        return False

    def step_towards_target(self, cell: int) -> int:
        """The next cell of the shortest path that `allows` last found."""
        return self.trail[cell] - REACHED

    def apply(self, move: int) -> None:
        position = self.position
        self.clear_trace()
        self.source = source = move >> SOURCE_SHIFT
        self.target = target = move & TARGET_MASK
        position[target] = position[source]
        position[source] = 0

        self.find_lines(target)
        if not self.vanish_count:  # rules 5 to 7
            empty = self._drop(self._list_empty())
            for index in range(self.drop_count):
                self.find_lines(self.dropped[index])
            if not self.vanish_count:
                if not empty:  # rule 9
                    self.finish()
                return
            self.scored_by_drop = True

        for index in range(self.vanish_count):  # rule 4
            position[self.vanished[index]] = 0
        self.points = POINTS_A_BALL * self.vanish_count
        self.score += self.points
        first = 0
        while not position[first]:
            first += 1
        if first == EDGE:  # rule 8
            self._drop(self._list_empty())

    def find_lines(self, cell: int) -> None:
        """Add the balls of every line through a ball to `vanished`."""
        position = self.position
        colour = position[cell]
        for back, forth in AXES:
            length = 1
            first = cell
            while position[back[first]] == colour:
                first = back[first]
                length += 1
            beyond = forth[cell]
            while position[beyond] == colour:
                beyond = forth[beyond]
                length += 1
            if length >= LINE:
                while first != beyond:
                    self._vanish(first)
                    first = forth[first]

    def _vanish(self, cell: int) -> None:
        for index in range(self.vanish_count):
            if self.vanished[index] == cell:  # a ball in two lines counts once
                return
        self.vanished[self.vanish_count] = cell
        self.vanish_count += 1

    def _list_empty(self) -> int:
        """List the empty cells in `_cells`, and count them."""
        cells = self._cells
        position = self.position
        count = 0
        for cell in _EVERY_CELL:
            if not position[cell]:
                cells[count] = cell
                count += 1
        return count

    def _drop(self, empty: int) -> int:
        """Rule 6, on the `empty` cells just listed. Returns how many stay empty."""
        position = self.position
        cells = self._cells
        dropped = self.drop_count
        for ball in range(min(DROP, empty)):
            pick = self.chance(empty)
            self.dropped[dropped] = cell = cells[pick]
            self.dropped_colours[dropped] = position[cell] = position[PREVIEW + ball]
            dropped += 1
            empty -= 1
            cells[pick] = cells[empty]
        self.drop_count = dropped
        self._fill_preview()
        return empty

    def _fill_preview(self) -> None:
        colours = self.chance(COLOURS**DROP)
        for ball in range(DROP):
            self.position[PREVIEW + ball] = 1 + colours % COLOURS
            colours //= COLOURS
