"""Aligning the terms of many pairs of texts at once, each term with at most one of the other text."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import jitable, lean_kernel
from shobdojal.graph.store.arrays import owners_of, starts_of, take_rows
from shobdojal.queries.texts.collection import Collection

CLEARLY_BETTER = 0.12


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
    pairing: np.ndarray  # The row of the grade that linked it, or -1.
    in_phrase: np.ndarray  # Whether it was linked as a part of one.


class Candidates(NamedTuple):
    """Every unit of one text that may still be linked, with every such unit of the other."""

    left: Spans
    right: Spans
    i: np.ndarray
    j: np.ndarray

    @property
    def terms(self) -> tuple[np.ndarray, np.ndarray]:
        return self.left.term[self.i], self.right.term[self.j]


class Side:
    """The first, or the second, text of every pair. The arrays about their terms run end to end."""

    def __init__(self, collection: Collection, texts: np.ndarray) -> None:
        self.texts = texts
        self.starts, self.place = take_rows(collection.starts, texts)  # Each term's place in the collection.
        self.pair = owners_of(self.starts).astype(np.int64)
        terms = len(self.place)
        self.matches = Matches(np.zeros(terms), np.full(terms, -1), np.full(terms, -1), np.zeros(terms, bool))
        units = collection.units
        starts, unit = take_rows(units.starts, texts)
        offset = np.repeat(self.starts[:-1], np.diff(starts))
        self.units = Spans(starts, units.term[unit], units.start[unit] + offset, units.stop[unit] + offset)

    def open(self, collection: Collection, is_romanised: np.ndarray) -> Spans:
        """The words, and the phrases with a word, that have no partner yet.

        A named time is a word too: "winter" may be শীত. Stop words and other numbers match only themselves, unless the
        pair `is_romanised` and they may have been misread.
        """
        starts, term, start, stop = self.units
        taken = starts_of(self.matches.partner >= 0)
        is_word = collection.is_word[term] | (
            collection.may_be_misread[term] & np.repeat(is_romanised, np.diff(starts))
        )
        is_open = is_word & (taken[stop] - taken[start] < stop - start)
        return Spans(starts_of(is_open)[starts], term[is_open], start[is_open], stop[is_open])


class Alignment:
    """Equal lemmas are linked at once; `link` links the rest. No text may be empty."""

    def __init__(self, collection: Collection, first: np.ndarray, second: np.ndarray) -> None:
        self.collection = collection
        wording = collection.wording
        # Ties are broken by position, so each pair is put in one order, whichever way it came.
        self.swapped, self.is_same = wording[first] > wording[second], wording[first] == wording[second]
        first, second = np.where(self.swapped, [second, first], [first, second])
        self.sides = one, other = Side(collection, first), Side(collection, second)
        cells = int(np.diff(one.units.starts) @ np.diff(other.units.starts))
        words = collection.identity[one.units.term], collection.identity[other.units.term]
        _link_equal.for_job(10 * cells)(one.units, other.units, *words, one.matches, other.matches)

    def candidates(self) -> Candidates:
        is_romanised = np.logical_or(*(self.collection.has_romanised[side.texts] for side in self.sides))
        left, right = (side.open(self.collection, is_romanised) for side in self.sides)
        starts, j = take_rows(right.starts, owners_of(left.starts))
        return Candidates(left, right, owners_of(starts), j)

    def link(self, candidates: Candidates, grades: np.ndarray, rows: np.ndarray) -> None:
        """The most similar first. Each candidate has its row of the grades, which are hundredths, or else -1."""
        best = np.flatnonzero(rows >= 0)
        best = best[np.argsort(np.rint(100 - 100 * grades).astype(np.uint8)[rows[best]], kind="stable")]
        _link_in_order.for_job(50 * len(best))(candidates, best, grades, rows, *(side.matches for side in self.sides))

    def languages(self) -> np.ndarray:
        """Each pair's place in `LANGUAGES`."""
        one, other = (self.collection.is_bangla[side.texts] for side in self.sides)
        return np.where(one == other, ~one, 2)


@lean_kernel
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
                            _link(left, right, i, j, 1.0, -1, one, other)


@lean_kernel
def _link_in_order(
    candidates: Candidates, order: np.ndarray, grades: np.ndarray, rows: np.ndarray, one: Matches, other: Matches
) -> None:
    left, right, i, j = candidates
    for cell in order:
        _link(left, right, i[cell], j[cell], grades[rows[cell]], rows[cell], one, other)


@jitable
def _link(left: Spans, right: Spans, i: int, j: int, grade: float, pairing: int, one: Matches, other: Matches) -> None:
    """A phrase may also take over a link inside it: "high school" is linked to উচ্চবিদ্যালয় even if "school" is."""
    start1, stop1, start2, stop2 = left.start[i], left.stop[i], right.start[j], right.stop[j]
    if _gain(one, start1, stop1, start2, stop2, grade) + _gain(other, start2, stop2, start1, stop1, grade) > 0:
        for matches, start, stop, partner in ((one, start1, stop1, start2), (other, start2, stop2, start1)):
            for term in range(start, stop):
                if grade > matches.similarity[term]:
                    matches.similarity[term], matches.partner[term] = grade, partner
                    matches.pairing[term], matches.in_phrase[term] = pairing, stop - start > 1


@jitable
def _gain(matches: Matches, start: int, stop: int, other_start: int, other_stop: int, grade: float) -> float:
    """What these terms would gain by the link. Nothing makes up for breaking one that leads elsewhere, or a better."""
    if stop - start == 1 and matches.similarity[start] > grade + CLEARLY_BETTER:
        return -np.inf
    if stop < len(matches.partner) and other_start <= matches.partner[stop] < other_stop:
        return -np.inf
    gain = 0.0
    for term in range(start, stop):
        partner = matches.partner[term]
        if partner >= 0 and not other_start <= partner < other_stop:
            return -np.inf
        gain += grade - matches.similarity[term]
    return gain
