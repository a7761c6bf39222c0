"""When and how the save is written, so that little is lost and the flash lasts."""

from __future__ import annotations

from pocketlines import envelope
from pocketlines.save import LAST_GAME, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines.match import Match
    from pocketlines.save import Slot
    from pocketlines_boards.handheld import Handheld

_REST_MS = 2000  # longer than it takes to pass through a menu
_IDLE_MS = 1000
_SOON_MS = 3 * 60 * 1000
_LATEST_MS = 4 * 60 * 1000
_BLANK = b"\xff"


class Keeper:
    """RAM holds the `settings`, and the `match` and `slot` in play. The rest stays in nvm."""

    slot: Slot

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        nvm: Any = handheld.nvm  # every board that we support has some
        self._nvm = nvm
        self._start = self._end = 0  # of the payload in nvm
        image = bytes(self._nvm[0 : envelope.CAPACITY])
        found = envelope.Newest([image] + (handheld.card.read() if handheld.card else []))
        self._sequence = found.sequence
        self.locked = found.version > envelope.FORMAT_VERSION  # a newer release's: leave it be
        self.damaged = self.unsaved = found.state == envelope.DAMAGED
        if found.payload and not self.locked:
            frame = envelope.seal(found.payload, found.sequence)
            if frame in image:
                self._locate(frame, image.find(frame))
            else:  # the card's copy is the better one
                self._write_nvm(frame)
        self.settings = Save(self._stored()).settings
        self.match: Match | None = None
        self._unsaved_ms = 0

    def stored_slot(self, number: int) -> Slot:
        return Save(self._stored()).slots[number]

    def take_up(self, number: int, match: Match) -> None:
        """Give a match the saved game, if there is one, and save it from now on."""
        self.match = match
        self.slot = self.stored_slot(number)
        if self.slot.match:
            match.unpack(self.slot.match)
            self.slot.match = b""
        self.unsaved |= self.settings[LAST_GAME] != number
        self.settings[LAST_GAME] = number

    def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> bool:
        """Whether it is time to write. Whoever changes the save sets `unsaved`."""
        if self.locked or not self.unsaved:
            return False
        self._unsaved_ms += elapsed_ms
        if restful and idle_ms >= _REST_MS:
            return True
        return self._unsaved_ms >= (_SOON_MS if idle_ms >= _IDLE_MS else _LATEST_MS)

    def unlock(self) -> None:
        """Agree to write over a newer release's save."""
        self.locked = False
        self.damaged = self.unsaved = True

    def write(self) -> None:
        """Store everything, unless it is stored already."""
        if self.locked:
            return
        stored = self._stored()
        save = Save(stored)
        stored = stored or save.pack()
        save.settings = self.settings
        if self.match:
            slot = save.slots[self.settings[LAST_GAME]]
            slot.scores = self.slot.scores
            slot.match = self.match.pack()
        payload = save.pack()
        if payload != stored or self.damaged:
            self._sequence += 1
            frame = envelope.seal(payload, self._sequence)
            # The card goes first: it then holds a whole copy while nvm holds none.
            if self._handheld.card:
                self._handheld.card.write(frame)
            self._write_nvm(frame)
        self.damaged = self.unsaved = False
        self._unsaved_ms = 0

    def _stored(self) -> bytes:
        return bytes(self._nvm[self._start : self._end])

    def _locate(self, frame: bytes, start: int) -> None:
        self._start = start + envelope.HEADER_BYTES
        self._end = start + len(frame) - envelope.CHECKSUM_BYTES

    def _write_nvm(self, frame: bytes) -> None:
        start = 0
        if self._handheld.appends:
            # The next page that is surely blank: a frame's own last byte can look blank.
            used = len(bytes(self._nvm[0 : envelope.CAPACITY]).rstrip(_BLANK))
            start = used and (used // envelope.PAGE + 1) * envelope.PAGE
        if start + len(frame) > envelope.CAPACITY:
            start = 0
        data = frame if start else frame + _BLANK * (envelope.CAPACITY - len(frame))
        self._locate(frame, start)  # first: a Ctrl-C during the write is raised just after it
        self._nvm[start : start + len(data)] = data
