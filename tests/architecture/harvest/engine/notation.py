from ..grid import cell_name
from .rules import CELLS, SIDE


def move_name(move):
    return cell_name(move, SIDE)


def position_keys(game):
    cells = "".join(str(number) for number in game.position[:CELLS])
    return [("board", [cells[row : row + SIDE] for row in range(0, CELLS, SIDE)])]


def option_keys(game):
    return []
