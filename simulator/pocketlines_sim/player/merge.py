"""Carrying one window's changes over to a save that another window may have changed too."""

from collections import Counter

from pocketlines import catalogue, fields
from pocketlines.match import Match
from pocketlines.save.payload import Save, Slot
from pocketlines_sim import saves

_BIT_SETS = (fields.AIDS, fields.LESSONS_OFFERED, *range(fields.SOLVED, fields.WATCHED))


def merge(before: Save, after: Save, shared: Save) -> list[Match]:
    """Change `shared` as `before` was changed to make `after`.

    A save has room for one match of each game, and the one last played gets it. Returns those
    that gave way. They aren't scored: their windows may go on, and a score pushed out is gone.
    """
    _merge_settings(before.settings, after.settings, shared.settings)
    displaced = []
    for number, name in enumerate(catalogue.NAMES):
        old, new, slot = (save.slots[number] for save in (before, after, shared))
        _merge_scores(old, new, slot)
        if slot.match == old.match:
            slot.match = new.match
        elif new.match != old.match:
            was, mine, theirs = (saves.match_in(save, name) for save in (before, after, shared))
            if _course(mine) == _course(was):  # only the cursor has moved
                continue
            slot.match = new.match
            if was:
                _take_back(was, new, slot)
            if theirs and _course(theirs) != _course(was) and not goes_on_from(mine, theirs):
                displaced.append(theirs)
    return displaced


def goes_on_from(match: Match | None, earlier: Match) -> bool:
    """Whether it has the same start as another, and all of that one's moves."""
    start, moves = _course(match)
    earlier_start, earlier_moves = _course(earlier)
    return start == earlier_start and moves[: len(earlier_moves)] == earlier_moves


def _course(match: Match | None) -> tuple[bytes, list[int]]:
    return (bytes(match.history.checkpoints[0]), match.history.made()) if match else (b"", [])


def _merge_scores(before: Slot, after: Slot, shared: Slot) -> None:
    for entry in _beyond(before, after):
        if entry in shared.scores:
            shared.scores.remove(entry)
    for entry in _beyond(after, before):
        shared.rank(entry)


def _take_back(match: Match, own: Slot, shared: Slot) -> None:
    """A window that opened with another game scored this as given up, but it has gone on."""
    entry = (match.game.score, match.game.seed, match.flags & fields.ASSISTED)
    if match.game.score > match.entered and entry in _beyond(shared, own):
        shared.scores.remove(entry)
        for pushed_out in _beyond(own, shared):
            shared.rank(pushed_out)


def _beyond(slot: Slot, other: Slot) -> list[tuple[int, ...]]:
    """The scores that one has and the other lacks."""
    return list((Counter(slot.scores) - Counter(other.scores)).elements())


def _merge_settings(before: bytearray, after: bytearray, shared: bytearray) -> None:
    at = 0
    while at < fields.SETTINGS_BYTES:
        setting = slice(at, at + (fields.WATCHED_BYTES if at >= fields.WATCHED else 1))
        if at in _BIT_SETS:
            changed = before[at] ^ after[at]
            shared[at] = shared[at] & ~changed | after[at] & changed
        elif before[setting] != after[setting]:
            shared[setting] = after[setting]
        at = setting.stop
