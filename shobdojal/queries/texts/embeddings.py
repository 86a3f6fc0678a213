"""Texts as vectors, grams and words, and how related two such texts are.

All the parts are whole numbers, so a pair is exactly as related alone, in a batch or in an index.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.arrays import starts_of, take_rows
from shobdojal.queries.texts.coverage import TextWords, row_dots
from shobdojal.queries.texts.forms import QUESTION
from shobdojal.queries.texts.letters import GramSets, row_sums, shared_weights

# The shares of the vectors' cosine and of the grams' in closeness. Two languages have few grams in common, so across
# them the shares are such that a translation is about as close as a paraphrase.
SHARES_IN_ONE_LANGUAGE, SHARES_ACROSS_LANGUAGES = (0.42, 0.58), (0.75, 0.45)

# The shares in relatedness of those two cosines and of the words' coverage, and the factor across languages.
MEANING_SHARE, LETTERS_SHARE, COVERAGE_SHARE, ACROSS_LANGUAGES = 0.14, 0.27, 0.59, 1.12
# Short texts must each cover the other. A long one may just hold the other, so its lesser coverage has a smaller share.
WORDS, SHARES_OF_THE_LESSER = (4, 30), (0.85, 0.45)
# What the lesser coverage loses for a mark that only one text has, and more if that mark is the question's.
MARK_COST, QUESTION_COST = 0.04, 0.1


class Embeddings(NamedTuple):
    vectors: np.ndarray  # int8; zeros if no word of the text has a vector.
    vector_lengths: np.ndarray
    gram_lengths: np.ndarray
    is_bangla: np.ndarray
    marks: np.ndarray
    grams: GramSets
    words: TextWords
    gram_weights: np.ndarray

    @classmethod
    def joined(cls, pieces: Sequence[tuple[Embeddings, np.ndarray]]) -> Embeddings:
        """Some texts of each piece, named in rising order."""
        columns = {name: np.concatenate([getattr(each, name)[texts] for each, texts in pieces]) for name in COLUMNS}
        sizes, grams = [], []
        for each, texts in pieces:
            size, is_wanted = np.diff(each.grams.starts), np.zeros(len(each.marks), bool)
            is_wanted[texts] = True
            sizes.append(size[is_wanted])
            grams.append(each.grams.gram[is_wanted.repeat(size)])
        sets = GramSets(starts_of(np.concatenate(sizes)), np.concatenate(grams))
        words = TextWords.joined([(each.words, texts) for each, texts in pieces])
        return cls(**columns, grams=sets, words=words, gram_weights=pieces[0][0].gram_weights)

    def cosines(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of each pair's sentence vectors, and of its grams. The second stands in for the first if that is lacking."""
        shared = shared_weights(self.grams, self.gram_weights, first, second)
        return self._cosines(first, self, second, row_dots(self.vectors, first, second), shared)

    def coverages(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return self.words.coverages(first, second)

    def closeness(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """A quick guess at relatedness, from the two cosines alone."""
        return _closeness(self.cosines(first, second), self.is_bangla[first] != self.is_bangla[second])

    def relatedness(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return self.blend(first, self, second, self.cosines(first, second), self.coverages(first, second))

    def closeness_to(self, text: int, others: Embeddings, rows: np.ndarray) -> np.ndarray:
        """`closeness` of one text to some of other embeddings. It compiles nothing, so a command can afford it."""
        return _closeness(self._cosines_to(text, others, rows), others.is_bangla[rows] != self.is_bangla[text])

    def relatedness_to(self, text: int, others: Embeddings, rows: np.ndarray) -> np.ndarray:
        coverages = others.words.coverages_with(rows, self.words, text)
        return self.blend(text, others, rows, self._cosines_to(text, others, rows), coverages)

    def _cosines_to(self, text: int, others: Embeddings, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        own = self.grams.of(text)
        marked = np.zeros_like(self.gram_weights)
        marked[own] = self.gram_weights[own]
        starts, entries = take_rows(others.grams.starts, rows)
        shared = row_sums(starts, marked.take(others.grams.gram.take(entries)))
        dots = np.einsum("ij,j->i", others.vectors.take(rows, axis=0), self.vectors[text], dtype=np.int32)
        return self._cosines(text, others, rows, dots, shared)

    def _cosines(
        self, first: int | np.ndarray, others: Embeddings, second: np.ndarray, dots: np.ndarray, shared: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        letters = shared / np.maximum(self.gram_lengths[first] * others.gram_lengths[second], 1)
        lengths = self.vector_lengths[first] * others.vector_lengths[second]
        return np.where(lengths > 0, dots / np.maximum(lengths, 1), letters), letters

    def blend(
        self,
        first: int | np.ndarray,
        others: Embeddings,
        second: np.ndarray,
        cosines: tuple[np.ndarray, np.ndarray],
        coverages: np.ndarray,
    ) -> np.ndarray:
        """Relatedness, from its parts."""
        unshared = self.marks[first] ^ others.marks[second]
        kept = 1 - MARK_COST * np.bitwise_count(unshared) - QUESTION_COST * (unshared & QUESTION)
        share = np.interp(np.maximum(self.words.sizes(first), others.words.sizes(second)), WORDS, SHARES_OF_THE_LESSER)
        lesser, greater = kept * coverages.min(axis=0), coverages.max(axis=0)
        total = MEANING_SHARE * cosines[0] + LETTERS_SHARE * cosines[1]
        total += COVERAGE_SHARE * (greater + share * (lesser - greater))
        total[self.is_bangla[first] != others.is_bangla[second]] *= ACROSS_LANGUAGES
        return np.asarray(total.clip(0, 1))


COLUMNS: tuple[str, ...] = Embeddings._fields[:5]  # Those with a row for each text.


def _closeness(cosines: tuple[np.ndarray, np.ndarray], is_across: np.ndarray) -> np.ndarray:
    shares = np.where(is_across[:, None], SHARES_ACROSS_LANGUAGES, SHARES_IN_ONE_LANGUAGE)
    return np.asarray(np.clip(shares[:, 0] * cosines[0] + shares[:, 1] * cosines[1], 0, 1))
