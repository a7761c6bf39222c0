"""The Lines hint: the move that leaves the most promising five-cell windows."""

from __future__ import annotations

from pocketlines.grid import ALL
from pocketlines.lines.rules import AXES, CELLS, LINE, SOURCE_SHIFT, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.lines.rules import Rules

_WORST = -(1 << 29)
_PAIR = 6  # a window's shape is its balls, plus this for each pair of one colour
_VALUES = [0] * 66
for _shape, _value in ((0, 4), (1, 5), (8, 16), (9, 5), (21, 60), (22, 20), (40, 200), (41, 60)):
    _VALUES[_shape] = _value
_VALUES[65] = 5000


class Hint:
    """Call `start`, then `step` until it returns True: `move` then holds the answer."""

    def __init__(self, game: Rules) -> None:
        self.game = game
        self.move = 0
        self._board = bytearray(len(game.position))
        self._queue = bytearray(CELLS)
        through: list[list[int]] = [[] for _ in range(CELLS)]
        count = 0
        for _, forth in AXES:
            for first in range(CELLS):
                cells = [first]
                while len(cells) < LINE and forth[cells[-1]] < CELLS:
                    cells.append(forth[cells[-1]])
                if len(cells) == LINE:
                    for cell in cells:
                        through[cell].append(count)
                    count += 1
        self._through = [bytes(windows) for windows in through]
        self._shapes = bytearray(count)
        self._counts = [0] * count
        self._next = self._best = 0

    def start(self) -> None:
        self._next = -CELLS
        self._best = _WORST

    def step(self) -> bool:
        position = self.game.position
        cell = self._next
        if cell == -CELLS:
            for window in range(len(self._shapes)):
                self._shapes[window] = self._counts[window] = 0
        if cell < 0:
            for cell in range(self._next + CELLS, self._next + CELLS + 27):
                if position[cell]:
                    self._put(cell, position[cell])
            self._next += 27
            return False
        while cell < CELLS and not position[cell]:
            cell += 1
        if cell == CELLS:
            return True
        self._try(cell, position[cell])
        self._next = cell + 1
        return False

    def _put(self, cell: int, colour: int) -> None:
        for window in self._through[cell]:
            self._shapes[window] += 1 + _PAIR * (self._counts[window] >> 3 * colour & 7)
            self._counts[window] += 1 << 3 * colour

    def _gain(self, cell: int, colour: int) -> int:
        gain = 0
        for window in self._through[cell]:
            shape = self._shapes[window]
            gain += _VALUES[shape + 1 + _PAIR * (self._counts[window] >> 3 * colour & 7)]
            gain -= _VALUES[shape]
        return gain

    def _try(self, source: int, colour: int) -> None:
        for window in self._through[source]:
            self._counts[window] -= 1 << 3 * colour
            self._shapes[window] -= 1 + _PAIR * (self._counts[window] >> 3 * colour & 7)
        loss = self._gain(source, colour)
        board = self._board
        board[ALL] = self.game.position
        queue = self._queue
        queue[0] = source
        head = 0
        tail = 1
        while head < tail:
            for step in STEPS:
                target = step[queue[head]]
                if not board[target]:
                    board[target] = colour
                    queue[tail] = target
                    tail += 1
                    value = self._gain(target, colour) - loss
                    if value > self._best:
                        self._best = value
                        self.move = source << SOURCE_SHIFT | target
            head += 1
        self._put(source, colour)

    def value_of(self, move: int) -> int:
        """What a move is worth. Only after a finished search."""
        source = move >> SOURCE_SHIFT
        colour = self.game.position[source]
        for window in self._through[source]:
            self._counts[window] -= 1 << 3 * colour
            self._shapes[window] -= 1 + _PAIR * (self._counts[window] >> 3 * colour & 7)
        value = self._gain(move & 0xFF, colour) - self._gain(source, colour)
        self._put(source, colour)
        return value
