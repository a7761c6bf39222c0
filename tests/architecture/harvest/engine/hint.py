from .rules import CELLS


class Hint:
    def __init__(self, game):
        self._position = game.position

    def start(self):
        self.move = max(range(CELLS), key=lambda cell: self._position[cell])

    def step(self):
        return True
