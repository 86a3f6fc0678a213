"""A translation's confidence: the chance, by a logistic model of its evidence, that a dictionary lists it."""

import json
from itertools import groupby, islice
from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from shobdojal.loaders.records import Translation
from tools.lexicon.judge import Accepted, is_for_tuning
from tools.lexicon.matching import Candidates

Weights = dict[str, float]  # One for each kind of evidence, and the bias.

WEIGHTS = Path(__file__).with_name("weights.json")

MOST_TRANSLATIONS = 5
LEAST_CONFIDENCE = 0.2
MOST_CONFIDENCE = 0.99  # 1 marks a dictionary made by people.


def read_weights() -> dict[str, Weights]:
    return json.loads(WEIGHTS.read_text(encoding="utf-8"))


def write_weights(lexicons: dict[str, Weights]) -> None:
    WEIGHTS.write_text(json.dumps(lexicons, indent=2) + "\n", encoding="utf-8")


def fit_weights(candidates: Candidates, accepted: Accepted) -> Weights:
    """Fitted on the tuning half of the headwords that the dictionaries have."""
    judged = {
        row: english in accepted[bangla]
        for row, (bangla, english) in enumerate(candidates.pairs)
        if bangla in accepted and is_for_tuning(bangla)
    }
    evidence = np.column_stack(list(candidates.evidence.values()))[list(judged)]
    model = LogisticRegression(C=100, solver="newton-cholesky").fit(evidence, list(judged.values()))
    weights = np.append(model.coef_, model.intercept_).round(3).tolist()
    return dict(zip([*candidates.evidence, "bias"], weights, strict=True))


def translations(candidates: Candidates, weights: Weights) -> list[Translation]:
    """Word by word in alphabetical order, the likeliest first."""
    odds = weights["bias"] + sum(weights[name] * values for name, values in candidates.evidence.items())
    chances = np.minimum(expit(odds), MOST_CONFIDENCE).tolist()
    ranked = sorted(zip(candidates.pairs, chances, strict=True), key=lambda entry: (entry[0][0], -entry[1]))
    return [Translation(bangla, english, round(chance, 2)) for (bangla, english), chance in ranked]


def likely(ranked: list[Translation]) -> list[Translation]:
    """Each word's first few that are more than a wild guess."""
    return [
        entry
        for _, entries in groupby(ranked, key=lambda entry: entry.bangla)
        for entry in islice(entries, MOST_TRANSLATIONS)
        if entry.confidence >= LEAST_CONFIDENCE
    ]
