"""Prepared texts as flat arrays, from which any pairs of them can be scored."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from shobdojal.queries.pairs import Numbering
from shobdojal.queries.texts.preparing import WORD, Prepared
from shobdojal.queries.texts.sounds import LETTER_PAIR_BYTES, letter_pairs


class Ragged(NamedTuple):
    """Where each text's items lie in an array that holds all of them end to end."""

    starts: np.ndarray
    lengths: np.ndarray

    @classmethod
    def of(cls, lengths: Sequence[int] | np.ndarray) -> Ragged:
        sizes = np.asarray(lengths, np.int64)
        return cls(np.cumsum(sizes) - sizes, sizes)

    def take(self, texts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each item of these texts in turn: its text's place among them, and its own place in the array."""
        taken = Ragged.of(self.lengths[texts])
        owner = np.repeat(np.arange(len(texts)), taken.lengths)
        return owner, np.arange(len(owner)) + (self.starts[texts] - taken.starts)[owner]


class Units(NamedTuple):
    """What may be aligned: terms, and perhaps phrases."""

    of_text: Ragged
    word: np.ndarray
    is_word: np.ndarray  # Numbers, negations and the like match only themselves.
    start: np.ndarray  # The terms that it spans, by their places in its text.
    stop: np.ndarray


class Collection:
    def __init__(self, texts: Sequence[Prepared]) -> None:
        self.texts = texts
        self.terms = [term for text in texts for term in text.terms]
        self.terms_of = Ragged.of([len(text.terms) for text in texts])
        numbering = Numbering()
        self.word = np.array([numbering[term.lemma] for term in self.terms], np.int64)
        self.role = np.array([term.role for term in self.terms], np.int8)
        self.is_bangla = np.array([text.is_bangla for text in texts], bool)
        self.is_question = np.array([text.is_question for text in texts], bool)

        owner, places = self.terms_of.take(np.arange(len(texts)))
        places -= self.terms_of.starts[owner]
        self.position = (places + 0.5) / self.terms_of.lengths[owner]  # From 0 to 1 along its text.
        phrases = [
            (number, numbering[key], True, start, stop)
            for number, text in enumerate(texts)
            for key, start, stop in text.phrases
        ]
        units = np.hstack(
            [[owner, self.word, self.role == WORD, places, places + 1], np.array(phrases, np.int64).reshape(-1, 5).T]
        )
        owner, *columns = np.ascontiguousarray(units[:, np.argsort(units[0], kind="stable")])
        self.units = Units(Ragged.of(np.bincount(owner, minlength=len(texts))), *columns)
        self.words: list[str] = list(numbering)  # The lemmas and phrases, by number.

    @cached_property
    def weight(self) -> np.ndarray:
        return np.array([term.weight for term in self.terms])

    @cached_property
    def tone(self) -> np.ndarray:
        return np.array([term.tone for term in self.terms])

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
