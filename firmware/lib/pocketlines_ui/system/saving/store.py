"""The save in nvm. It is in RAM only while it is being read or written.

The collector never closes gaps, so after long play a block of 4 KB may not be had. Nothing here
asks for one that is larger than the save, and few of those are held at once.
"""

from __future__ import annotations

from pocketlines._words import OPENING
from pocketlines.catalogue import NAMES
from pocketlines.envelope import CAPACITY, FORMAT_VERSION, PAGE, Frame
from pocketlines.save import Save

from ...loader import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines._buffers import Image
    from pocketlines._resuming import Check

    from .state import State

BLANK = b"\xff"


def read(state: State) -> Save:
    """The save as its frame and its log leave it. Notes where that log ends."""
    if state.offset < 0:
        return Save()
    frame = Frame(state.image, state.offset)
    save = Save(frame.payload())
    start = frame.end
    if frame.version == FORMAT_VERSION and state.image[start : start + len(OPENING)] == OPENING:
        from pocketlines._log import Replay

        state.end = max(state.end, Replay(save, state.image, start).end)
        state.opened = True
    return save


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
