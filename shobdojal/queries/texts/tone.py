"""Whether a word praises or blames. Two tweets that praise one thing in different words are often paraphrases."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.meanings import base_space
from shobdojal.graph.store import Graph

PRAISE = ("good", "great", "amazing", "love", "best", "beautiful", "awesome", "win")
BLAME = ("bad", "terrible", "awful", "hate", "worst", "ugly", "stupid", "lose")
NEUTRAL_BELOW = 0.12


class Tone:
    """The cosine of a word's vector with the direction from blame to praise; 0 without vectors."""

    def __init__(self, graph: Graph) -> None:
        self._space = base_space(graph)
        self._axis = sum(map(self._vector, PRAISE)) - sum(map(self._vector, BLAME))
        self._length = float(np.linalg.norm(self._axis)) or 1.0

    def __call__(self, lemma: str) -> float:
        tone = float(np.sum(self._vector(lemma) * self._axis)) / self._length
        return tone if abs(tone) >= NEUTRAL_BELOW else 0.0

    def _vector(self, key: str) -> np.ndarray:
        if self._space is None or (row := self._space.row(key)) is None:
            return np.zeros(1)
        return self._space.unit_vectors(np.array([row]))[0]
