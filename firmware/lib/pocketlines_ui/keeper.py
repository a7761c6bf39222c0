"""When and how the save is written, so that little is lost and the flash lasts."""

from __future__ import annotations

from pocketlines import envelope
from pocketlines.save import LAST_GAME, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketlines.match import Match
    from pocketlines_boards.handheld import Handheld

_REST_MS = 2000  # longer than it takes to pass through a menu
_IDLE_MS = 1000
_SOON_MS = 3 * 60 * 1000
_LATEST_MS = 4 * 60 * 1000
_BLANK = b"\xff"


class Keeper:
    """Holds the `save`, and the `match` being played, which goes into it at each write."""

    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._nvm: Any = handheld.nvm  # every board that we support has some
        image = self._nvm[0 : envelope.CAPACITY]
        found = envelope.Newest([image])
        in_nvm = found.sequence
        copies = handheld.card.read() if handheld.card else []
        if copies:
            found = envelope.Newest([image] + copies)
        self.damaged = found.state == envelope.DAMAGED
        self.locked = found.version > envelope.FORMAT_VERSION  # a newer release's: leave it be
        self.save = Save(b"" if self.locked else found.payload)
        self.match: Match | None = None
        self._sequence = found.sequence
        self._unsaved_ms = 0
        # If nvm doesn't hold what was loaded, the first chance to save mends that.
        self.unsaved = self.damaged or found.sequence != in_nvm
        self._stored = b"" if self.unsaved or self.locked else self.save.pack()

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
        self.unsaved = True

    def write(self) -> None:
        """Store everything, unless it is stored already."""
        save = self.save
        if self.match:
            save.slots[save.settings[LAST_GAME]].match = self.match.pack()
        if self.locked:
            return
        payload = save.pack()
        if payload != self._stored:
            self._sequence += 1
            frame = envelope.seal(payload, self._sequence)
            # The card goes first: it then holds a whole copy while nvm holds none.
            if self._handheld.card:
                self._handheld.card.write(frame)
            self._write_nvm(frame)
            self._stored = payload
        self.unsaved = False
        self._unsaved_ms = 0

    def _write_nvm(self, frame: bytes) -> None:
        nvm = self._nvm
        if self._handheld.appends:
            # The next page that is surely blank: a frame's own last byte can look blank.
            used = len(bytes(nvm[0 : envelope.CAPACITY]).rstrip(_BLANK))
            start = used and (used // envelope.PAGE + 1) * envelope.PAGE
            if start + len(frame) <= envelope.CAPACITY:
                nvm[start : start + len(frame)] = frame
                return
        nvm[0 : envelope.CAPACITY] = frame + _BLANK * (envelope.CAPACITY - len(frame))
