"""Intervals and paired tests, from the same resamples of the pairs for every method."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.evaluation.statistics import Statistic, plain

RESAMPLES = 1000
MIN_RESAMPLES, MAX_RESAMPLES = 100, 100_000
MIN_GROUPS = 10  # Resamples of fewer say nothing of other pairs.
BLOCK_CELLS = 1 << 15  # A block of resamples stays in the processor's cache.
PERCENTILES = (2.5, 97.5)


class Difference(NamedTuple):
    """One method's figure less another's, its 95% interval, and the two-sided p-value of there being none."""

    difference: float | None
    low: float | None
    high: float | None
    p: float | None


def check_resampling(resamples: int, seed: int) -> None:
    if resamples and not MIN_RESAMPLES <= resamples <= MAX_RESAMPLES:
        raise ShobdojalError(f"`resamples=` must be 0, or from {MIN_RESAMPLES} to {MAX_RESAMPLES:,}")
    if seed < 0:
        raise ShobdojalError("`seed=` must not be negative")


def resample_weights(groups: np.ndarray, resamples: int, seed: int) -> Iterator[np.ndarray]:
    """Blocks of rows that say how often each pair was drawn. Groups are numbered from 0, and are drawn whole."""
    random, count = np.random.default_rng(seed), int(groups.max()) + 1
    block = max(BLOCK_CELLS // len(groups), 1)
    for done in range(0, resamples, block):
        rows = min(block, resamples - done)
        drawn = random.integers(count, size=(rows, count)) + count * np.arange(rows)[:, None]
        yield np.bincount(drawn.ravel(), minlength=rows * count).reshape(rows, count).take(groups, 1).astype(float)


class Bootstrap:
    """Each method's statistics, on the whole file and on every resample."""

    def __init__(
        self, statistics: Mapping[str, Mapping[str, Statistic]], groups: np.ndarray, resamples: int, seed: int
    ) -> None:
        self.resamples = resamples if groups.max() + 1 >= MIN_GROUPS else 0
        whole = np.ones((1, len(groups)))
        blocks = {
            method: {name: [measure(whole)] for name, measure in own.items()} for method, own in statistics.items()
        }
        for weights in resample_weights(groups, self.resamples, seed):
            for method, own in statistics.items():
                for name, measure in own.items():
                    blocks[method][name].append(measure(weights))
        # The whole file's value comes first.
        self._values = {
            method: {name: np.concatenate(parts) for name, parts in own.items()} for method, own in blocks.items()
        }

    def figures(self, method: str, baseline: str) -> dict[str, float | str | None]:
        """Each statistic with its interval, and with its difference from the baseline's."""
        own = self._values[method]
        figures: dict[str, float | str | None] = {name: plain(values[0]) for name, values in own.items()}
        for name, values in own.items():
            figures[f"{name}_low"], figures[f"{name}_high"] = _interval(values[1:])
        figures["baseline"] = baseline
        for name in own:
            is_compared = method != baseline and name in self._values[baseline]
            found = self.difference(method, baseline, name) if is_compared else (None,) * 4
            fields = ("difference", "difference_low", "difference_high", "p")
            figures |= {f"{name}_{field}": value for field, value in zip(fields, found, strict=True)}
        return figures

    def difference(self, method: str, other: str, statistic: str) -> Difference:
        for name in (method, other):
            if name not in self._values:
                raise ShobdojalError(f"{name!r} was not evaluated; choose from {', '.join(self._values)}")
            if statistic not in self._values[name]:
                raise ShobdojalError(f"{name} has no {statistic!r}; choose from {', '.join(self._values[name])}")
        # Rounding must not tell two equal rankings apart.
        gaps = np.round(self._values[method][statistic] - self._values[other][statistic], 12)
        resampled = gaps[1:][~np.isnan(gaps[1:])]
        rarer_side = min(np.sum(resampled <= 0), np.sum(resampled >= 0))
        p = min(2 * (int(rarer_side) + 1) / (len(resampled) + 1), 1.0) if len(resampled) else None
        return Difference(plain(gaps[0]), *_interval(resampled), p)


def _interval(values: np.ndarray) -> tuple[float | None, float | None]:
    defined = values[~np.isnan(values)]
    if not len(defined):
        return None, None
    low, high = np.percentile(defined, PERCENTILES).tolist()
    return low, high
