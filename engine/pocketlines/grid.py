"""Square boards as flat arrays: cell = row * side + column, and one more cell for the edge."""

from __future__ import annotations


def neighbours(side: int, across: int, down: int) -> bytes:
    """For each cell, the next one in a direction, or the edge (`side * side`) if there is none."""
    edge = bytes([side * side])
    margin = abs(across)
    table = b""
    for row in range(down, side + down):  # a row at a time, since a game's opening waits for this
        cells = bytes(range(row * side, (row + 1) * side)) if 0 <= row < side else edge * side
        table += (edge * margin + cells + edge * margin)[margin + across : margin + across + side]
    return table


def cell_name(cell: int, side: int) -> str:
    """A cell as records write it: `a1` is top left."""
    return chr(ord("a") + cell % side) + str(cell // side + 1)


class _Slicer:
    def __getitem__(self, span: slice) -> slice:
        return span


# `buffer[:] = other` allocates a slice before CircuitPython 10.2; `buffer[ALL] = other` never does.
ALL = _Slicer()[:]
del _Slicer
