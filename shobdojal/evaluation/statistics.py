"""Statistics of weighted pairs. Each takes a matrix of weights, a column for each pair, and gives a value for each row.

A row of ones is the whole file, a row of zeros and ones is a subset, and a row of counts is a bootstrap resample.
A value that is not defined is NaN.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

Statistic = Callable[[np.ndarray], np.ndarray]

MIN_PAIRS = 3  # Any two points lie on a line.


def plain(value: Any) -> float | None:
    """A statistic as results hold it."""
    return None if np.isnan(value) else float(value)


class _SortedValues:
    """Values that are sorted once, however often they are ranked."""

    def __init__(self, values: np.ndarray) -> None:
        self.centred = (values - values.mean()) / (np.ptp(values) or 1)
        self._order = np.argsort(values)
        _, self._tie, sizes = np.unique(values, return_inverse=True, return_counts=True)
        self._last_of_tie = np.cumsum(sizes) - 1

    def ranks(self, weights: np.ndarray) -> np.ndarray:
        """The weight below each value, and half the weight that ties with it."""
        up_to = np.cumsum(weights.take(self._order, axis=1), axis=1).take(self._last_of_tie, axis=1)
        middles = up_to / 2
        middles[:, 1:] += up_to[:, :-1] / 2
        return middles.take(self._tie, axis=1)


def percentile_ranks(values: np.ndarray) -> np.ndarray:
    return _SortedValues(values).ranks(np.ones((1, len(values))))[0] / len(values)


class Association:
    """Scores against ratings. `ratings` has a row for each pair; with several columns, all are pooled."""

    def __init__(self, scores: np.ndarray, ratings: np.ndarray) -> None:
        ratings = ratings.reshape(len(scores), -1)
        self._pairs, raters = np.nonzero(~np.isnan(ratings))
        self._values = ratings[self._pairs, raters]
        self._scores, self._ratings = _SortedValues(scores[self._pairs]), _SortedValues(self._values)

    def pearson(self, weights: np.ndarray) -> np.ndarray:
        return _correlation(self._scores.centred, self._ratings.centred, weights.take(self._pairs, axis=1))

    def spearman(self, weights: np.ndarray) -> np.ndarray:
        weights = weights.take(self._pairs, axis=1)
        return _correlation(self._scores.ranks(weights), self._ratings.ranks(weights), weights)

    def auc(self, weights: np.ndarray) -> np.ndarray:
        """The chance that a pair rated 1 scores above a pair rated 0."""
        weights = weights.take(self._pairs, axis=1)
        positives, negatives = _dot(weights, self._values), _dot(weights, 1 - self._values)
        wins = _dot(self._scores.ranks(weights), weights * self._values) - positives**2 / 2
        return _ratio(wins, positives * negatives, np.nan)


def _dot(rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Not through BLAS, whose threads wait far longer for a busy core than so small a product takes."""
    return np.einsum("...j,...j", rows, others)


def _correlation(x: np.ndarray, y: np.ndarray, weights: np.ndarray) -> np.ndarray:
    count, weighted_x, weighted_y = weights.sum(axis=1), weights * x, weights * y
    sum_x, sum_y = weighted_x.sum(axis=1), weighted_y.sum(axis=1)
    squares_x, squares_y = count * _dot(weighted_x, x), count * _dot(weighted_y, y)
    spread_x, spread_y = squares_x - sum_x**2, squares_y - sum_y**2
    # Rounding leaves a constant column a trace of spread.
    defined = (count >= MIN_PAIRS) & (spread_x > 1e-12 * squares_x) & (spread_y > 1e-12 * squares_y)
    spread = np.sqrt(np.where(defined, spread_x * spread_y, 0))
    return np.clip(_ratio(count * _dot(weighted_x, y) - sum_x * sum_y, spread, np.nan), -1, 1)


class Confusion:
    """Verdicts against labels, both as places in `classes`. A pair whose label is NaN is left out.

    As in scikit-learn, a class that is never given has precision 0, and an average is over the classes that occur.
    """

    def __init__(self, labels: np.ndarray, verdicts: np.ndarray, classes: Sequence[str]) -> None:
        self._classes = classes
        self._cells = np.nan_to_num(labels * len(classes) + verdicts, nan=len(classes) ** 2).astype(int)

    def _counts(self, weights: np.ndarray) -> np.ndarray:
        size = len(self._classes)
        return np.array([np.bincount(self._cells, row, size**2)[: size**2] for row in weights]).reshape(-1, size, size)

    def _by_class(self, weights: np.ndarray) -> dict[str, np.ndarray]:
        counts = self._counts(weights)
        right, labelled, given = counts.diagonal(axis1=1, axis2=2), counts.sum(axis=2), counts.sum(axis=1)
        absent = np.where(labelled + given > 0, 0, np.nan)
        return {
            "precision": _ratio(right, given, 0) + absent,
            "recall": _ratio(right, labelled, 0) + absent,
            "f1": _ratio(2 * right, labelled + given, np.nan),
        }

    def f1(self, weights: np.ndarray) -> np.ndarray:
        """Of the first class."""
        return self._by_class(weights)["f1"][:, 0]

    def macro_f1(self, weights: np.ndarray) -> np.ndarray:
        return _average(self._by_class(weights)["f1"])

    def summary(self) -> dict[str, Any]:
        """The figures of each class and their averages. The matrix has a row for each label."""
        whole = np.ones((1, len(self._cells)))
        counts, figures = self._counts(whole)[0].astype(int), self._by_class(whole)
        return {
            "classes": {
                name: {figure: plain(values[0, place]) for figure, values in figures.items()} | {"pairs": sum(row)}
                for place, (name, row) in enumerate(zip(self._classes, counts.tolist(), strict=True))
            },
            "average": {figure: plain(_average(values)[0]) for figure, values in figures.items()},
            "accuracy": float(counts.trace() / counts.sum()),
            "confusion": counts.tolist(),
        }


def _average(by_class: np.ndarray) -> np.ndarray:
    return _ratio(np.nansum(by_class, axis=1), np.isfinite(by_class).sum(axis=1), np.nan)


def _ratio(above: np.ndarray, below: np.ndarray, otherwise: float) -> np.ndarray:
    return np.divide(above, below, out=np.full(above.shape, otherwise, float), where=below > 0)
