"""Lines 98 written straight from docs/rules.md, with no thought for speed.

It shares no code with the engine, and also runs on MicroPython, where the benchmark times it.
`chance(bound)` gives a number below `bound`, and is used as docs/save-format.md lays down.
"""

SIDE = 9
CELLS = [(row, column) for row in range(SIDE) for column in range(SIDE)]


class Model:
    """A dealt game, or one at a `board` (nine strings) and `preview`, as a record writes them."""

    def __init__(self, chance, board=None, preview=None):
        self.chance = chance
        self.balls = {}  # (row, column): colour
        self.score = self.points = 0
        self.dropped = []
        if board is None:
            self.draw_preview()
            self.drop()
            self.dropped = []
        else:
            for row, column in CELLS:
                if board[row][column] != ".":
                    self.balls[row, column] = int(board[row][column])
            self.preview = [int(colour) for colour in preview]

    def play(self, move):
        """Move the ball on cell `move // 256` to cell `move % 256`. False if that is refused.

        Cells count along the rows from 0, so this is also the engine's number for the move.
        """
        source, target = CELLS[move // 256], CELLS[move % 256]
        if source not in self.balls or target not in self.reachable(source):
            return False
        self.balls[target] = self.balls.pop(source)
        self.dropped = []
        self.points = self.remove_lines()
        if not self.points:
            self.drop()
            self.points = self.remove_lines()
        if not self.balls:
            self.drop()
        self.score += self.points
        return True

    def reachable(self, source):
        """The empty cells to which a ball can go."""
        reached = set()
        waiting = [source]
        while waiting:
            row, column = waiting.pop()
            for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                on_board = 0 <= cell[0] < SIDE and 0 <= cell[1] < SIDE
                if on_board and cell not in self.balls and cell not in reached:
                    reached.add(cell)
                    waiting.append(cell)
        return reached

    def remove_lines(self):
        """Remove every ball that is one of five in a line, and return the points."""
        lined = set()
        for (row, column), colour in self.balls.items():
            for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
                five = [(row + step * down, column + step * across) for step in range(5)]
                if all(self.balls.get(cell) == colour for cell in five):
                    lined.update(five)
        for cell in lined:
            del self.balls[cell]
        return 2 * len(lined)

    def drop(self):
        empty = [cell for cell in CELLS if cell not in self.balls]
        for colour in self.preview:
            if empty:
                pick = self.chance(len(empty))
                self.balls[empty[pick]] = colour
                self.dropped.append(empty[pick])
                empty[pick] = empty[-1]
                empty.pop()
        self.draw_preview()

    def draw_preview(self):
        number = self.chance(7 * 7 * 7)
        self.preview = [1 + number % 7, 1 + number // 7 % 7, 1 + number // 49]

    @property
    def over(self):
        return len(self.balls) == len(CELLS)

    def state(self):
        """The keys of `replay --json`, but for `move`."""
        return {
            "board": [
                "".join(str(self.balls.get((row, column), ".")) for column in range(SIDE))
                for row in range(SIDE)
            ],
            "next": "".join(str(colour) for colour in self.preview),
            "dropped": ["abcdefghi"[column] + str(row + 1) for row, column in self.dropped],
            "points": self.points,
            "score": self.score,
            "over": self.over,
        }
