"""Aligning the terms of many pairs of texts at once, each term with at most one of the other text."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shobdojal.files.inputs import Pairs
from shobdojal.graph.kernels import jitable, kernel
from shobdojal.graph.store.arrays import owners_of, row_starts, take_rows
from shobdojal.queries.texts.collection import Collection, Units

WordScores = Callable[[Pairs], np.ndarray]


class Spans(NamedTuple):
    """Units of one side, with their terms' places in that side."""

    pair: np.ndarray
    word: np.ndarray
    is_word: np.ndarray
    start: np.ndarray
    stop: np.ndarray


class Matches(NamedTuple):
    """For each term of a side."""

    similarity: np.ndarray  # With its partner; 0 if it has none.
    partner: np.ndarray  # The place in the other side where its partner starts, or -1.


class Side:
    """The first, or the second, text of every pair. The arrays about their terms run end to end."""

    def __init__(self, collection: Collection, texts: np.ndarray) -> None:
        self.texts = texts
        self.starts, self.term = take_rows(collection.starts, texts)
        self.pair = owners_of(self.starts).astype(np.int64)
        self.matches = Matches(np.zeros(len(self.term)), np.full(len(self.term), -1))
        self.units, self.denials = self._spans(collection.units), self._spans(collection.denials)

    def _spans(self, units: Units) -> Spans:
        starts, unit = take_rows(units.starts, self.texts)
        pair = owners_of(starts).astype(np.int64)
        start, stop = units.start[unit] + self.starts[pair], units.stop[unit] + self.starts[pair]
        return Spans(pair, units.word[unit], units.is_word[unit] > 0, start, stop)

    def total(self, values: np.ndarray) -> np.ndarray:
        """For each text, the sum over its terms."""
        return np.bincount(self.pair, values, len(self.texts))

    def links(self, pair: int, other: Side) -> list[tuple[int, int, float]]:
        """Each matched term of one text: its place, its partner's place in the other text, and their similarity."""
        span, offset = slice(self.starts[pair], self.starts[pair + 1]), int(other.starts[pair])
        matches = zip(self.matches.partner[span].tolist(), self.matches.similarity[span].tolist(), strict=True)
        return [(place, partner - offset, grade) for place, (partner, grade) in enumerate(matches) if grade]

    def open(self, spans: Spans) -> Spans:
        """The words and phrases that have no partner yet."""
        taken = np.concatenate([[0], np.cumsum(self.matches.partner >= 0)])
        kept = np.flatnonzero(spans.is_word & (taken[spans.stop] == taken[spans.start]))
        return Spans(*(column[kept] for column in spans))


class Alignment:
    """Equal lemmas are linked at once; `extend` links the rest."""

    def __init__(self, collection: Collection, first: np.ndarray, second: np.ndarray) -> None:
        self.collection = collection
        # Ties are broken by position, so each pair is put in one order, whichever way it came.
        self.swapped = collection.rank[first] > collection.rank[second]
        first, second = np.where(self.swapped, [second, first], [first, second])
        self.sides = one, other = Side(collection, first), Side(collection, second)
        i, j = crossed(one.units.pair, other.units.pair)
        same = np.flatnonzero(one.units.word[i] == other.units.word[j])
        self._link(one.units, other.units, i[same], j[same], np.ones(len(same)))
        self.verbatim = self.shares(collection.weight)[0]  # The weight of the equal lemmas; a row a side.

    def cancel_denials(self, opposition: WordScores) -> None:
        """Link a denied word, with its negation, to its opposite: "not happy" to "unhappy"."""
        one, other = self.sides
        self._link_best(one.open(one.denials), other.open(other.units), opposition)
        self._link_best(one.open(one.units), other.open(other.denials), opposition)

    def extend(self, similarity: WordScores) -> None:
        """Link the words that are left, the most similar first."""
        one, other = self.sides
        self._link_best(one.open(one.units), other.open(other.units), similarity)

    def shares(self, weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How much of a weight on the collection's terms is matched in each text, and how much not; a row a side."""
        matched, unmatched = [], []
        for side in self.sides:
            weights, similarity = weight[side.term], side.matches.similarity
            matched.append(side.total(weights * similarity))
            unmatched.append(side.total(weights * (1 - similarity)))
        return np.array(matched), np.array(unmatched)

    def is_same(self) -> np.ndarray:
        one, other = (self.collection.rank[side.texts] for side in self.sides)
        return one == other

    def languages(self) -> np.ndarray:
        """Each pair's place in `LANGUAGES`."""
        one, other = (self.collection.is_bangla[side.texts] for side in self.sides)
        return np.where(one == other, ~one, 2)

    def _link_best(self, left: Spans, right: Spans, similarity: WordScores) -> None:
        words = self.collection.words
        i, j = crossed(left.pair, right.pair)
        if not len(i):
            return
        codes, cell_codes = np.unique(left.word[i] * len(words) + right.word[j], return_inverse=True)
        needed, numbers = np.unique(np.concatenate(np.divmod(codes, len(words))), return_inverse=True)
        scores = similarity(Pairs([words[word] for word in needed.tolist()], *np.split(numbers, 2)))[cell_codes]
        best = np.flatnonzero(scores > 0)
        best = best[np.argsort(-scores[best], kind="stable")]
        self._link(left, right, i[best], j[best], scores[best].astype(float))

    def _link(self, left: Spans, right: Spans, i: np.ndarray, j: np.ndarray, scores: np.ndarray) -> None:
        one, other = self.sides
        _link_in_order.for_job(10 * len(i))(left, right, i, j, scores, one.matches, other.matches)


def crossed(left_pair: np.ndarray, right_pair: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each of the left items with each of the right items of its pair. Both are in the order of their pairs."""
    starts, right = take_rows(row_starts(right_pair, left_pair.max(initial=0) + 1), left_pair)
    return owners_of(starts), right


@kernel
def _link_in_order(
    left: Spans, right: Spans, i: np.ndarray, j: np.ndarray, scores: np.ndarray, one: Matches, other: Matches
) -> None:
    """A phrase may also take over a link inside it: "passed away" is linked to "died" even if "passed" already is."""
    for cell in range(len(scores)):
        start1, stop1 = left.start[i[cell]], left.stop[i[cell]]
        start2, stop2 = right.start[j[cell]], right.stop[j[cell]]
        gain1 = _gain(one, start1, stop1, start2, stop2, scores[cell])
        if gain1 + _gain(other, start2, stop2, start1, stop1, scores[cell]) > 0:
            one.partner[start1:stop1], other.partner[start2:stop2] = start2, start1
            one.similarity[start1:stop1] = other.similarity[start2:stop2] = scores[cell]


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
