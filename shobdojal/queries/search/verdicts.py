"""The scorer's verdicts on pairs of one collection, each worked out once."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from shobdojal.queries.texts.results import TextMethod
from shobdojal.queries.texts.thresholds import CLASSES, Thresholds

if TYPE_CHECKING:
    from shobdojal.queries.texts.collection import Collection
    from shobdojal.queries.texts.comparer import TextComparer

BLOCK_PAIRS = 200_000
VERDICT = np.dtype([("score", float), ("paraphrase", bool), ("conflicted", bool), ("entailment", np.int8)])
_BYTES = np.dtype((np.void, VERDICT.itemsize))  # Numpy moves these much faster than records.


class Verdicts:
    def __init__(
        self, comparer: TextComparer, collection: Collection, method: TextMethod, thresholds: Thresholds
    ) -> None:
        self._comparer, self._collection, self._method, self._thresholds = comparer, collection, method, thresholds
        self._texts = len(collection.status)
        self._keys, self._known = np.zeros(0, np.int64), np.zeros(0, VERDICT)  # In the order of the keys.

    def __len__(self) -> int:
        return len(self._keys)

    def of(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """A `VERDICT` for each pair, with the lower place as its first text. `entailment` is a place in `CLASSES`."""
        keys, order = np.unique(np.minimum(one, other) * self._texts + np.maximum(one, other), return_inverse=True)
        places = self._keys.searchsorted(keys)
        is_new = places == self._keys.searchsorted(keys, "right")
        if is_new.any():
            scored = self._scored(keys[is_new]).view(_BYTES)
            self._keys = np.insert(self._keys, places[is_new], keys[is_new])
            self._known = np.insert(self._known.view(_BYTES), places[is_new], scored).view(VERDICT)
        return self._known.take((places + np.cumsum(is_new) - is_new)[order])

    def paraphrases(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The first text, second text and verdict of each paraphrase that has been met."""
        found = self._known["paraphrase"]
        return *np.divmod(self._keys[found], max(self._texts, 1)), self._known[found]

    def _scored(self, keys: np.ndarray) -> np.ndarray:
        verdicts = np.zeros(len(keys), VERDICT)
        for start in range(0, len(keys), BLOCK_PAIRS):
            block, pairs = verdicts[start : start + BLOCK_PAIRS], divmod(keys[start : start + BLOCK_PAIRS], self._texts)
            scores = self._comparer.score_prepared(
                self._collection, *pairs, self._thresholds, self._method, verdict_only=True
            )
            block["score"], block["paraphrase"] = scores.score, scores.paraphrase
            block["conflicted"] = scores.conflicted
            block["entailment"] = (scores.entailment[:, None] == CLASSES).argmax(axis=1)
        return verdicts
