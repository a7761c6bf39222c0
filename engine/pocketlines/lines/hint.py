"""The Lines hint: sift all moves by the quick measure, then try the best few in full."""

from __future__ import annotations

from .measures import BATCH, BYTE, HUGE, Board
from .rules import CELLS, DROP, PREVIEW, STEPS, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .rules import Rules

_SHORTLIST = 13
_TRIES = 5  # for one ball: variety on the shortlist is worth more than its sixth best move
_NONE = -HUGE << 12  # less than any ranked target


class Hint(Board):
    """Call `start`, then `step` until it returns True: `move` then holds the answer."""

    def __init__(self, game: Rules) -> None:
        super().__init__()
        self.moves = [0] * _SHORTLIST
        self.move = 0
        self.steps = self._think(game.position, self.moves[:], [0] * CELLS)

    def start(self) -> None:
        """Begin to think about the game's present position."""
        self.stale = True

    def step(self) -> bool:
        """Think a little more."""
        return next(self.steps)

    def _think(self, position: bytearray, scores: list[int], targets: list[int]) -> Iterator[bool]:
        """Search after search. Making a generator allocates, so this one never ends."""
        cells = self.cells
        trial = self.trial
        while True:
            self.stale = False
            for cell in range(PREVIEW + DROP):  # all that the player can see, and no more
                self.put(cell, position[cell])
                if not (cell + 1) % BATCH:
                    yield False
            self.survey()
            for index in range(_SHORTLIST):
                scores[index] = _NONE

            for colour in range(1, WALL):
                if self.stale:
                    break
                work = 0
                for cell in range(CELLS):
                    targets[cell] = _NONE
                    if not cells[cell]:
                        if not work % BATCH:
                            yield False
                        work += 1
                        targets[cell] = self.gain(cell, colour) * BYTE + cell
                targets.sort(reverse=True)
                for cell in range(CELLS):
                    if cells[cell] == colour:
                        yield False
                        self._sift(cell, colour, scores, targets)

            yield False
            best = _NONE
            least = max(scores) - HUGE // 2  # if there is a line, try only lines
            for index in range(_SHORTLIST):
                move = self.moves[index]
                if scores[index] > least and not self.stale:
                    self.put(move % BYTE, cells[move // BYTE])
                    self.put(move // BYTE, 0)
                    trial.clear_trace()
                    trial.find_lines(move % BYTE)
                    for ball in range(trial.vanish_count):
                        self.put(trial.vanished[ball], 0)
                        yield False
                    self.survey()
                    yield False
                    while not self.appraise():
                        yield False
                    if self.value > best:
                        best = self.value
                        self.move = move
                    for cell in range(CELLS):  # take the move back
                        if cells[cell] != position[cell]:
                            yield False
                            self.put(cell, position[cell])
            while not self.stale:
                yield True

    def _sift(self, source: int, colour: int, scores: list[int], targets: list[int]) -> None:
        """Shortlist a ball's best moves.

        `targets` are ranked as if this ball stayed put, which flatters those on its own lines.
        """
        self.put(source, 0)
        loss = self.gain(source, colour)
        tries = 0
        least = min(scores)
        for target in targets:
            if target == _NONE or tries == _TRIES or target // BYTE - loss <= least:
                break
            target %= BYTE
            for step in STEPS:
                if self.regions[step[source]] == self.regions[target]:
                    tries += 1
                    score = self.gain(target, colour) - loss
                    if score > least:
                        index = scores.index(least)
                        scores[index] = score
                        self.moves[index] = source * BYTE + target
                        least = min(scores)
                    break
        self.put(source, colour)
