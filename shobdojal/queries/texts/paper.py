"""The method of Rudrapal et al. (2015), and its baseline of shared words."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from shobdojal.files.inputs import Pairs
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.alignment import Alignment


class Synonymy:
    """Equation 1: 1 for two words of one synset, and otherwise 0."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._synsets = lru_cache(CACHED_WORDS)(self._find_synsets)

    def __call__(self, pairs: Pairs) -> np.ndarray:
        synsets = list(map(self._synsets, pairs.words))
        numbers = zip(pairs.first.tolist(), pairs.second.tolist(), strict=True)
        return np.array([not synsets[one].isdisjoint(synsets[other]) for one, other in numbers], float)

    def _find_synsets(self, word: str) -> frozenset[int]:
        rows = [*self._lexicon.bangla_senses(word).items, *self._lexicon.english_senses(word).items]
        return frozenset(self._lexicon.graph.senses.synset[rows].tolist())


def matched_shares(alignment: Alignment) -> tuple[np.ndarray, np.ndarray]:
    """Equation 2, the matched tokens of both texts over all their tokens; then the same share of each text alone."""
    matched, unmatched = alignment.shares(np.ones(len(alignment.collection.terms)))
    length = matched + unmatched
    return matched.sum(0) / length.sum(0), matched / length
