"""Marks the start and the end of each thing that is timed, and the unit of speed between them."""

import sys

from host import mark

_PARTS_A_FLOOD = 8

_kinds = []
_arrays = (bytearray(81), bytearray(81), bytearray(81))
_names = {}
with open(
    "/lib/pocketlines_ui/system/flood.py"
) as _file:  # not imported, so the firmware finds it cold
    exec(_file.read(), _names)
_flood = _names["flood"]


def note(kind):
    """Name the part that has just been marked."""
    _kinds.append(kind)
    if len(_kinds) % (_PARTS_A_FLOOD + 2) == 1:
        board, seen, queue = _arrays
        mark()
        _flood(board, seen, queue)
        mark()
        _kinds.append("flood")
        time_nothing(1)


def time_nothing(times):
    for _ in range(times):
        mark()
        mark()
        _kinds.append("nothing")


def report():
    print(repr(("kinds", _kinds)), file=sys.stderr)
