"""The aligned method: link the words by meaning, look for conflicts, and let a small model weigh the rest."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.conflicts.finder import ConflictFinder, Disputes
from shobdojal.queries.texts.features import coverages, features
from shobdojal.queries.texts.grading import Grader
from shobdojal.queries.texts.method import Measures
from shobdojal.queries.texts.model import Features, fitted_model
from shobdojal.queries.texts.preparing import StatementPreparer
from shobdojal.queries.texts.relations import WordRelations
from shobdojal.queries.texts.thresholds import ALIGNED

CONFLICT_SHARE = 0.3  # What a conflict leaves of a score.


class AlignedMethod:
    def __init__(self, lexicon: Lexicon) -> None:
        self._preparer = StatementPreparer(lexicon)
        self._relations = WordRelations(lexicon.graph, self._preparer.reader.meanings)
        self._graders: WeakKeyDictionary[Collection, Grader] = WeakKeyDictionary()
        self._find_conflicts = ConflictFinder(lexicon)

    def prepare(self, texts: Sequence[str]) -> Collection:
        return self._preparer.prepare(texts)

    def _grader(self, collection: Collection) -> Grader:
        if collection not in self._graders:
            self._graders[collection] = Grader(collection, self._relations)
        return self._graders[collection]

    def evidence(self, alignment: Alignment, hopeless_below: float = 0) -> tuple[Features, Disputes]:
        grader = self._grader(alignment.collection)
        alignment.extend(grader)
        disputes = self._find_conflicts(alignment, grader, hopeless_below)
        return features(alignment) | disputes.features, disputes

    def measure(self, alignment: Alignment, hopeless_below: float = 0) -> Measures:
        found, disputes = self.evidence(alignment, hopeless_below)
        # The model saw no texts that share nothing at all, such as two emoji.
        score = fitted_model().probability(found) * (found["most_coverage"] > 0)
        conflicts = {pair: likely for pair, likely in disputes.likely.items() if score[pair] < ALIGNED.paraphrase}
        conflicts |= disputes.certain
        score[list(conflicts)] *= CONFLICT_SHARE
        related = alignment.collection.embeddings.relatedness(*(side.texts for side in alignment.sides))
        score, relatedness = np.where(alignment.is_same, 1, [score, related])
        return Measures(score, relatedness, coverages(alignment), conflicts)
