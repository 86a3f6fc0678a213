"""The aligned method: a calibrated score, and how much of each text the other covers."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.weights import Model

CONFLICT_SHARE = 0.3  # What a conflict leaves of a score.
HIGHEST_UNLESS_SAME = 0.99
SCORE_PER_COVERAGE = 1.5  # At most.


def coverages(alignment: Alignment) -> np.ndarray:
    """The share of each text's information that the other holds: a row for the first texts, and one for the second."""
    shared, unshared = alignment.shares(alignment.collection.weight)
    return shared / (shared + unshared)


def probability(model: Model, features: Mapping[str, np.ndarray]) -> np.ndarray:
    logit = sum((weight * features[name] for name, weight in model.weights.items()), np.float64(model.intercept))
    return 0.5 + 0.5 * np.tanh(logit / 2)


def bounded(score: np.ndarray, coverage: np.ndarray, is_same: np.ndarray, conflicted: np.ndarray) -> np.ndarray:
    """The regression saw only headlines and tweets on shared topics. Far from those, the coverages bound its answer."""
    score = np.clip(score, coverage.min(0) ** 3, SCORE_PER_COVERAGE * coverage.mean(0))
    score = np.where(is_same, 1, np.minimum(score, HIGHEST_UNLESS_SAME))
    return np.where(conflicted, CONFLICT_SHARE * score, score)
