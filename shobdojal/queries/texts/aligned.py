"""The aligned method: link the words by meaning, look for conflicts, and let a small model weigh the rest."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from shobdojal.graph.records import blank_records
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.conflicts.describing import Descriptions
from shobdojal.queries.texts.conflicts.finder import examine_pairs
from shobdojal.queries.texts.conflicts.words import NAME, NOWHERE, RIVAL
from shobdojal.queries.texts.differences import (
    DifferenceModel,
    Differences,
    DifferenceWeigher,
    trained_differences,
)
from shobdojal.queries.texts.features import PairFeatures, TextFeatures, as_table
from shobdojal.queries.texts.grading import Grader
from shobdojal.queries.texts.leftovers import Leftovers
from shobdojal.queries.texts.method import PairScores
from shobdojal.queries.texts.model import SURELY_RELATED, chances, fitted_trees
from shobdojal.queries.texts.preparing import StatementReader
from shobdojal.queries.texts.relations import WordRelations
from shobdojal.queries.texts.results import CONFLICT_KINDS, Conflict
from shobdojal.queries.texts.terms import as_typed
from shobdojal.queries.texts.thresholds import ALIGNED

CONFLICT_SHARE = 0.3  # What a conflict leaves of a score.
LEAST_RELATED = 0.5  # Less related texts are about other things, unless their conflict is certain.
STEPS_A_WORD = 10
# Two words that no rule blames are named as rivals from this clash, if the texts add no more words than these.
LEAST_CLASH, MOST_ADDED = 1.5, 2


class Examination(NamedTuple):
    """What the rules made of an alignment. Kinds of conflict are bits, in a number for each pair."""

    words: list[np.ndarray]  # The `AlignedWord`s of each side.
    leftovers: list[Leftovers]
    features: np.ndarray
    relatedness: np.ndarray
    coverage: np.ndarray
    likely: np.ndarray  # These count if the model finds that the texts do not say the same.
    certain: np.ndarray


class Tables(NamedTuple):
    """Of a collection's distinct terms."""

    grader: Grader
    descriptions: Descriptions
    weigher: DifferenceWeigher


class AlignedMethod:
    def __init__(self, lexicon: Lexicon, differences: DifferenceModel | None = None) -> None:
        self._lexicon, self._differences = lexicon, differences or trained_differences()
        self._reader = StatementReader(lexicon)
        self._relations = WordRelations(lexicon.graph, self._reader.reader.meanings)
        self._tables: WeakKeyDictionary[Collection, Tables] = WeakKeyDictionary()
        self.encoder = self._reader.encoder

    def prepare(self, texts: Sequence[str]) -> Collection:
        return self._reader.prepare(texts)

    def tables(self, collection: Collection) -> Tables:
        if collection not in self._tables:
            self._tables[collection] = Tables(
                Grader(collection, self._relations, self._lexicon),
                Descriptions(collection, self._lexicon.graph),
                DifferenceWeigher(collection, self.encoder, self._differences),
            )
        return self._tables[collection]

    def examine(self, alignment: Alignment) -> Examination:
        collection, (one, other) = alignment.collection, alignment.sides
        grader, descriptions, weigh = self.tables(collection)
        candidates = alignment.candidates()
        grades, rows = grader(*candidates.terms)
        alignment.link(candidates, grades.grade, rows)

        pairs, starts = len(one.texts), np.append(one.starts[:-1], one.starts[-1] + other.starts)
        words = descriptions.words(alignment, grades)
        of_pairs, of_texts = blank_records(PairFeatures, pairs), blank_records(TextFeatures, 2 * pairs)
        embeddings = collection.embeddings
        of_pairs["meaning"], of_pairs["letters"] = cosines = embeddings.cosines(one.texts, other.texts)
        coverages = embeddings.coverages(one.texts, other.texts)
        of_texts["vector_coverage"] = coverages.ravel()
        of_pairs["relatedness"] = embeddings.blend(one.texts, embeddings, other.texts, cosines, coverages)
        kinds = np.zeros((2, pairs), np.int16)
        # A word is set beside every word of the other text, so long texts have more steps for each.
        steps = STEPS_A_WORD * len(words) + int(np.diff(one.starts) @ np.diff(other.starts))
        examine_pairs.for_job(steps)(words, starts, descriptions.letters, of_texts, of_pairs, kinds)
        sides = np.split(words, [len(one.place)])
        leftovers = [Leftovers.of(*each, collection.term) for each in zip(alignment.sides, sides, strict=True)]
        found = weigh(*leftovers)
        of_pairs["difference"], of_pairs["clash"] = found.total, found.clash
        of_texts["greatest_import"] = found.greatest_import.ravel()
        of_texts["whole_import"] = found.whole_import.ravel()
        _blame_clashes(found, sides, of_texts["added_words"].reshape(2, -1), kinds[0])
        table, coverage = as_table(of_pairs, of_texts[:pairs], of_texts[pairs:]), of_texts["coverage"].reshape(2, -1)
        return Examination(sides, leftovers, table, of_pairs["relatedness"], coverage, *kinds)

    def measure(self, alignment: Alignment, verdict_only: bool = False) -> PairScores:
        words, _, features, relatedness, coverage, likely, certain = self.examine(alignment)
        score = chances(fitted_trees(), features)
        score, relatedness = np.where(alignment.is_same, 1, [score, relatedness])
        is_doubted = (score < ALIGNED.paraphrase) & (relatedness >= LEAST_RELATED)
        kinds = np.where(is_doubted, likely, certain) * ~alignment.is_same
        kinds[relatedness < SURELY_RELATED / 2] &= ~(NAME | RIVAL)  # Any two stories have other names and things.
        score[kinds > 0] *= CONFLICT_SHARE
        if verdict_only:
            return PairScores(score, relatedness, coverage, kinds > 0, {})
        one, other = alignment.sides
        for side, own, theirs in zip((one, other), words, (other, one), strict=True):
            side.matches.similarity[:] = own["similarity"]
            side.matches.partner[:] = np.where(own["partner"] < 0, NOWHERE, own["partner"] + theirs.starts[side.pair])
        return PairScores(score, relatedness, coverage, kinds > 0, _conflicts(alignment, words, kinds))


def _blame_clashes(found: Differences, words: list[np.ndarray], added: np.ndarray, likely: np.ndarray) -> None:
    pairs = np.flatnonzero((likely == 0) & (found.clash >= LEAST_CLASH) & (added.sum(axis=0) <= MOST_ADDED))
    likely[pairs] = RIVAL
    for own, clashing in zip(words, found.clashing, strict=True):
        own["blamed"][clashing[pairs]] |= RIVAL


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
