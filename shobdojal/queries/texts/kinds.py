"""Broad kinds of word. A text that alone asks why, or alone speaks of a court, seldom paraphrases the other."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import base_space
from shobdojal.text.stopwords import keys_of

PRAISE = "good great amazing love best beautiful awesome win"
BLAME = "bad terrible awful hate worst ugly stupid lose"

# Function words are few enough to list.
LISTED = {
    "speaker": keys_of("i me my mine myself im i'm ive i've i'll i'd আমি আমার আমাকে"),
    "question_word": keys_of(
        "who whom whose which what when where why how whats whos what's who's "
        "কে কি কী কার কাকে কারা কেন কোন কত কবে কখন কোথায় কীভাবে কিভাবে কেমন যে যা যেভাবে যেসব যত যারা"
    ),
    "conjunction": keys_of(
        "and but or so if then than because while though although whether as like since until unless "
        "এবং ও আর বা কিন্তু তবে যদি তাই তবু"
    ),
    "interjection": keys_of(
        "lol lmao lmfao haha hahaha omg omfg wtf smh wow whoa woah oh ugh aw aww yay yeah yes yo hey ok okay "
        "damn fuck fucking fuckin shit hell holy dude bro"
    ),
}
# A word of either language is of these kinds if its vector is near the examples'.
BY_EXAMPLE = {
    "blame": BLAME,
    "contest": "win lose victory champion defeat",
    "law": "court police arrest case charge",
    "speech": "say tell claim ask demand announce",
}
KINDS = (*LISTED, *BY_EXAMPLE)
LEAST_COSINE = 0.4
NEUTRAL_BELOW = 0.12

_LISTED_BITS = {key: 1 << KINDS.index(kind) for kind, keys in LISTED.items() for key in keys}


def listed_kinds(key: str) -> int:
    """A bit for each of `KINDS`."""
    return _LISTED_BITS.get(key, 0)


class Kinds:
    def __init__(self, graph: Graph) -> None:
        self._space = base_space(graph)
        axes = np.array([self._sum(PRAISE) - self._sum(BLAME), *map(self._sum, BY_EXAMPLE.values())])
        self._axes = axes / np.maximum(np.linalg.norm(axes, axis=1, keepdims=True), 1e-9)

    def __call__(self, lemma: str) -> tuple[float, int]:
        """The word's tone, from blame (below 0) to praise, and the bits of its kinds by example."""
        tone, *cosines = (self._axes @ self._vector(lemma)).tolist()
        bits = sum(1 << bit for bit, cosine in enumerate(cosines, len(LISTED)) if cosine >= LEAST_COSINE)
        return tone if abs(tone) >= NEUTRAL_BELOW else 0.0, bits

    def _sum(self, keys: str) -> np.ndarray:
        return np.sum([self._vector(key) for key in keys.split()], 0)

    def _vector(self, key: str) -> np.ndarray:
        if self._space is None or (row := self._space.row(key)) is None:
            return np.zeros(self._space.dimensions if self._space else 1)
        return self._space.matrix[row] * np.float64(self._space.scale[row])
