"""Reading and writing the save, in nvm and on a card. It is in RAM only while that goes on.

The collector never closes gaps, so after long play a block of 4 KB may not be had. Nothing here
asks for one that is larger than the save, and few of those are held at once.
"""

from __future__ import annotations

from pocketlines.envelope import CAPACITY, DAMAGED, FORMAT_VERSION, PAGE, Newest, seal
from pocketlines.fields import LAST_GAME
from pocketlines.packing import pack, unfinished_score, unpack
from pocketlines.save import Save, Slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines.match import Match
    from pocketlines_boards.handheld import Handheld

_BLANK = 0xFF


class Overview:
    """One game's part of the save."""

    def __init__(self, slot: Slot) -> None:
        self.started = bool(slot.match)
        self.over = self.started and unfinished_score(slot.match) is None
        self.score = int.from_bytes(slot.match[1:5], "little")
        self.position = b""
        self.clean = [entry for entry in slot.scores if not entry[2]]
        self.assisted = [entry for entry in slot.scores if entry[2]]


class Store:
    """`save` is what nvm holds, unless that is `damaged` or a `newer` release's."""

    def __init__(self, handheld: Handheld, starting: bool = False) -> None:
        """When `starting`, a better copy on the card is put back in nvm."""
        self._handheld = handheld
        self._nvm: Any = handheld.nvm
        in_nvm = found = Newest([self._nvm])
        if starting and handheld.card:
            found = Newest([self._nvm] + handheld.card().read())
        self.damaged = found.state == DAMAGED
        self.newer = found.version > FORMAT_VERSION
        self.save = Save(b"" if self.newer else found.payload)
        self._sequence = found.sequence
        if found.sequence != in_nvm.sequence and not self.newer:
            self._write_nvm(seal(self.save.pack(), found.sequence))

    def overview(self, number: int) -> Overview:
        return Overview(self.save.slots[number])

    def resume(self, number: int, match: Match) -> None:
        packed = self.save.slots[number].match
        if packed:
            unpack(match, packed)

    def write(self, settings: bytearray, match: Match | None, ending: bool, always: bool) -> int:
        """Store what has changed. If the match is `ending`, returns its place in the table."""
        save = self.save
        changed = always or settings != save.settings
        save.settings = settings
        place = 0
        if match:
            slot = save.slots[settings[LAST_GAME]]
            if ending:
                place = slot.enter(match)  # which changes the match too, if it changes the table
            packed = pack(match)
            changed |= packed != slot.match
            slot.match = packed
        if changed:
            payload = save.pack()
            frame = seal(payload, self._sequence + 1)
            # The card goes first: it then holds a whole copy while nvm holds none.
            if self._handheld.card:
                self._handheld.card().write(frame)
            self._write_nvm(frame)
        return place

    def _write_nvm(self, frame: bytes) -> None:
        sector = self._handheld.sector
        start = self._next_blank_page() if sector else 0
        if sector and start + len(frame) > CAPACITY:  # start again, with blank pages to follow
            for at in range(CAPACITY):
                sector[at] = frame[at] if at < len(frame) else _BLANK
            self._nvm[0:CAPACITY] = sector
        else:
            self._nvm[start : start + len(frame)] = frame

    def _next_blank_page(self) -> int:
        """The first that is surely blank: a frame's own last byte can look so."""
        used = CAPACITY
        while used and self._nvm[used - 1] == _BLANK:
            used -= 1
        return used and (used // PAGE + 1) * PAGE
