"""Which bytes are safe to draw and to play on from: a save can hold any."""

from __future__ import annotations

from .rules import CELLS, CYCLE, CYCLE_MOVES, DISC_CODES, GAP, HIGHEST_LIMIT, LIMIT, PLAYED, ROUNDS

_POSITION_BYTES = 66
_LAST_GREEN = LIMIT + 4  # the byte of the green squares that holds only the last cell's bit


def possible(position: bytes) -> bool:
    gap = position[GAP]
    return (
        len(position) == _POSITION_BYTES
        and gap < CELLS
        and not (position[gap] or position[CELLS])
        and sum([0 < disc < DISC_CODES for disc in position[:CELLS]]) == CELLS - 1
        and position[PLAYED] <= ROUNDS + 1
        and position[CYCLE_MOVES] < CYCLE
        and 0 < position[LIMIT] <= HIGHEST_LIMIT
        and position[_LAST_GREEN] <= 1
    )
