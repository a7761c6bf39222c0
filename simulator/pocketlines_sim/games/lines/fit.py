"""Fitting a linear model by least squares, with temporal differences if need be."""

import numpy as np
from numpy.typing import NDArray

DISCOUNT = 0.95  # for each drop, so that a value looks about twenty drops ahead
_MEMORY = 0.85  # how much of the evidence so far is carried into the next round
_DOUBT = 20.0  # how many samples' worth of evidence holds a weight where it was

Array = NDArray[np.float64]


class Fit:
    """Samples are added in batches, and only their sums are kept."""

    def __init__(self, solution: Array) -> None:
        self.solution = solution
        self._left = np.zeros((len(solution), len(solution)))
        self._right = np.zeros(len(solution))

    def add(self, features: Array, targets: Array, following: Array | None = None) -> None:
        """Each row should be worth its target, plus the discounted worth of its `following`."""
        change = features if following is None else features - DISCOUNT * following
        self._left += features.T @ change
        self._right += features.T @ targets

    def solve(self) -> None:
        """Update `solution`, and let the evidence fade."""
        left = self._left + _DOUBT * np.identity(len(self.solution))
        right = self._right + _DOUBT * self.solution
        self.solution = np.linalg.solve(left, right).astype(np.float64)
        self._left *= _MEMORY
        self._right *= _MEMORY
