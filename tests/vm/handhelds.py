"""The handhelds that the VM stands in for. A name is a board's ID, and perhaps "@" and a panel."""

import functools

from boards.kinds import THOROUGH
from pocketlines_sim.build.installed import GENERIC
from pocketlines_sim.emulator import fitting
from pocketlines_sim.emulator.models import MODELS

ALL = (*MODELS, "raspberry_pi_pico@240x240", f"{GENERIC}@160x128")  # the hat, on the least heap
_PICOS_WITH_MORE_HEAP = ("raspberry_pi_pico_w", "raspberry_pi_pico2", "raspberry_pi_pico2_w")
TESTED = tuple(name for name in ALL if name not in _PICOS_WITH_MORE_HEAP)
OTHERS = tuple(name for name in TESTED if name not in THOROUGH)


def options(name):
    """For `Device`."""
    board_id, _, panel = name.partition("@")
    return {"board_id": None if board_id == GENERIC else board_id, "panel": panel or None}


@functools.cache
def fitted(name):
    return fitting.fit(**options(name))


def model(name):
    return fitted(name).model
