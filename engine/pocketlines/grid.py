"""Square boards as flat arrays: cell = row * side + column, and one more cell for the edge."""

from __future__ import annotations


def neighbours(side: int, across: int, down: int) -> bytes:
    """For each cell, the next one in a direction, or the edge (`side * side`) if there is none."""
    return bytes(
        (row + down) * side + column + across
        if 0 <= row + down < side and 0 <= column + across < side
        else side * side
        for row in range(side)
        for column in range(side)
    )


def cell_name(cell: int, side: int) -> str:
    """A cell as records write it: `a1` is top left."""
    return chr(ord("a") + cell % side) + str(cell // side + 1)


class _Slicer:
    def __getitem__(self, span: slice) -> slice:
        return span


# `buffer[:] = other` allocates a slice before CircuitPython 10.2; `buffer[ALL] = other` never does.
ALL = _Slicer()[:]
del _Slicer
