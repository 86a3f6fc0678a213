"""The method of Rudrapal et al. (2015), and its baseline of shared words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.method import Measures
from shobdojal.queries.texts.preparing import Preparer
from shobdojal.queries.texts.terms import TermReader


class OverlapMethod:
    def __init__(self, lexicon: Lexicon) -> None:
        self._preparer = Preparer(TermReader(lexicon))

    def prepare(self, texts: Sequence[str]) -> Collection:
        return self._preparer.prepare(texts)

    def measure(self, alignment: Alignment, hopeless_below: float = 0) -> Measures:
        """Equation 2, the matched tokens of both texts over all their tokens; and that share of each text alone."""
        matched, unmatched = alignment.shares(np.ones(len(alignment.collection.term)))
        length = matched + unmatched
        score = matched.sum(0) / length.sum(0)
        return Measures(score, score, matched / length, {})


class PaperMethod(OverlapMethod):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self._lexicon = lexicon
        self._synsets = lru_cache(CACHED_WORDS)(self._find_synsets)

    def measure(self, alignment: Alignment, hopeless_below: float = 0) -> Measures:
        alignment.extend(partial(self._synonymy, alignment.collection))
        return super().measure(alignment)

    def _synonymy(self, collection: Collection, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Equation 1: 1 for two words of one synset, and otherwise 0."""
        synsets = {term: self._synsets(collection.terms[term].lemma) for term in np.union1d(first, second).tolist()}
        terms = zip(first.tolist(), second.tolist(), strict=True)
        return np.array([not synsets[one].isdisjoint(synsets[other]) for one, other in terms], float)

    def _find_synsets(self, word: str) -> frozenset[int]:
        rows = [*self._lexicon.bangla_senses(word).items, *self._lexicon.english_senses(word).items]
        return frozenset(self._lexicon.graph.senses.synset[rows].tolist())
