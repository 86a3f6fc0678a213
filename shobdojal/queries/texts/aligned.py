"""The aligned method: link the words by meaning, look for conflicts, and let a small model weigh the rest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from shobdojal.graph.records import blank_records
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.conflicts.describing import Descriptions
from shobdojal.queries.texts.conflicts.finder import examine_pairs
from shobdojal.queries.texts.conflicts.words import NOWHERE
from shobdojal.queries.texts.features import PairFeatures
from shobdojal.queries.texts.grading import Grader
from shobdojal.queries.texts.method import PairScores
from shobdojal.queries.texts.model import as_table, fitted_model
from shobdojal.queries.texts.preparing import StatementReader
from shobdojal.queries.texts.relations import WordRelations
from shobdojal.queries.texts.results import CONFLICT_KINDS, Conflict
from shobdojal.queries.texts.terms import as_typed
from shobdojal.queries.texts.thresholds import ALIGNED

CONFLICT_SHARE = 0.3  # What a conflict leaves of a score.
STEPS_A_WORD = 10


class Examination(NamedTuple):
    """What the rules made of an alignment. Kinds of conflict are bits, in a number for each pair."""

    words: list[np.ndarray]  # The `AlignedWord`s of each side.
    features: np.ndarray
    likely: np.ndarray  # These count if the model finds that the texts do not say the same.
    certain: np.ndarray


class AlignedMethod:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._reader = StatementReader(lexicon)
        self._relations = WordRelations(lexicon.graph, self._reader.reader.meanings)
        self._tables: WeakKeyDictionary[Collection, tuple[Grader, Descriptions]] = WeakKeyDictionary()

    def prepare(self, texts: Sequence[str]) -> Collection:
        return self._reader.prepare(texts)

    def examine(self, alignment: Alignment) -> Examination:
        """This completes the alignment: opposites have no link, and the rules add theirs."""
        collection, (one, other) = alignment.collection, alignment.sides
        if collection not in self._tables:
            self._tables[collection] = (
                Grader(collection, self._relations, self._lexicon),
                Descriptions(collection, self._lexicon.graph),
            )
        grader, descriptions = self._tables[collection]
        candidates = alignment.candidates()
        grades, rows = grader(*candidates.terms)
        alignment.link(candidates, grades.grade, rows)

        words = [descriptions.words(collection, *sides, grades) for sides in ((one, other), (other, one))]
        features, (likely, certain) = (
            blank_records(PairFeatures, len(one.texts)),
            np.zeros((2, len(one.texts)), np.int16),
        )
        features["meaning"], features["letters"] = collection.embeddings.cosines(one.texts, other.texts)
        # A word is set beside every word of the other text, so long texts have more steps for each.
        steps = STEPS_A_WORD * (len(one.place) + len(other.place)) + int(np.diff(one.starts) @ np.diff(other.starts))
        examine_pairs.for_job(steps)(
            words[0], one.starts, words[1], other.starts, descriptions.letters, features, likely, certain
        )
        for side, own, theirs in zip((one, other), words, (other, one), strict=True):
            side.matches.similarity[:] = own["similarity"]
            side.matches.partner[:] = np.where(own["partner"] < 0, NOWHERE, own["partner"] + theirs.starts[side.pair])
        return Examination(words, features, likely, certain)

    def measure(self, alignment: Alignment, verdict_only: bool = False) -> PairScores:
        words, features, likely, certain = self.examine(alignment)
        # The model saw no texts that share nothing at all, such as two emoji.
        score = fitted_model().probability(as_table(features)) * (features["most_coverage"] > 0)
        kinds = np.where(score < ALIGNED.paraphrase, likely, certain) * ~alignment.is_same
        score = np.where(alignment.is_same, 1, np.where(kinds, CONFLICT_SHARE * score, score))
        coverage = np.array([_coverage(side, own) for side, own in zip(alignment.sides, words, strict=True)])
        if verdict_only:
            return PairScores(score, np.full(len(score), np.nan), coverage, kinds > 0, {})
        related = alignment.collection.embeddings.relatedness(*(side.texts for side in alignment.sides))
        relatedness = np.where(alignment.is_same, 1, related)
        return PairScores(score, relatedness, coverage, kinds > 0, _conflicts(alignment, words, kinds))


def _coverage(side: Side, words: np.ndarray) -> np.ndarray:
    """The share of each text's information that the other holds."""
    weight = words["weight"]
    return np.asarray(
        np.add.reduceat(weight * words["similarity"], side.starts[:-1]) / np.add.reduceat(weight, side.starts[:-1])
    )


def _conflicts(alignment: Alignment, words: list[np.ndarray], kinds: np.ndarray) -> dict[int, tuple[Conflict, ...]]:
    collection, found = alignment.collection, defaultdict[int, tuple[Conflict, ...]](tuple)
    terms = [collection.term_array[collection.term[side.place]] for side in alignment.sides]
    blamed = [own["blamed"] & kinds[side.pair] for side, own in zip(alignment.sides, words, strict=True)]
    present = np.bitwise_or.reduce(kinds)
    for bit, kind in enumerate(CONFLICT_KINDS):
        if present >> bit & 1:
            pairs, shown = np.flatnonzero(kinds >> bit & 1), []
            for side, own, marks in zip(alignment.sides, terms, blamed, strict=True):
                places = np.flatnonzero(marks >> bit & 1)
                bounds, listed = places.searchsorted(side.starts[[pairs, pairs + 1]]).tolist(), places.tolist()
                shown.append([as_typed(own, listed[start:stop]) for start, stop in zip(*bounds, strict=True)])
            for pair, is_swapped, one, other in zip(
                pairs.tolist(), alignment.swapped[pairs].tolist(), *shown, strict=True
            ):
                found[pair] += (Conflict(kind, other, one) if is_swapped else Conflict(kind, one, other),)
    return found
