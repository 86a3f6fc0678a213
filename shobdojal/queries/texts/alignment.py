"""Aligning the terms of many pairs of texts at once, each term with at most one of the other text."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shobdojal.queries.kernels import jitable, kernel
from shobdojal.queries.pairs import Pairs
from shobdojal.queries.texts.collection import Collection, Ragged

WordScores = Callable[[Pairs], np.ndarray]


class Spans(NamedTuple):
    """The units of one side, with their terms' places in that side."""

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
        self.terms_of = Ragged.of(collection.terms_of.lengths[texts])
        self.pair, self.term = collection.terms_of.take(texts)
        self.matches = Matches(np.zeros(len(self.term)), np.full(len(self.term), -1))

        units = collection.units
        self.unit_pair, unit = units.of_text.take(texts)
        self.unit_word, self._is_word = units.word[unit], units.is_word[unit] > 0
        offsets = self.terms_of.starts[self.unit_pair]
        self.spans = Spans(units.start[unit] + offsets, units.stop[unit] + offsets)

    def total(self, values: np.ndarray) -> np.ndarray:
        """For each text, the sum over its terms."""
        return np.bincount(self.pair, values, len(self.texts))

    def links(self, pair: int, other: Side) -> list[tuple[int, int, float]]:
        """Each matched term of one text: its place, its partner's place in the other text, and their similarity."""
        start, offset = int(self.terms_of.starts[pair]), int(other.terms_of.starts[pair])
        span = slice(start, start + self.terms_of.lengths[pair])
        matches = zip(self.matches.partner[span].tolist(), self.matches.similarity[span].tolist(), strict=True)
        return [(place, partner - offset, grade) for place, (partner, grade) in enumerate(matches) if grade]

    def open_units(self) -> np.ndarray:
        """The words and phrases that have no partner yet."""
        taken = np.concatenate([[0], np.cumsum(self.matches.partner >= 0)])
        return np.flatnonzero(self._is_word & (taken[self.spans.stop] == taken[self.spans.start]))


class Alignment:
    """Equal lemmas are linked at once; `extend` links the rest."""

    def __init__(self, collection: Collection, first: np.ndarray, second: np.ndarray) -> None:
        self.collection = collection
        # Ties are broken by position, so each pair is put in one order, whichever way it came.
        self.swapped = collection.rank[first] > collection.rank[second]
        first, second = np.where(self.swapped, [second, first], [first, second])
        self.sides = one, other = Side(collection, first), Side(collection, second)
        i, j = crossed(np.arange(len(one.unit_pair)), one.unit_pair, np.arange(len(other.unit_pair)), other.unit_pair)
        same = one.unit_word[i] == other.unit_word[j]
        self._link(i[same], j[same], np.ones(same.sum()))

    def extend(self, similarity: WordScores) -> None:
        """Link the words that are left, the most similar first."""
        one, other = self.sides
        words = self.collection.words
        i, j = crossed(one.open_units(), one.unit_pair, other.open_units(), other.unit_pair)
        if not len(i):
            return
        codes, cell_codes = np.unique(one.unit_word[i] * len(words) + other.unit_word[j], return_inverse=True)
        needed, numbers = np.unique(np.concatenate(np.divmod(codes, len(words))), return_inverse=True)
        scores = similarity(Pairs([words[word] for word in needed.tolist()], *np.split(numbers, 2)))[cell_codes]
        best = np.flatnonzero(scores > 0)
        best = best[np.argsort(-scores[best], kind="stable")]
        self._link(i[best], j[best], scores[best].astype(float))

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

    def _link(self, i: np.ndarray, j: np.ndarray, scores: np.ndarray) -> None:
        one, other = self.sides
        _link_in_order.for_job(10 * len(i))(one.spans, other.spans, i, j, scores, one.matches, other.matches)


def crossed(
    left: np.ndarray, left_pair: np.ndarray, right: np.ndarray, right_pair: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each of the left items with each of the right items of its pair."""
    counts = np.bincount(right_pair[right], minlength=left_pair[-1] + 1)
    i, j = Ragged.of(counts).take(left_pair[left])
    return left[i], right[j]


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
