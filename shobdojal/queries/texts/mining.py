"""Finding the paraphrase pairs of a collection, and their groups."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.candidates import NOTED_EACH, Candidates, candidates, index_of
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.neighbours import neighbours, word_keys
from shobdojal.queries.texts.promise import forecaster, sketch
from shobdojal.queries.texts.results import Paraphrase
from shobdojal.queries.texts.scoring import Scorer
from shobdojal.queries.texts.thresholds import CLASSES, LANGUAGES, Thresholds

log = logging.getLogger(__name__)

FEW_TEXTS = 200  # Every pair of so few is scored,
UNINDEXED_TEXTS = 10_000  # and every pair of so few is forecast.
OVERLAP_PER_SCORE = 0.45  # Past that, the least overlap of keys, as a share of the least score of a paraphrase.

# Pairs are scored in rounds, the most promising first, until a round adds next to nothing.
ROUND_PAIRS = 250_000
LEAST_GAIN = 0.005
MOST_PAIRS, MOST_PAIRS_EACH = 5_000_000, 20


class Found(NamedTuple):
    first: np.ndarray
    second: np.ndarray
    score: np.ndarray
    entailment: np.ndarray  # Its place in `CLASSES`.


class Miner:
    def __init__(self, collection: Collection, scorer: Scorer, method: str, thresholds: Thresholds) -> None:
        self._collection, self._scorer, self._method, self._thresholds = collection, scorer, method, thresholds

    def mine(self, lexicon: Lexicon) -> list[Paraphrase]:
        usable = np.flatnonzero(self._collection.lengths)
        if len(usable) <= FEW_TEXTS:
            parts = list(self._confirmed(*usable[np.array(np.triu_indices(len(usable), 1))]))
        else:
            parts = self._search(lexicon)
        if not parts:
            return []
        return _paraphrases(Found(*map(np.concatenate, zip(*parts, strict=True))), len(self._collection.texts))

    def _search(self, lexicon: Lexicon) -> list[Found]:
        most = max(MOST_PAIRS, MOST_PAIRS_EACH * len(self._collection.texts))
        (first, second, _), is_cut = self._candidates(lexicon, most)
        parts: list[Found] = []
        total = 0
        for start in range(0, len(first), ROUND_PAIRS):
            # A text's pairs share their pairs of words, which are graded once for a batch.
            rows = start + np.argsort(second[start : start + ROUND_PAIRS], kind="stable")
            new = list(self._confirmed(first[rows], second[rows]))
            gain = sum(len(part.first) for part in new)
            parts, total = parts + new, total + gain
            if gain <= LEAST_GAIN * total:
                if gain and not is_cut:
                    log.warning("in a collection this large, up to a tenth of the pairs are missed, mostly weak ones")
                break
        else:
            is_cut |= len(first) == most
        if is_cut or np.bincount(np.concatenate([[0], *(part.second for part in parts)])).max() >= NOTED_EACH:
            log.warning("so many texts are alike that some pairs were left out: mine smaller parts to get them all")
        return parts

    def _candidates(self, lexicon: Lexicon, most: int) -> tuple[Candidates, bool]:
        """The pairs to score, and whether the index had to pass over many."""
        collection, keys = self._collection, word_keys(self._collection, lexicon)
        index = index_of(collection, keys * (len(collection.texts) > UNINDEXED_TEXTS))
        table = neighbours(collection, keys, self._scorer.similarities.get(self._method))
        least = min(self._thresholds.cutoffs(self._method, language).paraphrase for language in LANGUAGES)
        model = forecaster(self._method, self._thresholds)
        return candidates(index, sketch(collection, table), model, OVERLAP_PER_SCORE * least, most), index.is_crowded()

    def _confirmed(self, first: np.ndarray, second: np.ndarray) -> Iterator[Found]:
        for part, found in self._scorer.score(self._collection, first, second, self._method, self._thresholds):
            kept = found.paraphrase
            entailment = (found.entailment[kept, None] == CLASSES).argmax(1).astype(np.int8)
            yield Found(first[part][kept], second[part][kept], found.score[kept], entailment)


def _paraphrases(found: Found, texts: int) -> list[Paraphrase]:
    group = _groups(found.first, found.second, texts)
    order = np.lexsort((found.second, found.first, group))
    # Millions of rows share their numbers and classes, which halves their memory.
    numbers, classes = np.arange(texts + 1).astype(object), np.array(CLASSES, object)
    paraphrases: list[Paraphrase] = []
    for rows in np.split(order, range(ROUND_PAIRS, len(order), ROUND_PAIRS)):
        first, second, score, entailment = (column[rows] for column in found)
        columns = numbers[first], numbers[second], score, classes[entailment], numbers[group[rows]]
        paraphrases += map(Paraphrase, *(column.tolist() for column in columns))
    return paraphrases


def _groups(first: np.ndarray, second: np.ndarray, texts: int) -> np.ndarray:
    """Each pair's group, numbered from 1 in the order of the groups' first texts."""
    _, component = connected_components(
        coo_array((np.ones(len(first)), (first, second)), (texts, texts)), directed=False
    )
    _, leader = np.unique(component, return_index=True)
    return np.unique(leader[component[first]], return_inverse=True)[1] + 1
