"""Scoring pairs of a collection's texts, by any method."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts import aligned
from shobdojal.queries.texts.alignment import Alignment, WordScores
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.conflicts import ConflictFinder
from shobdojal.queries.texts.contrasts import Contrasts
from shobdojal.queries.texts.features import features
from shobdojal.queries.texts.grading import Grader
from shobdojal.queries.texts.paper import Synonymy, matched_shares
from shobdojal.queries.texts.results import OK, Conflict, TextScores
from shobdojal.queries.texts.thresholds import LANGUAGES, Thresholds, judge
from shobdojal.queries.texts.weights import fitted_models

BATCH_CELLS = 2_000_000  # Of the term matrices that are held at once.


class Measures(NamedTuple):
    score: np.ndarray
    coverage: np.ndarray  # A row for each side.
    conflicts: dict[int, list[Conflict]]  # By pair.


class Scorer:
    def __init__(self, lexicon: Lexicon, word_scores: WordScores) -> None:
        contrasts = Contrasts(lexicon)
        self.grader = Grader(lexicon, contrasts, word_scores)
        self.find_conflicts = ConflictFinder(contrasts)
        self.similarities: dict[str, WordScores] = {"aligned": self.grader, "paper": Synonymy(lexicon)}

    def align(self, collection: Collection, first: np.ndarray, second: np.ndarray, method: str) -> Alignment:
        alignment = Alignment(collection, first, second)
        if method == "aligned":
            alignment.cancel_denials(self.grader.by_opposition)
        if method in self.similarities:
            alignment.extend(self.similarities[method])
        return alignment

    def measure(self, alignment: Alignment, method: str) -> Measures:
        if method != "aligned":
            return Measures(*matched_shares(alignment), {})
        found, languages = features(alignment), alignment.languages()
        score = np.choose(languages, [aligned.probability(fitted_models()[language], found) for language in LANGUAGES])
        coverage = aligned.coverages(alignment)
        conflicts = self.find_conflicts(alignment)
        conflicted = np.isin(np.arange(len(score)), list(conflicts))
        score = aligned.bounded(score, aligned.limits(alignment, coverage), alignment.is_same(), conflicted)
        return Measures(score, coverage, conflicts)

    def score(
        self, collection: Collection, first: np.ndarray, second: np.ndarray, method: str, thresholds: Thresholds
    ) -> Iterator[tuple[slice, TextScores]]:
        """The pairs' scores, batch by batch."""
        lengths = np.diff(collection.units.starts)
        batch = np.cumsum(lengths[first] * lengths[second]) // BATCH_CELLS
        for start, stop in pairwise([*np.unique(batch, return_index=True)[1].tolist(), len(first)]):
            alignment = self.align(collection, first[start:stop], second[start:stop], method)
            yield slice(start, stop), judged(alignment, self.measure(alignment, method), method, thresholds)


def judged(alignment: Alignment, measures: Measures, method: str, thresholds: Thresholds) -> TextScores:
    score, coverage, conflicts = measures
    coverage1, coverage2 = np.where(alignment.swapped, coverage[::-1], coverage)
    conflicted = np.isin(np.arange(len(score)), list(conflicts))
    languages = alignment.languages()
    cutoffs = np.array([thresholds.cutoffs(method, language) for language in LANGUAGES])[languages]
    paraphrase, entailment = judge(score, coverage1, coverage2, conflicted, cutoffs.T)
    status = np.full(len(score), OK)
    return TextScores(
        score, paraphrase, entailment, coverage1, coverage2, status, conflicted, np.take(LANGUAGES, languages)
    )
