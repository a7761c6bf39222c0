"""Weighing the heap on the VM. docs/performance.md explains the method."""

import functools
from collections import Counter
from dataclasses import dataclass

from pocketlines.catalogue import NAMES
from vm import replay, sessions

LOADING_COST = 2.5  # bytes of heap for each byte of a module, while it is loaded

_BLOCK_BYTES = 16
_FIRST_POOL_NAMES = 20
_POOL_HEADER_BYTES = 24
_POOL_BYTES_A_NAME = 7


@dataclass(frozen=True)
class Heap:
    """`stops` has the firmware's bytes at each weighing, by owner. A game's name is its play."""

    stops: dict[str, Counter]
    names: int  # that the firmware has interned by the end
    largest_module_bytes: int

    @property
    def weights(self):
        return {stop: owners.total() for stop, owners in self.stops.items()}

    @property
    def resident_bytes(self):
        return max(self.weights[game] for game in NAMES)

    @property
    def peak_bytes(self):
        return max(self.weights.values()) + round(LOADING_COST * self.largest_module_bytes)


@functools.cache
def measure(board, **build):
    """Owners have their real names only if `short_names` is False."""
    return weigh(sessions.tour(board), replay.installed(board, **build))


def weigh(tape, drive=None, **options):
    """The firmware's share of the heap: all but what was there before code.py began."""
    drive = drive or replay.installed(tape.board)
    outcome = replay.replay(tape, halting=True, drive=drive, **options)
    assert not replay.faults(tape, outcome), replay.faults(tape, outcome)
    rig, *snapshots = outcome.snapshots
    rig_owners = rig.census()
    stops = {}
    for stop, snapshot in zip(filter(None, tape.halts), snapshots, strict=True):
        owners = snapshot.census()
        owners.subtract(rig_owners)
        names = snapshot.names[len(rig.names) :]
        owners["interned names: text"] = sum(len(name.encode()) + 1 for name in names)
        owners["interned names: tables"] = _pool_bytes(len(names))
        stops[stop] = max(owners, stops.get(stop, owners), key=Counter.total)
    modules = [data for path, data in drive.items() if path.endswith((".py", ".mpy"))]
    return Heap(stops, len(names), max(map(len, modules)))


def _pool_bytes(names):
    """The tables that hold so many interned names. Each pool is twice the size of the last."""
    total = 0
    room = _FIRST_POOL_NAMES
    while names > 0:
        blocks = -(-(_POOL_HEADER_BYTES + room * _POOL_BYTES_A_NAME) // _BLOCK_BYTES)
        total += blocks * _BLOCK_BYTES
        names -= room
        room *= 2
    return total
