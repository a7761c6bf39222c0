"""When to write to nvm that is erased by every write, and when to a card.

An erase is earned every four minutes, and five can be in hand: so no hour has more than twenty.
The less a write matters, the more erases it must leave in hand.
"""

from __future__ import annotations

from .state import CARD, NOWHERE, NVM, SAFE, SAVING, WAITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketlines.match import Match

    from .state import State

_ERASE_MS = 4 * 60 * 1000
_MOST_IN_HAND_MS = 5 * _ERASE_MS
# What must be in hand for a write.
_FOR_A_HIGH_SCORE_MS = _ERASE_MS
_FOR_A_REST_MS = 2 * _ERASE_MS
_FOR_AN_EARLY_ONE_MS = 3 * _ERASE_MS

_REST_MS = 2000  # longer than it takes to pass through a menu
_IDLE_MS = 1000
_EARLY_MS = 3 * 60 * 1000
_CARD_EARLY_MS = 10 * 1000
_CARD_LATEST_MS = 14 * 1000  # which leaves a second for the write


class Ration:
    """A `Keeper`. Each age is that of the oldest change which a place lacks, or 0 if it has all."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._in_hand_ms = _MOST_IN_HAND_MS
        self._nvm_age_ms = self._card_age_ms = 0

    def status(self) -> bytes:
        card = self._state.card
        if not (self._card_age_ms if card else self._nvm_age_ms):
            return SAFE
        return SAVING if card or self._in_hand_ms >= _FOR_A_REST_MS else WAITING

    def changed(self, match: Match | None) -> None:
        self._nvm_age_ms = self._nvm_age_ms or 1
        self._card_age_ms = self._card_age_ms or 1

    begun = moved = changed

    def take_up(self, match: Match, spans: int, switched: bool) -> None:
        if switched:
            self.changed(match)

    def finish(self, match: Match, place: int) -> int:
        if place:
            self.changed(match)
        elif not (self._nvm_age_ms and match.game.over):
            return NOWHERE
        if self._in_hand_ms >= (_FOR_A_HIGH_SCORE_MS if place else _FOR_A_REST_MS):
            return NVM
        return CARD if self._state.card else NOWHERE

    def due(self, elapsed_ms: int, idle_ms: int, restful: bool) -> int:
        in_hand_ms = self._in_hand_ms = min(self._in_hand_ms + elapsed_ms, _MOST_IN_HAND_MS)
        if not self._nvm_age_ms:
            return NOWHERE
        age_ms = self._nvm_age_ms = self._nvm_age_ms + elapsed_ms
        resting = restful and idle_ms >= _REST_MS
        idle = idle_ms >= _IDLE_MS
        if (
            age_ms > _ERASE_MS  # in which time one has been earned
            or (resting and in_hand_ms >= _FOR_A_REST_MS)
            or (idle and age_ms > _EARLY_MS and in_hand_ms >= _FOR_AN_EARLY_ONE_MS)
        ):
            return NVM
        if self._card_age_ms and self._state.card:
            self._card_age_ms += elapsed_ms
            if resting or self._card_age_ms > (_CARD_EARLY_MS if idle else _CARD_LATEST_MS):
                return CARD
        return NOWHERE

    def flush(self, match: Match | None) -> bool:
        return True

    def written(self, match: Match | None, where: int, erased: bool) -> None:
        self._card_age_ms = 0
        if where == NVM:
            self._nvm_age_ms = 0
        if erased:
            self._in_hand_ms = max(self._in_hand_ms - _ERASE_MS, 0)
