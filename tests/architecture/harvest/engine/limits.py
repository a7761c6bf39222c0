from .rules import CELLS, HIGHEST


def possible(position):
    return 0 < max(position[:CELLS]) <= HIGHEST
