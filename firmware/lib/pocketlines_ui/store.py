"""Reading and writing the save, in nvm and on a card. It is in RAM only while that goes on."""

from __future__ import annotations

from pocketlines.envelope import CAPACITY, DAMAGED, FORMAT_VERSION, PAGE, Newest, seal
from pocketlines.fields import LAST_GAME
from pocketlines.packing import pack, unpack
from pocketlines.save import Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match
    from pocketlines_boards.handheld import Handheld

_BLANK = b"\xff"


class Store:
    """`save` is what nvm holds, unless that is `damaged` or a `newer` release's."""

    def __init__(self, handheld: Handheld, starting: bool = False) -> None:
        """When `starting`, a better copy on the card is put back in nvm."""
        self._handheld = handheld
        assert handheld.nvm
        self._nvm = handheld.nvm
        images = [self._nvm[0:CAPACITY]]
        in_nvm = found = Newest(images)
        if starting and handheld.card:
            found = Newest([bytes(images[0])] + handheld.card().read())
        self.damaged = found.state == DAMAGED
        self.newer = found.version > FORMAT_VERSION
        self.save = Save(b"" if self.newer else found.payload)
        self._sequence = found.sequence
        if found.sequence != in_nvm.sequence and not self.newer:
            self._write_nvm(seal(self.save.pack(), found.sequence))

    def resume(self, number: int, match: Match) -> None:
        packed = self.save.slots[number].match
        if packed:
            unpack(match, packed)

    def write(self, settings: bytearray, match: Match | None, ending: bool, always: bool) -> int:
        """Store what has changed. If the match is `ending`, returns its place in the table."""
        save = self.save
        before = save.pack()
        save.settings = settings
        place = 0
        if match:
            slot = save.slots[settings[LAST_GAME]]
            if ending:
                place = slot.enter(match)
            slot.match = pack(match)
        payload = save.pack()
        if always or payload != before:
            frame = seal(payload, self._sequence + 1)
            # The card goes first: it then holds a whole copy while nvm holds none.
            if self._handheld.card:
                self._handheld.card().write(frame)
            self._write_nvm(frame)
        return place

    def _write_nvm(self, frame: bytes) -> None:
        nvm = self._nvm
        if self._handheld.appends:
            # The next page that is surely blank: a frame's own last byte can look blank.
            used = len(bytes(nvm[0:CAPACITY]).rstrip(_BLANK))
            start = used and (used // PAGE + 1) * PAGE
            if start + len(frame) <= CAPACITY:
                nvm[start : start + len(frame)] = frame
                return
        nvm[0:CAPACITY] = frame + _BLANK * (CAPACITY - len(frame))
