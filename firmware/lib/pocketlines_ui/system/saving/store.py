"""The save in nvm. It is in RAM only while it is being read or written.

The collector never closes gaps, so after long play a block of 4 KB may not be had. Saving needs
none that is larger than the save, and holds few of those at once.
"""

from __future__ import annotations

from pocketlines._words import OPENING
from pocketlines.catalogue import GAMES, NAMES
from pocketlines.envelope import CAPACITY, FORMAT_VERSION, PAGE, Frame
from pocketlines.fields import LAST_GAME
from pocketlines.save import DEFAULTS, Save
from pocketlines_boards.installed import MAY_APPEND

from ...loader import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines._buffers import Image
    from pocketlines._resuming import Check

    from .state import State

BLANK = b"\xff"
_HIGHEST = (4, 3, 3, 0xFF, 1, 0xFF)  # of those before LAST_GAME, in the order of `fields`


def read(state: State) -> Save:
    """The frame's save, with its log and any scores that wait. Notes where that log ends."""
    frame = Frame(state.image, state.offset) if state.offset >= 0 else None
    save = Save(frame.payload() if frame else b"")
    if MAY_APPEND and frame and frame.version == FORMAT_VERSION:
        start = frame.end
        state.opened = state.image[start : start + len(OPENING)] == OPENING
        if state.opened:
            from pocketlines._log import Replay

            state.end = max(state.end, Replay(save, state.image, start).end)
    if state.scores:
        save.slots[state.settings[LAST_GAME]].scores = state.scores
    return save


def usable(saved: bytearray) -> bytearray:
    """The settings that we know, with the default for any value that a later release added."""
    settings = saved[: len(DEFAULTS)]
    for place in range(LAST_GAME + 1):
        if settings[place] > (len(GAMES) - 1 if place == LAST_GAME else _HIGHEST[place]):
            settings[place] = DEFAULTS[place]
    return settings


def used_bytes(image: Image) -> int:
    """Where the memory is blank from."""
    for start in range(CAPACITY - PAGE, -1, -PAGE):
        used = len(bytes(image[start : start + PAGE]).rstrip(BLANK))
        if used:
            return start + used
    return 0


def check_for(number: int) -> Check:
    """A game's test of positions that come from a save. Without one, any will pass."""
    try:
        possible: Check = load("pocketlines." + NAMES[number] + "." + "limits").possible
    except ImportError:
        return bool
    return possible
