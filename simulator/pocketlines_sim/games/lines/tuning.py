"""Tuning the Lines hint's weights by letting it play. docs/lines-hint.md has the method."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from pocketlines.game import SEED_COUNT
from pocketlines.lines.hint import Hint
from pocketlines.lines.rules import CELLS, DROP, PREVIEW, SOURCE_SHIFT, TARGET_MASK, Rules
from pocketlines.lines.weights import FULL, QUICK
from pocketlines_sim.games.kit import Tuned, Tuning
from pocketlines_sim.games.lines.fit import DISCOUNT, Features, Fit
from pocketlines_sim.games.playing import think

FIRST_SEED = 100000
CELL = 100
_RIVALS = 5  # the best moves of a turn that are compared, along with the shortlist's worst
_BAND = 8  # empty cells from one level to the next
_LEVELS = CELLS // _BAND + 2
_LEVEL_SCALE = 10  # levels are large, and mustn't be held back like the weights


class Weights(NamedTuple):
    quick: tuple[int, ...]
    full: tuple[int, ...]

    def module(self) -> str:
        """The text of `pocketlines.lines.weights`."""
        text = '"""The Lines hint\'s weights, written by `pocketlines tune`."""\n\n# fmt: off\n'
        for name, numbers in ("QUICK", self.quick), ("FULL", self.full):
            rows = (numbers[first : first + 15] for first in range(0, len(numbers), 15))
            body = "".join(f"    {', '.join(map(str, row))},\n" for row in rows)
            text += f"{name} = (\n{body})\n"
        return text


def features_of(hint: Hint, position: bytes, move: int) -> Features:
    """How often the full measure counts each weight, after a move that makes no line.

    The hint is lent weights that each have a byte of their own below the real weight. It makes
    the same choices with them, and their sum holds the counts.
    """
    for cell in range(PREVIEW + DROP):
        if hint.cells[cell] != position[cell]:
            hint.put(cell, position[cell])
    hint.put(move & TARGET_MASK, position[move >> SOURCE_SHIFT])
    hint.put(move >> SOURCE_SHIFT, 0)
    hint.survey()
    weights = hint.weights
    hint.weights = _marked(weights)
    while not hint.appraise():
        pass
    hint.weights = weights
    counts = (hint.value & (1 << 8 * len(weights)) - 1).to_bytes(len(weights), "little")
    return {index: float(amount) for index, amount in enumerate(counts) if amount}


@lru_cache(maxsize=1)
def _marked(weights: tuple[int, ...]) -> tuple[int, ...]:
    return tuple((weight << 8 * len(weights)) + (1 << 8 * at) for at, weight in enumerate(weights))


class _Lockstep(Rules):
    """A game in which rival moves are followed by drops on the same cells, so that luck cancels."""

    def _list_empty(self) -> int:
        empty = super()._list_empty()
        self._cells[:empty] = sorted(
            self._cells[:empty], key=lambda cell: self.target if cell == self.source else cell
        )
        return empty


class _Player:
    def __init__(self, game: Rules) -> None:
        self.game = game
        self.hint = Hint(game)
        self.before = b""  # the position before the last move

    def adopt(self, weights: Weights) -> None:
        self.hint.weights = weights.full
        self.hint.worths = weights.quick + self.hint.worths[len(weights.quick) :]

    def turn(self) -> Features:
        """Play up to the next drop. Returns the features just before it: none once it's over."""
        game = self.game
        while not game.over:
            self.before = bytes(game.position)
            game.apply(think(self.hint))
            if not game.vanish_count or game.scored_by_drop:
                features = features_of(self.hint, self.before, self.hint.move)
                level, part = divmod(self.empty(), _BAND)
                features[len(FULL) + level] = _LEVEL_SCALE * (1 - part / _BAND)
                features[len(FULL) + level + 1] = _LEVEL_SCALE * part / _BAND
                return features
        return {}

    def empty(self) -> int:
        return self.before[:CELLS].count(0)


class Tuner:
    """Starts from the hint's present weights. The same seed gives the same tuning."""

    def __init__(self, seed: int) -> None:
        self.weights = Weights(QUICK, FULL)
        self._seeds: Iterator[int] = (
            FIRST_SEED + number % (SEED_COUNT - FIRST_SEED) for number in count(seed - FIRST_SEED)
        )
        self._player = _Player(Rules())
        self._rival = _Player(_Lockstep())
        self._critic = Fit(len(FULL) + _LEVELS)
        self._quick = Fit(len(FULL) + _LEVELS)
        self._full = Fit(len(FULL))
        self._full.solution = [weight / CELL for weight in FULL]

    def round(self, games: int) -> list[int]:
        """Play games and refit `weights`. Returns the scores, made with the weights before."""
        self._player.adopt(self.weights)
        self._rival.adopt(self.weights)
        if not any(self._critic.solution):  # moves can't be compared before there is a critic
            for _ in range(4 * games):
                self._play(compare=False)
            self._critic.solve()
        scores = [self._play(compare=True) for _ in range(games)]
        for fit in self._critic, self._quick, self._full:
            fit.solve()
        quick = self._quick.solution[: len(QUICK)]
        self.weights = Weights(
            tuple(round(CELL * (worth - quick[0])) if worth else 0 for worth in quick),
            tuple(round(CELL * worth) for worth in self._full.solution),
        )
        return scores

    def _play(self, compare: bool) -> int:
        player = self._player
        player.game.start(next(self._seeds))
        features = player.turn()
        while features:
            if compare:
                self._compare(player.before, player.hint.moves)
            reward = (1 - DISCOUNT) * player.empty()
            following = player.turn()
            self._critic.add(features, reward, following)
            self._quick.add(_shapes_only(features), reward, _shapes_only(following))
            features = following
        return player.game.score

    def _compare(self, position: bytes, shortlist: list[int]) -> None:
        """Teach the full measure how rival moves differ, by playing each on for one turn."""
        rival = self._rival
        rival.game.restore(position)
        options = {
            move: features_of(rival.hint, position, move)
            for move in shortlist
            if rival.game.allows(move)
        }
        ranked = sorted(options, key=lambda move: -self._full.worth(options[move]))
        outcomes = {}
        for move in ranked[:_RIVALS] + ranked[_RIVALS:][-1:]:
            rival.game.restore(position)
            rival.game.apply(move)
            outcomes[move] = DISCOUNT * self._critic.worth(rival.turn())
        means: Features = {}
        for move in outcomes:
            for index, amount in options[move].items():
                means[index] = means.get(index, 0.0) + amount
        mean_outcome = sum(outcomes.values()) / len(outcomes)
        for move, outcome in outcomes.items():
            gaps = {
                index: options[move].get(index, 0.0) - total / len(outcomes)
                for index, total in means.items()
            }
            self._full.add({at: gap for at, gap in gaps.items() if gap}, outcome - mean_outcome)


def _shapes_only(features: Features) -> Features:
    """What the quick measure sees, and the levels."""
    return {at: amount for at, amount in features.items() if not len(QUICK) <= at < len(FULL)}


def rounds(tuning: Tuning) -> Iterator[Tuned]:
    tuner = Tuner(tuning.seed)
    total = tuning.rounds or 8
    for number in range(1, total + 1):
        scores = tuner.round(tuning.games)
        yield Tuned(
            tuner.weights.module(),
            f"Round {number} of {total}: mean score {sum(scores) / len(scores):.0f}",
        )
