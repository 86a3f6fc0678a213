"""The aligned method: a calibrated score, and how much of each text the other covers."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.thresholds import LANGUAGES
from shobdojal.queries.texts.weights import Model

CONFLICT_SHARE = 0.3  # What a conflict leaves of a score.
HIGHEST_UNLESS_SAME = 0.99
SCORE_PER_COVERAGE, SCORE_PER_VERBATIM = 1.5, 2.0


def coverages(alignment: Alignment) -> np.ndarray:
    """The share of each text's information that the other holds: a row for the first texts, and one for the second."""
    shared, unshared = alignment.shares(alignment.collection.weight)
    return shared / (shared + unshared)


def probability(model: Model, features: Mapping[str, np.ndarray]) -> np.ndarray:
    logit = sum((weight * features[name] for name, weight in model.weights.items()), np.float64(model.intercept))
    return 0.5 + 0.5 * np.tanh(logit / 2)


def limits(alignment: Alignment, coverage: np.ndarray) -> np.ndarray:
    """Each pair's least and greatest score, since the regression saw only headlines and tweets on shared topics.

    Any two sentences have a few loose matches. So texts of one language must share some words, or else match well.
    """
    mean = coverage.mean(0)
    totals = [side.total(alignment.collection.weight[side.term]) for side in alignment.sides]
    by_wording = np.maximum(SCORE_PER_VERBATIM * (alignment.verbatim / totals).mean(0), mean**2)
    is_cross = alignment.languages() == LANGUAGES.index("cross")
    return np.array([coverage.min(0) ** 3, np.minimum(SCORE_PER_COVERAGE * mean, np.where(is_cross, 1, by_wording))])


def bounded(score: np.ndarray, limits: np.ndarray, is_same: np.ndarray, conflicted: np.ndarray) -> np.ndarray:
    score = np.clip(score, *limits)
    score = np.where(is_same, 1, np.minimum(score, HIGHEST_UNLESS_SAME))
    return np.where(conflicted, CONFLICT_SHARE * score, score)
