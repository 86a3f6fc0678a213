"""What the aligned method's logistic regression reads off an alignment. No feature depends on the texts' order."""

from __future__ import annotations

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.preparing import NEGATION, NUMBER, STOP_WORD

STOP_WORD_SHARE = 0.3  # Of a word, when words are counted.


def features(alignment: Alignment) -> dict[str, np.ndarray]:
    collection = alignment.collection
    role = collection.role
    found = {}
    counted = np.where(role == STOP_WORD, STOP_WORD_SHARE, 1.0)
    for name, weight in (("words", counted), ("information", collection.weight)):
        shared, unshared = alignment.shares(weight)
        coverage = shared / (shared + unshared)
        found |= {
            f"{name}_least_covered": coverage.min(0),
            f"{name}_most_covered": coverage.max(0),
            f"{name}_shared": np.log1p(shared.mean(0)),
            f"{name}_least_added": np.log1p(unshared.min(0)),
            f"{name}_most_added": np.log1p(unshared.max(0)),
        }
    shared, unshared = alignment.shares(role == NUMBER)
    found["same_number"] = shared.min(0) > 0
    found["other_numbers"] = unshared.min(0) > 0
    found["one_negated"] = alignment.shares(role == NEGATION)[1].max(0) > 0
    return found
