"""All that is kept between sittings: the settings, and each game's scores and match."""

from __future__ import annotations

from ..catalogue import GAMES
from ..fields import ASSISTED, PRACTICE, SETTINGS_BYTES
from .frame import HEADER_BYTES
from .packed import NUMBER_BYTES, OVER, number_at, number_bytes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..match import Match
    from .buffers import Bytes
    from .frame import Frame
    from .packed import Packed

    Entry = tuple[int, ...]  # score, seed, flags

PLACES = 5
_FIRST_DEFAULTS = b"\2\3\2"  # of the settings, in the order of `fields`; the rest are 0

_OWNER_FOLLOWS = 0xFF  # where format 1 has the number of settings
_OWNER = 2  # after its length
_NARROW = 0x80  # added to a slot's number of scores: format 1 gave each number a fourth byte
_MOST_SCORES = _NARROW - 1 - 2 * PLACES  # so that the number fits when both tables have grown
_SLOT_HEADER_BYTES = 3


class Slot:
    """One game's high scores, as (score, seed, flags) with the best first, and its packed match.

    The scores are those of two tables: one for clean games, and one for assisted ones.
    """

    def __init__(self) -> None:
        self.scores: list[Entry] = []
        self.match = b""

    def table(self, assisted: bool) -> list[Entry]:
        return [entry for entry in self.scores if bool(entry[2] & ASSISTED) == assisted][:PLACES]

    def enter(self, match: Match) -> int:
        """Put a match's score in its table. Returns its place from 1, or 0 if it didn't get in."""
        return self.enter_score(match, match.game.score, match.game.seed)

    def enter_if_over(self, packed: Packed) -> None:
        """The power may have gone between a game's last move and the entry of its score."""
        if packed.flags & OVER:
            self.enter_score(packed, packed.score, packed.seed)

    def enter_score(self, match: Match | Packed, score: int, seed: int) -> int:
        """A match that goes on after an undo is entered again only if it does better.

        A clean entry then stays as it is, and an assisted one gives way.
        """
        if match.flags & PRACTICE or score <= match.entered:
            return 0
        place = self.rank((score, seed, match.flags & ASSISTED), match.entered)
        match.entered = score
        return place

    def rank(self, entry: Entry, replaced_score: int = 0) -> int:
        """Add an entry, in place of the one with that score and the same seed if there is one."""
        assisted = bool(entry[2] & ASSISTED)
        for old in self.table(assisted):
            if old[0] == replaced_score and old[1] == entry[1]:
                self.scores.remove(old)
                break
        table = self.table(assisted)
        place = sum([old[0] >= entry[0] for old in table])
        if place == PLACES:
            return 0
        if len(table) == PLACES:
            # Not `remove`, which would take the first of two that are alike.
            self.scores.pop(max([at for at, old in enumerate(self.scores) if old == table[-1]]))
        self.scores.insert(sum([old[0] >= entry[0] for old in self.scores]), entry)
        return place + 1


class Save:
    """The settings, and a slot for each game of the catalogue.

    `owner` is the UID of the handheld that wrote it. What a later release added is kept.
    """

    def __init__(self, payload: Bytes = b"") -> None:
        """A fresh save, or the one in a payload. Nonsense raises ValueError."""
        self.owner = b""
        self.settings = bytearray(SETTINGS_BYTES)
        self.settings[: len(_FIRST_DEFAULTS)] = _FIRST_DEFAULTS
        self.slots = [Slot() for _ in GAMES]
        self._later_slots: Bytes = b""
        try:
            if payload:
                self._read(payload)
        except IndexError:
            raise ValueError("not a save") from None

    def parts(self) -> list[Bytes]:
        """The payload, in pieces that have not been copied."""
        parts: list[Bytes] = [bytes((_OWNER_FOLLOWS, len(self.owner))), self.owner]
        parts += bytes((len(self.settings),)), self.settings
        for slot in self.slots:
            size = len(slot.match)
            parts.append(bytes((_NARROW + len(slot.scores), size & 0xFF, size >> 8)))
            for score, seed, flags in slot.scores:
                parts.append(number_bytes(score) + number_bytes(seed) + bytes((flags,)))
            parts.append(slot.match)
        parts.append(self._later_slots)
        return parts

    def brief(self) -> Save:
        """The same settings and scores, with no matches."""
        brief = Save()
        brief.owner = self.owner
        brief.settings = self.settings
        for number, slot in enumerate(self.slots):
            brief.slots[number].scores = slot.scores
        return brief

    def _read(self, payload: Bytes) -> None:
        offset = 0
        if payload[0] == _OWNER_FOLLOWS:
            offset = _OWNER + payload[1]
            self.owner = bytes(payload[_OWNER:offset])
        settings = payload[offset + 1 : offset + 1 + payload[offset]]
        self.settings[: len(settings)] = settings
        offset += 1 + payload[offset]
        for slot in self.slots:
            if offset == len(payload):  # written before this game was added
                break
            entries = payload[offset]
            size = payload[offset + 1] | payload[offset + 2] << 8
            offset += _SLOT_HEADER_BYTES
            width = NUMBER_BYTES if entries & _NARROW else NUMBER_BYTES + 1
            for _ in range(entries & ~_NARROW):
                seed = number_at(payload, offset + width)
                slot.scores.append((number_at(payload, offset), seed, payload[offset + 2 * width]))
                offset += 2 * width + 1
            slot.scores = slot.scores[:_MOST_SCORES]
            slot.match = bytes(payload[offset : offset + size])
            offset += size
        if offset > len(payload):
            raise IndexError  # as reading past the end would have
        self._later_slots = bytes(payload[offset:])


def is_owned(frame: Frame, owner: bytes) -> bool:
    """Whether a frame's owner starts with these bytes. It spares reading the payload."""
    start = frame.offset + HEADER_BYTES + _OWNER
    return bytes(frame.image[start : start + len(owner)]) == owner
