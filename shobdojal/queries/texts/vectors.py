"""The sentence vector: a weighted sum of the vectors of a text's words and of their translations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.graph.store.arrays import starts_of
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.letters import BUCKETS, Grams, grams_of, row_sums, shared_weight

DIMENSIONS = 256
LETTERS_SHARE = 0.4
BLOCK_ROWS = 4096


class Embeddings:
    """For each text, its sentence vector and its letter n-grams."""

    def __init__(self, vectors: np.ndarray, grams: Grams, gram_weights: np.ndarray) -> None:
        self.vectors = vectors
        self.grams = grams
        self.gram_weights = gram_weights

    @cached_property
    def vector_lengths(self) -> np.ndarray:
        return np.sqrt(np.maximum(_dots(self.vectors, self.vectors), 1))

    @cached_property
    def gram_lengths(self) -> np.ndarray:
        return np.sqrt(np.maximum(row_sums(self.grams.starts, self.gram_weights[self.grams.bucket]), 1))

    def cosines(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of each pair's sentence vectors, and of its letter n-grams."""
        dots = np.zeros(len(first))
        for start in range(0, len(first), BLOCK_ROWS):
            block = slice(start, start + BLOCK_ROWS)
            dots[block] = _dots(self.vectors[first[block]], self.vectors[second[block]])
        shared = shared_weight(self.grams, self.gram_weights, first, second)
        return (
            dots / (self.vector_lengths[first] * self.vector_lengths[second]),
            shared / (self.gram_lengths[first] * self.gram_lengths[second]),
        )

    def closeness(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """From 0 to 1."""
        meaning, letters = self.cosines(first, second)
        return np.clip((1 - LETTERS_SHARE) * meaning + LETTERS_SHARE * letters, 0, 1)


class SentenceEncoder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._graph = lexicon.graph
        self._space = lexicon.graph.spaces.get("labse")
        self._recipe = lru_cache(CACHED_WORDS)(self._find_recipe)

    def embed(self, starts: np.ndarray, form: np.ndarray, forms: Sequence[tuple[str, str]]) -> Embeddings:
        """The texts whose terms begin at `starts`. Each term is the (key, lemma) of `forms` that `form` names."""
        sums = np.zeros((len(starts) - 1, DIMENSIONS), np.float32)
        if self._space:
            recipes = [self._recipe(*each) for each in forms]
            row, factor = np.array([part for recipe in recipes for part in recipe]).reshape(-1, 2).T
            row = row.astype(np.int64)
            factor = (factor * self._space.scale[row]).astype(np.float32)
            words = np.zeros((len(forms), DIMENSIONS), np.float32)
            _add_rows.for_job(len(row) * 8)(
                starts_of(list(map(len, recipes))).astype(np.int64), row, factor, self._space.matrix, words
            )
            _add_rows.for_job(len(form) * 8)(starts, form, np.ones(len(form), np.float32), words, sums)
        sums *= 127 / np.maximum(np.abs(sums).max(axis=1, keepdims=True), 1e-9)
        return Embeddings(np.rint(sums).astype(np.int8), grams_of(starts, form, forms), np.ones(BUCKETS, np.int32))

    def _find_recipe(self, key: str, lemma: str) -> list[tuple[int, float]]:
        assert self._space
        graph, translations = self._graph, self._graph.translations
        parts = [(row, 0.5) for each in (key, lemma) if (row := self._space.row(each)) is not None]
        if (word := graph.word_index(lemma)) is not None:
            span = slice(translations.starts[word], translations.starts[word + 1])
            rows, sure = self._space.word_rows[translations.english[span]], translations.confidence[span] ** 2
            parts += [
                (row, share / sure.sum()) for row, share in zip(rows.tolist(), sure.tolist(), strict=True) if row >= 0
            ]
        weight = min(max(7.5 - max(graph.zipf(key), graph.zipf(lemma)), 0.3), 3.0)
        total = sum(share for _, share in parts)
        return [(row, weight * share / total) for row, share in parts]


def _dots(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->i", one, other, dtype=np.int32)


@kernel
def _add_rows(starts: np.ndarray, row: np.ndarray, factor: np.ndarray, matrix: np.ndarray, sums: np.ndarray) -> None:
    for owner in range(len(sums)):
        total = sums[owner]
        for at in range(starts[owner], starts[owner + 1]):
            total += factor[at] * matrix[row[at]]
