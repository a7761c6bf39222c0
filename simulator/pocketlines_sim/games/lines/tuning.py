"""Tuning the Lines hint's weights by letting it play. docs/lines-hint.md has the method."""

from collections.abc import Iterator
from itertools import chain, cycle
from statistics import fmean
from typing import NamedTuple

import numpy as np

from pocketlines.game import SEED_COUNT
from pocketlines.lines.hint import Hint
from pocketlines.lines.measures import Board
from pocketlines.lines.rules import CELLS, Rules
from pocketlines.lines.weights import FULL, QUICK
from pocketlines_sim.games.kit import FIRST_TUNING_SEED, Tuned, Tuning
from pocketlines_sim.games.lines.fit import DISCOUNT, Array, Fit
from pocketlines_sim.games.lines.judging import CELL, value_after
from pocketlines_sim.games.playing import think
from pocketlines_sim.workers import with_progress

_ROUNDS = 8
_RIVALS = 5  # the best moves of a turn that are compared, along with the shortlist's worst
_CRITIC_GAMES = 4  # played before the first round, for each game of a round

# A turn's features are those of the full measure, and then its level: how empty the board is.
_BAND = 8  # empty cells from one level to the next
_LEVELS = CELLS // _BAND + 2
_LEVEL_SCALE = 10  # levels are large, and mustn't be held back like the weights
_FEATURES = len(FULL) + _LEVELS
_SEEN_BY_QUICK = [*range(len(QUICK)), *range(len(FULL), _FEATURES)]  # the shapes, and the level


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


def rounds(tuning: Tuning) -> Iterator[Tuned]:
    blank = Weights((0,) * len(QUICK), (0,) * len(FULL))
    tuner = _Tuner(blank if tuning.fresh else Weights(QUICK, FULL), tuning.seed)
    total = tuning.rounds or _ROUNDS
    for number in range(1, total + 1):
        mean = fmean(tuner.round(tuning.games))
        yield Tuned(tuner.weights.module(), f"Round {number} of {total}: mean score {mean:.0f}")


class FeatureCounter:
    """Reads off how often the full measure counts each weight, with no second copy of the measure.

    Its board has very long integers for weights. The top of each is the real weight, so the same
    plans come out best. Below that, weight n has a 1 in byte n, so a sum of weights holds in that
    byte how often weight n was added.
    """

    def __init__(self, weights: tuple[int, ...]) -> None:
        self._size = len(weights)
        self._board = Board()
        self._board.weights = tuple(
            weight * 256**self._size + 256**index for index, weight in enumerate(weights)
        )

    def after(self, position: bytes, move: int) -> Array:
        counts = value_after(self._board, position, move) % 256**self._size
        return np.frombuffer(counts.to_bytes(self._size, "little"), np.uint8).astype(np.float64)


class _Lockstep(Rules):
    """A game in which rival moves are followed by drops on the same cells, so that luck cancels."""

    def _list_empty(self) -> int:
        empty = super()._list_empty()
        self._cells[:empty] = sorted(
            self._cells[:empty], key=lambda cell: self.target if cell == self.source else cell
        )
        return empty


class _Player:
    """The hint, with some weights, and its game."""

    def __init__(self, game: Rules, weights: Weights) -> None:
        self.game = game
        self.hint = Hint(game)
        self.hint.weights = weights.full
        self.hint.worths = weights.quick + self.hint.worths[len(weights.quick) :]
        self.counter = FeatureCounter(weights.full)
        self.before = b""  # the position before the last move

    def turn(self) -> Array:
        """Play up to the next drop. Returns the features just before it: zeros once it's over."""
        game = self.game
        features = np.zeros(_FEATURES)
        while not game.over:
            self.before = bytes(game.position)
            game.apply(think(self.hint))
            if not game.vanish_count or game.scored_by_drop:
                features[: len(FULL)] = self.counter.after(self.before, self.hint.move)
                level, part = divmod(self.empty(), _BAND)
                features[len(FULL) + level] = _LEVEL_SCALE * (1 - part / _BAND)
                features[len(FULL) + level + 1] = _LEVEL_SCALE * part / _BAND
                break
        return features

    def empty(self) -> int:
        return self.before[:CELLS].count(0)


class _Tuner:
    def __init__(self, weights: Weights, seed: int) -> None:
        self.weights = weights
        self._seeds = chain(range(seed, SEED_COUNT), cycle(range(FIRST_TUNING_SEED, SEED_COUNT)))
        self._critic = Fit(np.zeros(_FEATURES))
        self._quick = Fit(np.zeros(len(_SEEN_BY_QUICK)))
        self._full = Fit(np.array(weights.full) / CELL)

    def round(self, games: int) -> list[int]:
        """Play games and refit `weights`. Returns the scores, made with the weights before."""
        player = _Player(Rules(), self.weights)
        rival = _Player(_Lockstep(), self.weights)
        if not self._critic.solution.any():  # moves can't be compared before there is a critic
            for _ in with_progress(range(_CRITIC_GAMES * games), _CRITIC_GAMES * games, "game"):
                self._play(player, None)
            self._critic.solve()
        scores = [self._play(player, rival) for _ in with_progress(range(games), games, "game")]
        for fit in self._critic, self._quick, self._full:
            fit.solve()
        quick = self._quick.solution[: len(QUICK)]
        self.weights = Weights(
            # Against an empty window. A shape that can't occur has stayed at 0.
            tuple(round(CELL * (worth - quick[0])) if worth else 0 for worth in quick),
            tuple(round(CELL * worth) for worth in self._full.solution),
        )
        return scores

    def _play(self, player: _Player, rival: _Player | None) -> int:
        player.game.start(next(self._seeds))
        turns = [player.turn()]
        empties = []
        while turns[-1].any():
            if rival:
                self._compare(rival, player.before, player.hint.moves)
            empties.append(player.empty())
            turns.append(player.turn())
        rewards = (1 - DISCOUNT) * np.array(empties, np.float64)
        features = np.array(turns)
        self._critic.add(features[:-1], rewards, features[1:])
        self._quick.add(features[:-1, _SEEN_BY_QUICK], rewards, features[1:, _SEEN_BY_QUICK])
        return player.game.score

    def _compare(self, rival: _Player, position: bytes, shortlist: list[int]) -> None:
        """Teach the full measure how rival moves differ, by playing each on for one turn."""
        rival.game.restore(position)
        options = {
            move: rival.counter.after(position, move)
            for move in shortlist
            if rival.game.allows(move)
        }
        ranked = sorted(options, key=lambda move: -float(options[move] @ self._full.solution))
        rivals = ranked[:_RIVALS] + ranked[_RIVALS:][-1:]
        worths = []
        for move in rivals:
            rival.game.restore(position)
            rival.game.apply(move)
            worths.append(rival.turn() @ self._critic.solution)
        outcomes = DISCOUNT * np.array(worths)
        features = np.array([options[move] for move in rivals])
        self._full.add(features - features.mean(axis=0), outcomes - outcomes.mean())
