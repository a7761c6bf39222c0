"""Cool Line's puzzles: a deal, some moves already made, and a goal. See docs/puzzles.md."""

from __future__ import annotations

from .rules import CELLS, GAP, STEPS, turned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules

CHAPTERS = (
    "Take aim",
    "Read a 0",
    "Use the edge",
    "Long drives",
    "Align",
    "What is left",
    "Complete in 1",
    "Complete in 2",
    "Complete in 3",
    "Set it up",
)
CHAPTER_LENGTH = 7
PUZZLE_COUNT = 70  # the lesson's positions follow these

# What a goal asks for. The first three are terms of a round's sum.
DRIVE = 0
ALIGNED = 1
GREENED = 2
COMPLETE = 3
POINTS = 4

# What can block a drive.
BY_ZERO = 0
BY_EDGE = 1
BY_GAP = 2

# An entry of `puzzle_data` is the seed in two bytes, low first; `within * GOALS + goal`; the
# amount, with points in hundreds; any twists; and the moves. A twist turns one disc of the deal,
# and is `quarters * TWIST + cell`.
HEAD_BYTES = 4
GOALS = 16
POINTS_UNIT = 100
TWIST = 32


class Puzzle:
    """From the deal of `seed` with its `twists`, after the `opening`, reach `amount` of the `goal`.

    One round must reach it, `within` so many moves. A Complete's amount is that number too.
    """

    def __init__(self, entry: bytes) -> None:
        low, high, task, amount = entry[:HEAD_BYTES]
        self.seed = high << 8 | low
        self.within = task // GOALS
        self.goal = task % GOALS
        self.amount = amount * POINTS_UNIT if self.goal == POINTS else amount
        self.twists = [code for code in entry[HEAD_BYTES:] if code >= TWIST]
        self.opening = list(entry[HEAD_BYTES + len(self.twists) : -self.within])
        self.solution = list(entry[-self.within :])

    def set_out(self, game: Rules, moves: list[int]) -> None:
        """Put a game at the puzzle's start, and then make some moves."""
        game.start(self.seed)
        for twist in self.twists:
            game.position[twist % TWIST] = turned(game.position[twist % TWIST], twist // TWIST)
        for move in self.opening + moves:
            game.apply(move)

    def met_by(self, game: Rules) -> bool:
        """Whether the game's last round reached the goal."""
        if self.goal == COMPLETE:
            return game.multiplier > 1
        if self.goal == POINTS:
            return game.points >= self.amount
        return (game.drive, game.aligned, game.greened)[self.goal] >= self.amount


def obstacle(game: Rules, cell: int, way: int) -> int:
    """What blocked the last round's drive, given that it could not leave a cell by this way."""
    beyond = STEPS[way][cell]
    return BY_EDGE if beyond == CELLS else BY_GAP if beyond == game.position[GAP] else BY_ZERO
