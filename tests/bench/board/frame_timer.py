"""Times each frame of a tape, from the end of one sleep to the start of the next."""

import gc
import sys

import rig
from host import mark
from stopwatch import note

_play = rig.play
_heap_walks = 0


def _timed_play():
    _play()
    mark()


def _sleep(seconds):
    global _heap_walks
    mark()
    note(_heap_walks)
    _heap_walks = 0
    rig.sleep(seconds)


def _mem_alloc():
    """This VM's heap has grown past a board's, so walks of it are counted and priced later."""
    global _heap_walks
    _heap_walks += 1
    return 0


rig.play = _timed_play
sys.modules["time"].sleep = _sleep
sys.modules["gc"] = type(
    "gc", (), {"collect": gc.collect, "mem_alloc": _mem_alloc, "mem_free": gc.mem_free}
)
mark()
