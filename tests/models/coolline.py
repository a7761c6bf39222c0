"""Cool Line written straight from docs/rules.md, with no thought for speed.

It shares no code with the engine, and also runs on MicroPython, where the benchmark times it.
`chance(bound)` gives a number below `bound`, and is used as docs/save-format.md lays down.
"""

SIDE = 5
CELLS = [(row, column) for row in range(SIDE) for column in range(SIDE)]
CLOCKWISE = "NESW"
LEFT_OF = {"N": "W", "W": "S", "S": "E", "E": "N"}
STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
COMPLETE = {2: 10, 3: 10, 4: 2}  # the multiplier, by the move of the cycle


class Disc:
    def __init__(self, red, facing):
        self.red = red
        self.facing = facing
        first = CLOCKWISE.index(facing)
        self.shows = {CLOCKWISE[(first + step) % 4]: (red + step) % 4 for step in range(4)}

    def turn_left(self):
        self.facing = LEFT_OF[self.facing]
        self.shows = {LEFT_OF[way]: number for way, number in self.shows.items()}


def beside(cell, way):
    return cell[0] + STEPS[way][0], cell[1] + STEPS[way][1]


class Model:
    """A dealt game, or one at a `board` (five strings) as a record writes it."""

    def __init__(self, chance, board=None, limit=16):
        names = self.deal(chance) if board is None else " ".join(board).split()
        self.discs = {}  # (row, column): Disc
        for index, name in enumerate(names):
            if name == "..":
                self.gap = CELLS[index]
            else:
                self.discs[CELLS[index]] = Disc(int(name[0]), name[1])
        self.limit = limit
        self.green = set()
        self.rounds = []  # the points of each
        self.move_of_cycle = 0
        self.over = False
        self.drive = self.aligned = self.greened = self.points = self.score = 0
        self.multiplier = 1

    @staticmethod
    def deal(chance):
        names = [".."]
        for index in range(1, len(CELLS)):
            other = chance(index + 1)
            names.append(str(1 + index % 3) + CLOCKWISE[chance(4)])
            names[index], names[other] = names[other], names[index]
        return names

    def play(self, move):
        """Move the disc on cell `move` into the gap. False if that is refused.

        Cells count along the rows from 0, so this is also the engine's number for the move.
        """
        source, target = CELLS[move], self.gap
        if self.over or source == target:
            return False
        self.discs[target] = self.discs.pop(source)
        self.gap = source
        self.move_of_cycle += 1

        turned = []
        aligned = set()
        if beside(target, self.discs[target].facing) in self.discs:
            turned = self.run_drive(target)
            aligned = self.find_aligned()
        greened = (set(turned) | aligned) - self.green
        self.green.update(greened)
        complete = len(self.green) == len(CELLS)

        self.drive = len(turned)
        self.aligned = len(aligned)
        self.greened = len(greened)
        self.multiplier = COMPLETE[self.move_of_cycle] if complete else 1
        self.points = (self.drive + self.aligned) * self.greened * self.multiplier
        self.rounds.append(self.points)
        self.score = sum(self.rounds)
        self.over = len(self.rounds) == 11 or (len(self.rounds) == 10 and self.move_of_cycle != 1)

        if complete or self.move_of_cycle == 4:
            self.green = set()
            self.move_of_cycle = 0
        return True

    def run_drive(self, cell):
        """Returns the cell of each disc that it turns, in order."""
        turned = []
        heading = self.discs[cell].facing
        while len(turned) < self.limit:
            if self.blocked(cell, heading):
                heading = LEFT_OF[heading]
            if self.blocked(cell, heading):
                break
            quarters = self.discs[cell].shows[heading]
            cell = beside(cell, heading)
            for _ in range(quarters):
                self.discs[cell].turn_left()
            turned.append(cell)
        return turned

    def blocked(self, cell, way):
        return self.discs[cell].shows[way] == 0 or beside(cell, way) not in self.discs

    def find_aligned(self):
        aligned = set()
        for (row, column), disc in self.discs.items():
            for down, across in (0, 1), (1, 0), (1, 1), (1, -1):
                three = [(row + step * down, column + step * across) for step in range(3)]
                if all(at in self.discs and self.discs[at].facing == disc.facing for at in three):
                    aligned.update(three)
        return aligned

    def state(self):
        """The keys of `replay --json`, but for `move`."""
        rows = [CELLS[first : first + SIDE] for first in range(0, len(CELLS), SIDE)]
        return {
            "board": [" ".join(self.name(cell) for cell in row) for row in rows],
            "green": ["".join("#" if cell in self.green else "." for cell in row) for row in rows],
            "drive": self.drive,
            "aligned": self.aligned,
            "greened": self.greened,
            "multiplier": self.multiplier,
            "points": self.points,
            "score": self.score,
            "over": self.over,
        }

    def name(self, cell):
        return ".." if cell == self.gap else str(self.discs[cell].red) + self.discs[cell].facing
