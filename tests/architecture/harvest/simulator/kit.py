from pocketlines.harvest import notation
from pocketlines.harvest.hint import Hint
from pocketlines.harvest.rules import CELLS, HIGHEST, SIDE, Rules

from pocketlines_sim.errors import UserError
from pocketlines_sim.games.kit import Kit
from pocketlines_sim.games.record_keys import cells_by_name

_CELLS = cells_by_name(SIDE)
_SYMBOLS = {str(number): number for number in range(HIGHEST + 1)}


class HarvestKit(Kit):
    notation = notation

    def new_game(self):
        return Rules()

    def new_hint(self, game):
        return Hint(game)

    def set_up(self, game, keys):
        if "board" in keys:
            game.position[:CELLS] = keys.board(SIDE, _SYMBOLS, "write three digits")

    def parse_move(self, name):
        if name not in _CELLS:
            raise UserError("this is not a move; write a cell from a1 to c3")
        return _CELLS[name]

    def diagram(self, game, move=None):
        return notation.position_keys(game)[0][1]


KIT = HarvestKit()
