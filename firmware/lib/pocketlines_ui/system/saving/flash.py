"""Putting a frame in nvm, by the rules of the chip."""

from __future__ import annotations

from pocketlines._words import OPENING, WORD_BYTES
from pocketlines.envelope import CAPACITY, PAGE

from .store import BLANK, used_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketlines._buffers import Bytes
    from pocketlines_boards.handheld import Handheld

    from .state import State


def put(
    handheld: Handheld, state: State, frame: Bytes, mark: Callable[[bool], None] | None = None
) -> None:
    """The `mark` is shown during an erase."""
    sector = handheld.sector
    size = len(frame)
    start = 0
    if handheld.appends:
        used = used_bytes(state.image)
        # Leave a blank word to end the old log, whose own last bytes may look blank too.
        start = used and (max(used + WORD_BYTES, state.end % CAPACITY) // PAGE + 1) * PAGE
    erasing = not handheld.appends or start + size > CAPACITY
    if erasing:
        start = 0
        if sector:  # blank bytes follow the frame, for a log
            sector[:size] = frame
            for at in range(size, CAPACITY, PAGE):
                sector[at : at + PAGE] = BLANK * min(PAGE, CAPACITY - at)
            frame = sector
        elif state.image[size : size + WORD_BYTES] == OPENING:  # old bytes would pass for a log
            frame = bytes(frame) + BLANK
    if erasing and mark:
        mark(True)
    state.nvm[start : start + len(frame)] = frame
    if erasing and mark:
        mark(False)
    state.offset = start
    state.end = start + size
    state.opened = False
