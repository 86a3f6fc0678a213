"""Aligning the terms of many pairs of texts at once, each term with at most one of the other text."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import jitable, kernel
from shobdojal.graph.store.arrays import owners_of, starts_of, take_rows
from shobdojal.queries.texts.collection import Collection

# From 0 to 1, for pairs of a collection's distinct terms.
Similarity = Callable[[np.ndarray, np.ndarray], np.ndarray]


class Spans(NamedTuple):
    """Units of one side, with their terms' places in that side."""

    starts: np.ndarray  # Of each pair's units.
    term: np.ndarray
    start: np.ndarray
    stop: np.ndarray


class Matches(NamedTuple):
    """For each term of a side."""

    similarity: np.ndarray  # With its partner; 0 if it has none.
    partner: np.ndarray  # The place in the other side where its partner starts, or -1.
    unit: np.ndarray  # The distinct term as which it was matched: itself, or a phrase that it is in.


class Side:
    """The first, or the second, text of every pair. The arrays about their terms run end to end."""

    def __init__(self, collection: Collection, texts: np.ndarray) -> None:
        self.texts = texts
        self.starts, self.place = take_rows(collection.starts, texts)  # Each term's place in the collection.
        self.pair = owners_of(self.starts).astype(np.int64)
        self.matches = Matches(np.zeros(len(self.place)), np.full(len(self.place), -1), collection.term[self.place])
        units = collection.units
        starts, unit = take_rows(units.starts, texts)
        offset = np.repeat(self.starts[:-1], np.diff(starts))
        self.units = Spans(starts, units.term[unit], units.start[unit] + offset, units.stop[unit] + offset)

    def total(self, values: np.ndarray) -> np.ndarray:
        """For each text, the sum over its terms."""
        return np.add.reduceat(values, self.starts[:-1], dtype=float)

    def open(self, is_word: np.ndarray) -> Spans:
        """The words and phrases that have no partner yet."""
        starts, term, start, stop = self.units
        taken = starts_of(self.matches.partner >= 0)
        is_open = is_word[term] & (taken[stop] == taken[start])
        return Spans(starts_of(is_open)[starts], term[is_open], start[is_open], stop[is_open])


class Alignment:
    """Equal lemmas are linked at once; `extend` links the rest. No text may be empty."""

    def __init__(self, collection: Collection, first: np.ndarray, second: np.ndarray) -> None:
        self.collection = collection
        wording = collection.wording_array
        # Ties are broken by position, so each pair is put in one order, whichever way it came.
        self.swapped, self.is_same = wording[first] > wording[second], wording[first] == wording[second]
        first, second = np.where(self.swapped, [second, first], [first, second])
        self.sides = one, other = Side(collection, first), Side(collection, second)
        cells = int(np.diff(one.units.starts) @ np.diff(other.units.starts))
        words = collection.identity[one.units.term], collection.identity[other.units.term]
        _link_equal.for_job(10 * cells)(one.units, other.units, *words, one.matches, other.matches)

    def extend(self, similarity: Similarity) -> None:
        """Link the words that are left, the most similar first."""
        one, other = self.sides
        left, right = (side.open(self.collection.is_word) for side in self.sides)
        starts, j = take_rows(right.starts, owners_of(left.starts))
        i = owners_of(starts)
        scores = similarity(left.term[i], right.term[j])
        best = np.flatnonzero(scores > 0)
        best = best[np.argsort(-scores[best], kind="stable")]
        _link_in_order.for_job(50 * len(best))(left, right, i[best], j[best], scores[best], one.matches, other.matches)

    def shares(self, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How much of a weight on the collection's terms is matched in each text, and how much not; a row a side."""
        matched, unmatched = [], []
        for side in self.sides:
            weights, similarity = weight[side.place], side.matches.similarity
            matched.append(side.total(weights * similarity))
            unmatched.append(side.total(weights * (1 - similarity)))
        return np.array(matched), np.array(unmatched)

    def languages(self) -> np.ndarray:
        """Each pair's place in `LANGUAGES`."""
        one, other = (self.collection.is_bangla[side.texts] for side in self.sides)
        return np.where(one == other, ~one, 2)


@kernel
def _link_equal(
    left: Spans, right: Spans, words1: np.ndarray, words2: np.ndarray, one: Matches, other: Matches
) -> None:
    """Of the uses of a repeated word, those with more neighbours in common are linked first."""
    for pair in range(len(left.starts) - 1):
        start1, stop1, start2, stop2 = (
            left.starts[pair],
            left.starts[pair + 1],
            right.starts[pair],
            right.starts[pair + 1],
        )
        for least in (2, 1, 0):
            for i in range(start1, stop1):
                for j in range(start2, stop2):
                    if words1[i] == words2[j]:
                        before = i > start1 and j > start2 and words1[i - 1] == words2[j - 1]
                        after = i + 1 < stop1 and j + 1 < stop2 and words1[i + 1] == words2[j + 1]
                        if int(before) + int(after) == least:
                            _link(left, right, i, j, 1.0, one, other)


@kernel
def _link_in_order(
    left: Spans, right: Spans, i: np.ndarray, j: np.ndarray, scores: np.ndarray, one: Matches, other: Matches
) -> None:
    for cell in range(len(scores)):
        _link(left, right, i[cell], j[cell], scores[cell], one, other)


@jitable
def _link(left: Spans, right: Spans, i: int, j: int, score: float, one: Matches, other: Matches) -> None:
    """A phrase may also take over a link inside it: "high school" is linked to উচ্চবিদ্যালয় even if "school" is."""
    start1, stop1, start2, stop2 = left.start[i], left.stop[i], right.start[j], right.stop[j]
    if _gain(one, start1, stop1, start2, stop2, score) + _gain(other, start2, stop2, start1, stop1, score) > 0:
        for term in range(start1, stop1):
            one.similarity[term], one.partner[term], one.unit[term] = score, start2, left.term[i]
        for term in range(start2, stop2):
            other.similarity[term], other.partner[term], other.unit[term] = score, start1, right.term[j]


@jitable
def _gain(matches: Matches, start: int, stop: int, other_start: int, other_stop: int, score: float) -> float:
    """What these terms would gain by the link; nothing makes up for breaking a link that leads elsewhere."""
    if stop < len(matches.partner) and other_start <= matches.partner[stop] < other_stop:
        return -np.inf
    gain = 0.0
    for term in range(start, stop):
        partner = matches.partner[term]
        if partner >= 0 and not other_start <= partner < other_stop:
            return -np.inf
        gain += score - matches.similarity[term]
    return gain
