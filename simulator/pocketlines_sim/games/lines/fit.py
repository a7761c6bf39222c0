"""Fitting a linear model by least squares, with temporal differences if need be."""

DISCOUNT = 0.95  # for each drop, so that a value looks about twenty drops ahead
_MEMORY = 0.85  # how much of the evidence so far is carried into the next round
_DOUBT = 20.0  # how many samples' worth of evidence holds a weight where it was

Features = dict[int, float]  # for a weight's index, how often it counts


class Fit:
    """Samples are added one by one, and only their sums are kept."""

    def __init__(self, size: int) -> None:
        self.solution = [0.0] * size
        self._rows = [[0.0] * (size + 1) for _ in range(size)]  # each ends with its right side

    def add(self, features: Features, target: float, following: Features | None = None) -> None:
        """`features` should be worth `target`, plus the discounted worth of any `following`."""
        change = dict(features)
        for index, amount in (following or {}).items():
            change[index] = change.get(index, 0.0) - DISCOUNT * amount
        terms = [*change.items(), (len(self._rows), target)]
        for index, amount in features.items():
            row = self._rows[index]
            for column, other in terms:
                row[column] += amount * other

    def solve(self) -> None:
        """Update `solution`, and let the evidence fade."""
        rows = [list(row) for row in self._rows]
        for index, row in enumerate(rows):
            row[index] += _DOUBT
            row[-1] += _DOUBT * self.solution[index]
        for index, pivot in enumerate(rows):
            for row in rows:
                if row is not pivot and row[index]:
                    factor = row[index] / pivot[index]
                    for column in range(index, len(row)):
                        row[column] -= factor * pivot[column]
        self.solution = [row[-1] / row[index] for index, row in enumerate(rows)]
        self._rows = [[_MEMORY * number for number in row] for row in self._rows]

    def worth(self, features: Features) -> float:
        return sum(self.solution[index] * amount for index, amount in features.items())
