"""How far the raters agree: tables 4 and 5 of Pandit et al."""

from itertools import combinations
from typing import Any

import numpy as np

from shobdojal.evaluation.panels import Panel
from shobdojal.evaluation.statistics import percentile_ranks

MAX_PAIRWISE_RATERS = 50


def rater_agreement(panel: Panel) -> dict[str, Any] | None:
    """None for one rater. A figure is None where the ratings do not define it."""
    if len(panel.names) < 2:
        return None
    shared = panel.values[np.isfinite(panel.values).sum(axis=1) > 1]
    # The kappas ask whether two ratings are equal, which says nothing on a continuous scale.
    categories = shared if panel.is_discrete else shared[:0]
    evenly_rated = _evenly_rated(categories)
    return {
        "pairs": len(shared),
        "fleiss_kappa": _fleiss_kappa(evenly_rated),
        "fleiss_pairs": len(evenly_rated),
        "krippendorff_alpha": _alpha(categories, "nominal"),
        "krippendorff_alpha_ordinal": _alpha(shared, "ordinal"),
        "krippendorff_alpha_interval": _alpha(shared, "interval"),
        "pairwise": [
            {"rater1": panel.names[one], "rater2": panel.names[other], **_between(both)}
            for one, other in combinations(range(min(len(panel.names), MAX_PAIRWISE_RATERS)), 2)
            if len(both := _complete(categories[:, [one, other]]))
        ],
    }


def _complete(ratings: np.ndarray) -> np.ndarray:
    return ratings[np.isfinite(ratings).all(axis=1)]


def _evenly_rated(ratings: np.ndarray) -> np.ndarray:
    """Fleiss needs as many ratings for every pair: those of all raters or, in a crowd, the commonest number."""
    if len(complete := _complete(ratings)) > 1 or not len(ratings):
        return complete
    counts = np.isfinite(ratings).sum(axis=1)
    usual = np.bincount(counts).argmax()
    return np.sort(ratings[counts == usual], axis=1)[:, :usual]


def _varies(ratings: np.ndarray) -> bool:
    return len(ratings) > 1 and np.nanmin(ratings) < np.nanmax(ratings)


def _fleiss_kappa(ratings: np.ndarray) -> float | None:
    """Counted by level, since NLTK's kappas loop over every pair for every two raters."""
    if not _varies(ratings):
        return None
    votes = np.column_stack([np.sum(ratings == level, axis=1) for level in np.unique(ratings)])
    raters = ratings.shape[1]
    agreeing = np.mean(np.sum(votes * (votes - 1), axis=1)) / (raters * (raters - 1))
    return _kappa(agreeing, np.sum((votes.mean(axis=0) / raters) ** 2))


def _between(ratings: np.ndarray) -> dict[str, Any]:
    agreeing = float(np.mean(ratings[:, 0] == ratings[:, 1]))
    by_chance = sum(np.mean(ratings == level, axis=0).prod() for level in np.unique(ratings))
    kappa = _kappa(agreeing, by_chance) if _varies(ratings) else None
    return {"pairs": len(ratings), "percent": 100 * agreeing, "cohen_kappa": kappa}


def _kappa(agreeing: float, by_chance: float) -> float:
    return float((agreeing - by_chance) / (1 - by_chance))


def _alpha(ratings: np.ndarray, level: str) -> float | None:
    """Krippendorff's alpha from variances, since a sum over every two ratings grows with the square of the levels."""
    if not _varies(ratings):
        return None
    given, values = np.isfinite(ratings), ratings.copy()
    if level == "ordinal":  # Its distance is the interval distance between mid-ranks.
        values[given] = percentile_ranks(ratings[given])
    # The nominal distance is the interval distance between one-hot vectors.
    one_hot = (np.where(given, ratings == each, np.nan) for each in np.unique(ratings[given]))
    within = overall = 0.0
    for layer in one_hot if level == "nominal" else [values]:
        within += np.average(np.nanvar(layer, axis=1, ddof=1), weights=given.sum(axis=1))
        overall += np.nanvar(layer, ddof=1)
    return float(1 - within / overall)
