"""What is remembered of the save while its bytes are not in RAM."""

from __future__ import annotations

from pocketlines.envelope import CAPACITY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from pocketlines._buffers import Image, Nvm
    from pocketlines.match import Match
    from pocketlines.save import Entry
    from pocketlines_boards.handheld import Handheld

    class Keeper(Protocol):
        """Hears of each change, and says where a whole frame is due. A chip's nvm decides which."""

        def status(self) -> bytes: ...
        def changed(self, match: Match | None) -> None: ...
        def begun(self, match: Match) -> None: ...
        def moved(self, match: Match) -> None: ...
        def finish(self, match: Match, place: int) -> int: ...
        def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> int: ...
        def written(self, match: Match | None, where: int, erased: bool) -> None: ...

        def take_up(self, match: Match, spans: int, switched: bool) -> None:
            """The save has so many checkpoints of this match, or -1 if it has no match."""

        def flush(self, match: Match | None) -> bool:
            """Everything is to be safe now. Returns whether that may take a whole frame."""


# What the pause menu says.
SAFE = b"Safe to switch off"
SAVING = b"Saving..."
WAITING = b"Quit to save now"
OFF = b"Saving is off"
FULL = b"No room to save"

# Trouble, which the title screen takes up with the player.
DAMAGED = 1
NEWER = 2
RIVAL = 3  # the card holds another save

# Where a write is due. One to nvm goes to the card too.
NOWHERE = 0
CARD = 1
NVM = 2


class State:
    handheld: Handheld
    mark: Callable[[bool], None]
    keeper: Keeper
    settings: bytearray
    match: Match | None = None
    stowed = b""  # that match, packed, while it is put down and nvm may lack it

    nvm: Nvm
    image: Image  # where nvm is read: itself, or a copy of it
    offset = -1  # of the frame in nvm, if there is one that we can read
    sequence = 0  # of the last frame written anywhere
    checksum = b""  # likewise
    lineage = b""  # likewise
    card = False  # whether there is one that we can write to, as far as is known
    trouble = 0
    refusal = b""  # OFF or FULL, if nothing can be written
    scores: list[Entry] | None = None  # of the game in play, if nvm has yet to get them

    def __init__(self) -> None:
        # Logging a move sets these, and an object's first setting of an attribute can allocate.
        self.end = CAPACITY  # of the frame and its log, or CAPACITY if no more can be logged
        self.opened = False  # whether the frame has a log


class Overview:
    """What the menus show of one game's part of the save."""

    started = False
    over = False
    score = 0
    seed = 0
    position = b""
    clean: list[Entry]
    assisted: list[Entry]
