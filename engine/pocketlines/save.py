"""All that is kept between sittings, and its bytes (docs/save-format.md)."""

from __future__ import annotations

import struct

from .catalogue import GAMES
from .fields import PRACTICE, SOLVED_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .match import Match

PLACES = 5
_DEFAULTS = (2, 3, 2, 0, 0, 0, 0, 0) + (0,) * SOLVED_BYTES  # in the order of `fields`
_SLOT_HEADER = "<BH"  # high scores, bytes of the match
_ENTRY = "<IIB"  # score, seed, flags


class Slot:
    """One game's high scores, as (score, seed, flags) with the best first, and its packed match."""

    def __init__(self) -> None:
        self.scores: list[tuple[int, ...]] = []
        self.match = b""

    def enter(self, match: Match) -> int:
        """Put a match's score in the table. Returns its place from 1, or 0 if it didn't get in.

        A match that goes on after an undo keeps one entry, its best.
        """
        score = match.game.score
        seed = match.game.seed
        if match.flags & PRACTICE or score <= match.entered:
            return 0
        scores = self.scores
        for entry in scores:
            if entry[:2] == (match.entered, seed):
                scores.remove(entry)
                break
        match.entered = score
        place = sum(entry[0] >= score for entry in scores)
        scores.insert(place, (score, seed, match.flags))
        self.scores = scores[:PLACES]
        return place + 1 if place < PLACES else 0


class Save:
    """The settings, and a slot for each game of the catalogue."""

    def __init__(self, payload: bytes = b"") -> None:
        """A fresh save, or the one that `pack` turned into `payload`."""
        self.settings = bytearray(_DEFAULTS)
        self.slots = [Slot() for _ in GAMES]
        if not payload:
            return
        offset = 1 + payload[0]
        self.settings[: offset - 1] = payload[1:offset]
        for slot in self.slots:
            if offset == len(payload):  # written before this game was added
                break
            entries, size = struct.unpack_from(_SLOT_HEADER, payload, offset)
            offset += struct.calcsize(_SLOT_HEADER)
            for _ in range(entries):
                slot.scores.append(struct.unpack_from(_ENTRY, payload, offset))
                offset += struct.calcsize(_ENTRY)
            slot.match = payload[offset : offset + size]
            offset += size

    def pack(self) -> bytes:
        parts = [bytes((len(self.settings),)), bytes(self.settings)]
        for slot in self.slots:
            parts.append(struct.pack(_SLOT_HEADER, len(slot.scores), len(slot.match)))
            parts += [struct.pack(_ENTRY, *entry) for entry in slot.scores]
            parts.append(slot.match)
        return b"".join(parts)
