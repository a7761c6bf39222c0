"""Deals that the player knows already, on which no score is clean."""

from __future__ import annotations

from .fields import ASSISTED, WATCHED, WATCHED_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .match import Match
    from .save.payload import Entry


def note_watched(settings: bytearray, number: int, seed: int) -> None:
    """The hint is to play this deal of the game with that number."""
    start = WATCHED + number * WATCHED_BYTES
    settings[start : start + WATCHED_BYTES] = _as_watched(seed)


def is_familiar(
    settings: bytearray, number: int, seed: int, last: Match | None, scores: list[Entry]
) -> bool:
    """Whether it is the deal last played, the one last watched, or one that has a high score."""
    if last and last.game.seed == seed and (last.history.length or last.flags & ASSISTED):
        return True
    start = WATCHED + number * WATCHED_BYTES
    watched = settings[start : start + WATCHED_BYTES] == _as_watched(seed)
    return watched or seed in [entry[1] for entry in scores]


def _as_watched(seed: int) -> bytes:
    return (seed + 1).to_bytes(WATCHED_BYTES, "little")
