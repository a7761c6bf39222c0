"""The Lines hint: sift all moves by the quick measure, then try the best few in full."""

from __future__ import annotations

from .measures import BATCH, BYTE, HUGE, Board
from .rules import CELLS, DROP, PREVIEW, SOURCE_SHIFT, STEPS, TARGET_MASK, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .rules import Rules

_SHORTLIST = 13
_TRIES = 5  # for one ball: variety on the shortlist is worth more than its sixth best move
_NONE = -(1 << 28)  # less than any score or rank


class Hint(Board):
    """Call `start`, then `step` until it returns True: `move` then holds the answer.

    A hint never touches the game. It is a `Board` of its own, which copies the game's cells and
    preview, all that the player can see, and then tries moves on itself and takes them back.
    """

    def __init__(self, game: Rules) -> None:
        super().__init__()
        self._position = game.position
        self.move = 0
        self.moves = [0] * _SHORTLIST  # the shortlist, in no order
        self._scores = [0] * _SHORTLIST  # of those moves, by the quick measure
        # For one colour, a rank for each empty cell: `gain * BYTE + cell`. Sorting plain numbers
        # allocates nothing, where sorting pairs would.
        self._ranks = [0] * CELLS
        self.stale = False  # the search under way is to be dropped, and begun again
        self.steps = self._think()

    def start(self) -> None:
        """Begin to think about the game's present position."""
        self.stale = True

    def step(self) -> bool:
        """Think a little more."""
        return next(self.steps)

    def _think(self) -> Iterator[bool]:
        """Yields at the end of each step, and True once it has the answer.

        Making a generator allocates, so this one serves for every search, and never ends.
        """
        while True:
            self.stale = False
            while self._copy_some_cells():
                yield False
            self.survey()

            # Shortlist the moves that the quick measure likes best, a colour at a time.
            for index in range(_SHORTLIST):
                self._scores[index] = _NONE
            for colour in range(1, WALL):
                if self.stale:
                    break
                cell = 0
                while cell < CELLS:
                    yield False
                    cell = self._rank_some_cells(cell, colour)
                self._ranks.sort(reverse=True)
                for cell in range(CELLS):
                    if self.cells[cell] == colour:
                        yield False
                        self._sift(cell, colour)

            # Make each of them, and keep the one that leaves the best board by the full measure.
            best = _NONE
            least = max(self._scores) - HUGE // 2  # if there is a line, try only lines
            for index in range(_SHORTLIST):
                if self._scores[index] > least and not self.stale:
                    move = self.moves[index]
                    self._make(move)
                    yield False
                    for ball in range(self.trial.vanish_count):
                        self.put(self.trial.vanished[ball], 0)
                        yield False
                    self.survey()
                    yield False
                    while not self.appraise():
                        yield False
                    if self.value > best:
                        best = self.value
                        self.move = move
                    yield False
                    while self._copy_some_cells():  # which takes the move back
                        yield False

            while not self.stale:
                yield True

    def _copy_some_cells(self) -> bool:
        """Mend up to a batch of the cells that differ from the game's. False if none did."""
        cells = self.cells
        position = self._position
        copied = 0
        for cell in range(PREVIEW + DROP):
            if cells[cell] != position[cell] and copied < BATCH:
                self.put(cell, position[cell])
                copied += 1
        return copied > 0

    def _rank_some_cells(self, cell: int, colour: int) -> int:
        """Rank a batch of empty cells as targets for a colour. Returns the cell to go on from."""
        ranked = 0
        while cell < CELLS and ranked < BATCH:
            if self.cells[cell]:
                self._ranks[cell] = _NONE
            else:
                self._ranks[cell] = self.gain(cell, colour) * BYTE + cell
                ranked += 1
            cell += 1
        return cell

    def _sift(self, source: int, colour: int) -> None:
        """Shortlist a ball's best moves, each in place of the worst so far.

        The targets were ranked as if this ball stayed put, which flatters those on its own lines.
        """
        scores = self._scores
        self.put(source, 0)
        loss = self.gain(source, colour)
        tries = 0
        least = min(scores)
        for rank in self._ranks:
            if rank == _NONE or tries == _TRIES or rank // BYTE - loss <= least:
                break
            target = rank % BYTE
            for step in STEPS:
                if self.regions[step[source]] == self.regions[target]:  # the ball can get there
                    tries += 1
                    score = self.gain(target, colour) - loss
                    if score > least:
                        index = scores.index(least)
                        scores[index] = score
                        self.moves[index] = source << SOURCE_SHIFT | target
                        least = min(scores)
                    break
        self.put(source, colour)

    def _make(self, move: int) -> None:
        """Move the ball, and leave in `trial` the balls that it makes vanish."""
        source = move >> SOURCE_SHIFT
        target = move & TARGET_MASK
        self.put(target, self.cells[source])
        self.put(source, 0)
        self.trial.clear_trace()
        self.trial.find_lines(target)
