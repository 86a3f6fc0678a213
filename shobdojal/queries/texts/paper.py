"""The method of Rudrapal et al. (2015), and its baseline of shared words."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.method import PairScores
from shobdojal.queries.texts.preparing import TextReader
from shobdojal.queries.texts.terms import TermReader


class OverlapMethod:
    def __init__(self, lexicon: Lexicon) -> None:
        self._reader = TextReader(TermReader(lexicon))

    def prepare(self, texts: Sequence[str]) -> Collection:
        return self._reader.prepare(texts)

    def measure(self, alignment: Alignment, verdict_only: bool = False) -> PairScores:
        """Equation 2, the matched tokens of both texts over all their tokens; and that share of each text alone."""
        matched = np.array([np.add.reduceat(side.matches.similarity, side.starts[:-1]) for side in alignment.sides])
        length = np.array([np.diff(side.starts) for side in alignment.sides])
        score = matched.sum(0) / length.sum(0)
        return PairScores(score, score, matched / length, np.zeros(len(score), bool), {})


class PaperMethod(OverlapMethod):
    def __init__(self, lexicon: Lexicon) -> None:
        super().__init__(lexicon)
        self._lexicon = lexicon
        self._synsets = lru_cache(CACHED_WORDS)(self._find_synsets)

    def measure(self, alignment: Alignment, verdict_only: bool = False) -> PairScores:
        candidates = alignment.candidates()
        alignment.link(
            candidates, np.ones(1), np.where(self._are_synonyms(alignment.collection, *candidates.terms), 0, -1)
        )
        return super().measure(alignment)

    def _are_synonyms(self, collection: Collection, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Equation 1: whether two words share a synset."""
        synsets = {term: self._synsets(collection.terms[term].lemma) for term in np.union1d(first, second).tolist()}
        terms = zip(first.tolist(), second.tolist(), strict=True)
        return np.array([not synsets[one].isdisjoint(synsets[other]) for one, other in terms], bool)

    def _find_synsets(self, word: str) -> frozenset[int]:
        rows = [*self._lexicon.bangla_senses(word).items, *self._lexicon.english_senses(word).items]
        return frozenset(self._lexicon.graph.senses.synset[rows].tolist())
