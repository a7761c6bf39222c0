"""What is remembered of the save while its bytes are not in RAM."""

from __future__ import annotations

from pocketlines.envelope import CAPACITY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines._buffers import Image, Nvm
    from pocketlines.save import Entry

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
    nvm: Nvm
    image: Image  # where nvm is read: itself, or a copy of it
    offset = -1  # of the frame in nvm, if there is one that we can read
    sequence = 0  # of the last frame written anywhere
    checksum = b""  # likewise
    lineage = b""  # likewise
    card = False  # whether there is one that we can write to, as far as is known
    trouble = 0
    status = b""  # OFF or FULL, if nothing can be written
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
