"""All that is kept between sittings, and its bytes (docs/save-format.md)."""

from __future__ import annotations

from ._packed import COMPACT, NUMBER_BYTES, number_at, number_bytes
from .catalogue import GAMES
from .fields import ASSISTED as ASSISTED
from .fields import PRACTICE, SETTINGS_BYTES, SOLVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._buffers import Bytes
    from .match import Match

    Entry = tuple[int, ...]  # score, seed, flags

PLACES = 5
# Of the settings, in the order of `fields`.
DEFAULTS = b"\2\3\2\0\0\0\0\0" + b"\0" * (SETTINGS_BYTES - SOLVED)

_LINEAGE_FOLLOWS = 0xFF  # where format 1 has the number of settings
_NARROW = 0x80  # added to a slot's number of scores: format 1 gave each number a fourth byte
_MOST_SCORES = _NARROW - 1 - 2 * PLACES  # so that the number fits when both tables have grown
_SLOT_HEADER_BYTES = 3


class Slot:
    """One game's high scores, as (score, seed, flags) with the best first, and its packed match.

    The scores are those of two tables: one for clean games, one for games with undo or hints.
    """

    def __init__(self) -> None:
        self.scores: list[Entry] = []
        self.match = b""

    def table(self, assisted: bool) -> list[Entry]:
        return [entry for entry in self.scores if bool(entry[2] & ASSISTED) == assisted][:PLACES]

    def enter(self, match: Match) -> int:
        """Put a match's score in its table. Returns its place from 1, or 0 if it didn't get in.

        A match that goes on after an undo is entered again only if it does better. A clean entry
        then stays as it is, and an assisted one gives way.
        """
        score = match.game.score
        if match.flags & PRACTICE or score <= match.entered:
            return 0
        place = self.rank((score, match.game.seed, match.flags & ASSISTED), match.entered)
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

    `lineage` says whose save it is. Settings and slots that a later release added are kept.
    """

    def __init__(self, payload: Bytes = b"") -> None:
        """A fresh save, or the one in a payload of either format. Nonsense raises ValueError."""
        self.lineage = b""
        self.settings = bytearray(DEFAULTS)
        self.slots = [Slot() for _ in GAMES]
        self._later_slots: Bytes = b""
        try:
            if payload:
                self._read(payload)
        except IndexError:
            raise ValueError("not a save") from None

    def pack(self) -> bytes:
        return b"".join(self.parts())

    def parts(self) -> list[Bytes]:
        """The payload, in pieces that have not been copied."""
        parts: list[Bytes] = [bytes((_LINEAGE_FOLLOWS, len(self.lineage))), self.lineage]
        parts += bytes((len(self.settings),)), self.settings
        for slot in self.slots:
            size = len(slot.match)
            parts.append(bytes((_NARROW + len(slot.scores), size & 0xFF, size >> 8)))
            for score, seed, flags in slot.scores:
                parts.append(number_bytes(score) + number_bytes(seed) + bytes((flags,)))
            parts.append(slot.match)
        parts.append(self._later_slots)
        return parts

    def _read(self, payload: Bytes) -> None:
        offset = 0
        if payload[0] == _LINEAGE_FOLLOWS:
            offset = 2 + payload[1]
            self.lineage = bytes(payload[2:offset])
        settings = payload[offset + 1 : offset + 1 + payload[offset]]
        self.settings[: len(settings)] = settings
        offset += 1 + payload[offset]
        for number, slot in enumerate(self.slots):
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
            if size and not slot.match[0] & COMPACT:
                from ._format1 import upgraded

                slot.match = upgraded(slot.match, number)
        if offset > len(payload):
            raise IndexError  # as reading past the end would have
        self._later_slots = bytes(payload[offset:])
