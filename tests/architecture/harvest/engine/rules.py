from ..game import Game

SIDE = 3
CELLS = SIDE * SIDE
HIGHEST = 9
PICKS = 3


class Rules(Game):
    NAME = "harvest"
    SIDE = SIDE
    OWN_BYTES = CELLS
    MOVES_KEPT = PICKS

    def deal(self):
        for cell in range(CELLS):
            self.position[cell] = 1 + self.chance(HIGHEST)

    def allows(self, move):
        return move < CELLS and self.position[move] != 0

    def apply(self, move):
        self.points = self.position[move]
        self.score += self.points
        self.position[move] = 0
        if sum(not self.position[cell] for cell in range(CELLS)) >= PICKS:
            self.finish()
