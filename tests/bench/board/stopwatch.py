"""Marks the start and the end of each thing that is timed, and the unit of speed between them."""

import sys

from flood import flood
from host import mark

_PARTS_A_FLOOD = 8

_kinds = []
_arrays = (bytearray(81), bytearray(81), bytearray(81))


def note(kind):
    """Name the part that has just been marked."""
    _kinds.append(kind)
    if len(_kinds) % (_PARTS_A_FLOOD + 2) == 1:
        _time_flood()
        _time_nothing()


def _time_flood():
    board, seen, queue = _arrays
    mark()
    flood(board, seen, queue)
    mark()
    _kinds.append("flood")


def _time_nothing():
    mark()
    mark()
    _kinds.append("nothing")


def report():
    print(repr(("kinds", _kinds)), file=sys.stderr)
