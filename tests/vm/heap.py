"""Weighing the heap on the VM. docs/performance.md explains the method."""

import functools
from dataclasses import dataclass

from pocketlines.catalogue import NAMES
from pocketlines_sim.emulator.models import MODELS
from vm import replay, sessions

BUDGETS = (75_000, 105_000)
_LARGE_PANEL = (240, 240)
_LARGE_PANEL_BUDGETS = (100_000, 130_000)
_IMPORT_COST = 2.5  # bytes of heap for each byte of a module, while it is compiled
_PADDINGS = (0, 7, 31)

_BLOCK_BYTES = 16
_FIRST_POOL_NAMES = 20
_POOL_HEADER_BYTES = 24
_POOL_BYTES_A_NAME = 7


@dataclass(frozen=True)
class Heap:
    """`weights` has the bytes in use at each of the tour's stops. A game's name is its play."""

    weights: dict[str, int]
    largest_module_bytes: int

    @property
    def resident_bytes(self):
        return max(self.weights[game] for game in NAMES)

    @property
    def peak_bytes(self):
        return max(self.weights.values()) + round(_IMPORT_COST * self.largest_module_bytes)


def budgets(board_id):
    """For the resident heap and the peak."""
    return _LARGE_PANEL_BUDGETS if MODELS[board_id].size == _LARGE_PANEL else BUDGETS


@functools.cache
def measure(board_id):
    modules = [data for path, data in replay.installed(board_id).items() if path.endswith(".py")]
    most_resident, most_peak = budgets(board_id)
    for weights in least_weights(sessions.tour(board_id)):
        heap = Heap(weights, max(map(len, modules)))
        if heap.resident_bytes <= most_resident and heap.peak_bytes <= most_peak:
            break
    return heap


def least_weights(tape):
    """Weigh a tape with the heap laid out in one way after another. Yields the least so far.

    A pointer just past the end of one block keeps the next alive, be it a few KB of garbage. That
    is chance, and only adds. What the firmware holds weighs the same in every layout.
    """
    least = {}
    for padding in _PADDINGS:
        weights = weigh(tape, before=[f"rig.padding = [bytearray(40) for _ in range({padding})]"])
        least = {stop: min(weight, least.get(stop, weight)) for stop, weight in weights.items()}
        yield least


def weigh(tape, **options):
    """The firmware's bytes at each weighing of a tape, by name: all but the rig's own."""
    outcome = replay.replay(tape, halting=True, **options)
    assert not replay.faults(tape, outcome), replay.faults(tape, outcome)
    rig_bytes, *heaps = outcome.reports["heap"]
    rig_names, *counts = map(int, replay.QSTR_INFO.findall(outcome.console))
    weights = {}
    for stop, heap, names in zip(filter(None, tape.halts), heaps, counts, strict=True):
        # The rig's names share the pools. Count the pools that the firmware's alone would need.
        shared = _pool_bytes(names) - _pool_bytes(rig_names)
        weight = heap - rig_bytes - shared + _pool_bytes(names - rig_names)
        weights[stop] = max(weight, weights.get(stop, 0))
    return weights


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
