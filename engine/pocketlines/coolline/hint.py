"""Cool Line's hint: the move that starts the best pair of moves."""

from __future__ import annotations

from pocketlines.coolline.rules import CELLS, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MOVES_A_STEP = 8


class Hint:
    """Call `start`, then `step` until it returns True: `move` then holds the answer."""

    def __init__(self, game: Rules) -> None:
        self._game = game
        self._first = Rules()
        self._second = Rules()
        self._steps = self._think()
        self.move = 0
        self.start()

    def start(self) -> None:
        self._pair = 0
        self._best = -1

    def step(self) -> bool:
        return next(self._steps)

    def _think(self) -> Iterator[bool]:
        first = self._first
        second = self._second
        while True:
            for _ in range(_MOVES_A_STEP):
                move = self._pair // CELLS
                if self._pair % CELLS == 0 or self._best < 0:
                    first.restore(self._game.position)
                    first.play(move)
                if self._game.allows(move):
                    second.restore(first.position)
                    second.play(self._pair % CELLS)
                    if second.score > self._best:
                        self._best = second.score
                        self.move = move
                self._pair += 1
            yield self._pair >= CELLS * CELLS
