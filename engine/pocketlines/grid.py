"""Square boards as flat arrays: cell = row * side + column, and one more cell for the edge."""

from __future__ import annotations


def neighbours(side: int, across: int, down: int) -> bytes:
    """For each cell, the next one in a direction, or the edge (`side * side`) if there is none."""
    edge = side * side
    margin = bytes([edge]) * (side + 1)
    first = len(margin) + down * side + across
    # All at once, since the title waits for this.
    table = bytearray((margin + bytes(range(edge)) + margin)[first : first + edge])
    if across:  # one column would lead round to the other side
        for cell in range(side - 1 if across > 0 else 0, edge, side):
            table[cell] = edge
    return bytes(table)


def cell_name(cell: int, side: int) -> str:
    """A cell as records write it: `a1` is top left."""
    return chr(ord("a") + cell % side) + str(cell // side + 1)


class _Slicer:
    def __getitem__(self, span: slice) -> slice:
        return span


# `buffer[:] = other` allocates a slice before CircuitPython 10.2; `buffer[ALL] = other` never does.
ALL = _Slicer()[:]
del _Slicer
