"""Times each frame of a tape, from the end of one sleep to the start of the next.

The first is timed from a `mark()` that is put at the top of code.py.
"""

import sys

import displayio
import rig
from host import mark
from stopwatch import note

_play = rig.play
_weighed_grid = displayio.TileGrid


class TileGrid(bytearray):
    """Its tiles are read and written in C, as on a board. The usual stand-in's cost a call each."""

    def __init__(self, bitmap, **options):
        grid = _weighed_grid(bitmap, **options)
        super().__init__(grid._data)
        for name, value in grid.__dict__.items():
            setattr(self, name, value)


def _timed_play():
    _play()
    mark()


def _sleep(seconds):
    mark()
    note("frame")
    rig.sleep(seconds)


displayio.TileGrid = TileGrid
rig.play = _timed_play
sys.modules["time"].sleep = _sleep
