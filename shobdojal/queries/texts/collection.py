"""Prepared texts as flat arrays, from which any pairs of them can be scored."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from shobdojal.files.inputs import new_numbering
from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of
from shobdojal.graph.store.spaces import Directions
from shobdojal.queries.texts.preparing import WORD, Phrase, Prepared, denials
from shobdojal.queries.texts.sounds import LETTER_PAIR_BYTES, letter_pairs


class Units(NamedTuple):
    """Runs of terms that are aligned as one, in the order of their texts."""

    starts: np.ndarray  # Of each text's units.
    word: np.ndarray
    is_word: np.ndarray  # Numbers, negations and the like match only themselves.
    start: np.ndarray  # The terms that it spans, by their places in its text.
    stop: np.ndarray

    @classmethod
    def of(cls, table: np.ndarray, texts: int) -> Units:
        """From a column for each unit: its text, and then its fields."""
        owner, *columns = np.ascontiguousarray(table[:, np.argsort(table[0], kind="stable")])
        return cls(row_starts(owner, texts), *columns)


class Collection:
    def __init__(self, texts: Sequence[Prepared], vectors: Directions) -> None:
        self.vectors = vectors
        self.texts = texts
        self.terms = [term for text in texts for term in text.terms]
        self.lengths = np.array([len(text.terms) for text in texts], np.int64)
        self.starts = starts_of(self.lengths)
        numbering = new_numbering()
        self.word = np.array([numbering[term.lemma] for term in self.terms], np.int64)
        self.role = np.array([term.role for term in self.terms], np.int8)
        self.is_bangla = np.array([text.is_bangla for text in texts], bool)
        self.is_question = np.array([text.is_question for text in texts], bool)

        owner = owners_of(self.starts)
        places = np.arange(len(owner)) - self.starts[owner]
        self.position = (places + 0.5) / self.lengths[owner]  # From 0 to 1 along its text.
        singles = np.array([owner, self.word, self.role == WORD, places, places + 1])
        self.units = Units.of(np.hstack([singles, _table((text.phrases for text in texts), numbering)]), len(texts))
        self.denials = Units.of(_table(map(denials, texts), numbering), len(texts))
        self.words: list[str] = list(numbering)  # The lemmas and phrases, by number.

    @cached_property
    def weight(self) -> np.ndarray:
        return np.array([term.weight for term in self.terms])

    @cached_property
    def tone(self) -> np.ndarray:
        return np.array([term.tone for term in self.terms])

    @cached_property
    def is_noun(self) -> np.ndarray:
        """A word of no known class is mostly a name."""
        return (self.role == WORD) & np.array([term.pos in ("n", None) for term in self.terms], bool)

    @cached_property
    def vector_row(self) -> np.ndarray:
        return np.array([term.vector_row for term in self.terms], np.int64)

    @cached_property
    def kinds(self) -> np.ndarray:
        """For each text, a bit for each kind of word in it."""
        return np.array([reduce(or_, [term.kinds for term in text.terms], 0) for text in self.texts], np.int64)

    @cached_property
    def letter_pairs(self) -> np.ndarray:
        """A row of bits for each text."""
        rows = (reduce(or_, [letter_pairs(term.key) for term in text.terms], 0) for text in self.texts)
        packed = b"".join(row.to_bytes(LETTER_PAIR_BYTES) for row in rows)
        return np.frombuffer(packed, np.uint64).reshape(len(self.texts), -1)

    @cached_property
    def rank(self) -> np.ndarray:
        """Each text's place in alphabetical order. Texts that differ only in how they are typed share one."""
        wordings = [text.wording for text in self.texts]
        ranks = {wording: rank for rank, wording in enumerate(sorted(set(wordings)))}
        return np.array([ranks[wording] for wording in wordings], np.int64)


def _table(phrases_by_text: Iterable[Iterable[Phrase]], numbering: dict[str, int]) -> np.ndarray:
    units = [
        (text, numbering[key], True, start, stop)
        for text, phrases in enumerate(phrases_by_text)
        for key, start, stop in phrases
    ]
    return np.array(units, np.int64).reshape(-1, 5).T
