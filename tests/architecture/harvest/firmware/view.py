from pocketlines.harvest.rules import CELLS, Rules

from ...draw.view import END, HINT, UNMARKED, View


def make_view(layer, settings, sound):
    return HarvestView(layer, settings, sound, Rules())


class HarvestView(View):
    _suggested = None

    def make_hint(self):
        from pocketlines.harvest.hint import Hint

        return Hint(self.game)

    def draw(self):
        for cell in range(CELLS):
            self.pieces.tiles[cell] = self.game.position[cell]
            self.marks.tiles[cell] = HINT if cell == self._suggested else UNMARKED
        self.draw_score()

    def forget(self):
        self._suggested = None

    def choose(self):
        return self.cursor

    def suggest(self, move):
        self._suggested = move
        self.point(move)
        self.draw()

    def script(self):
        while True:
            yield END
