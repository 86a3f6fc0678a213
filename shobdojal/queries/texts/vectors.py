"""The sentence vector: a weighted sum of the vectors of a text's words and of their English translations.

Vectors and gram weights are whole numbers, so a pair is exactly as close alone, in a batch or in an index.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.graph.store.arrays import open_trie, starts_of, take_rows
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.letters import GramSets, gram_sets, row_sums, shared_weights, word_grams
from shobdojal.queries.texts.vector_model import (
    BANDS,
    BANDS_A_ZIPF,
    CORRECTION_STEP,
    TRAINED_SPACE,
    VectorModel,
    trained_model,
)
from shobdojal.text.keys import language_of

# The shares of the vectors' cosine and of the grams' in closeness. Two languages have few grams in common, so across
# them the shares are such that a translation is about as close as a paraphrase.
SHARES_IN_ONE_LANGUAGE, SHARES_ACROSS_LANGUAGES = (0.42, 0.58), (0.75, 0.45)

TRANSLATIONS_SHARE = 1.3  # Of sure translations in a word's vector, where the word itself has 1.
MOST_TRANSLATIONS, MOST_MEANINGS, LEAST_CONFIDENCE_OF_A_MEANING = 8, 2, 0.4
BLOCK_ROWS = 2048
STEPS_A_ROW = 10  # Adding up a row takes numpy about as long as so many loop steps.

Form = tuple[str, str]  # A word's key and its lemma.


class Embeddings(NamedTuple):
    """A sentence vector and a set of grams for each text."""

    vectors: np.ndarray  # int8; zeros if no word of the text has a vector.
    vector_lengths: np.ndarray
    grams: GramSets
    gram_lengths: np.ndarray
    is_bangla: np.ndarray
    gram_weights: np.ndarray

    def cosines(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of each pair's sentence vectors, and of its grams. The second stands in for the first if that is lacking."""
        dots = np.zeros(len(first))
        for start in range(0, len(first), BLOCK_ROWS):
            block = slice(start, start + BLOCK_ROWS)
            dots[block] = _dots(self.vectors[first[block]], self.vectors[second[block]])
        return self._cosines(first, self, second, dots, shared_weights(self.grams, self.gram_weights, first, second))

    def closeness(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Each pair's two cosines as one number from 0 to 1."""
        return _blended(*self.cosines(first, second), self.is_bangla[first] != self.is_bangla[second])

    def closeness_to(self, text: int, others: Embeddings, rows: np.ndarray) -> np.ndarray:
        """`closeness` of one text to some of other embeddings. It compiles nothing, so a command can afford it."""
        own = self.grams.of(text)
        marked = np.zeros_like(self.gram_weights)
        marked[own] = self.gram_weights[own]
        starts, entries = take_rows(others.grams.starts, rows)
        shared = row_sums(starts, marked.take(others.grams.gram.take(entries)))
        dots = np.einsum("ij,j->i", others.vectors[rows], self.vectors[text], dtype=np.int32)
        return _blended(
            *self._cosines(text, others, rows, dots, shared), others.is_bangla[rows] != self.is_bangla[text]
        )

    def _cosines(
        self, first: int | np.ndarray, others: Embeddings, second: np.ndarray, dots: np.ndarray, shared: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        letters = shared / np.maximum(self.gram_lengths[first] * others.gram_lengths[second], 1)
        lengths = self.vector_lengths[first] * others.vector_lengths[second]
        return np.where(lengths > 0, dots / np.maximum(lengths, 1), letters), letters


class Recipe(NamedTuple):
    """What one form brings to a text."""

    rows: list[int]  # Of the space; their unit vectors are added up in these shares.
    shares: list[float]
    grams: bytes
    script: int  # 1 for a Bangla word, -1 for another, 0 for a number or a sign.
    band: int  # Of frequency.
    trained: int  # Its lemma's row in the model, or -1.


class SentenceEncoder:
    def __init__(self, lexicon: Lexicon, model: VectorModel | None = None) -> None:
        self._graph = graph = lexicon.graph
        self.model = model or trained_model()
        # A graph that was built without the starter may have other vectors, or none.
        english = (space for space in graph.spaces.values() if "en" in space.languages)
        self.space = graph.spaces.get(TRAINED_SPACE) or max(english, key=len, default=None)
        self._lemmas = open_trie(self.model.lemmas)
        self.recipe = lru_cache(CACHED_WORDS)(self._find_recipe)

    def embed(self, starts: np.ndarray, form: np.ndarray, forms: Sequence[Form]) -> Embeddings:
        """The texts whose terms begin at `starts`. Each term is the one of `forms` that `form` names."""
        recipes = [self.recipe(*each) for each in forms]
        script, band, trained = np.array([recipe[3:] for recipe in recipes], np.int64).reshape(-1, 3).T
        words, model = self.word_vectors(recipes), self.model
        if self._is_trained_space:
            words += model.corrections[trained] * np.float32(CORRECTION_STEP)
            words *= model.stretch
        weights = model.band_weights[(script > 0).astype(int), band] * model.lemma_weights[trained]
        sums = _row_totals(starts, form, weights[form], words)
        sums *= 127 / np.maximum(np.maximum(sums.max(axis=1), -sums.min(axis=1)), 1e-9)[:, None]
        vectors = np.rint(sums, out=sums).astype(np.int8)
        grams = gram_sets(starts, form, [recipe.grams for recipe in recipes])
        gram_lengths = np.sqrt(row_sums(grams.starts, model.gram_weights.take(grams.gram)))
        is_bangla = row_sums(starts, script[form]) > 0
        return Embeddings(vectors, np.sqrt(_dots(vectors, vectors)), grams, gram_lengths, is_bangla, model.gram_weights)

    def word_vectors(self, recipes: Sequence[Recipe]) -> np.ndarray:
        """A unit vector for each, before training; zeros for a word that has none."""
        if not self.space:
            return np.zeros((len(recipes), 1), np.float32)
        starts = starts_of(np.array([len(recipe.rows) for recipe in recipes], np.int64))
        rows = np.fromiter(chain.from_iterable(recipe.rows for recipe in recipes), np.int64)
        shares = np.fromiter(chain.from_iterable(recipe.shares for recipe in recipes), np.float32)
        words = _row_totals(starts, rows, shares * self.space.scale[rows], self.space.matrix)
        words /= np.maximum(np.sqrt(np.square(words).sum(axis=1, keepdims=True)), 1e-9)
        return words

    @cached_property
    def _is_trained_space(self) -> bool:
        return self.space is not None and self.model.fits(self.space)

    def _find_recipe(self, key: str, lemma: str) -> Recipe:
        graph, translations = self._graph, self._translations(lemma)
        meanings = [word for word, sure in translations[:MOST_MEANINGS] if sure > LEAST_CONFIDENCE_OF_A_MEANING]
        grams = word_grams(key, [graph.word_key(word) for word in meanings] or [lemma])
        parts = []
        if self.space:
            parts = [(row, 0.5) for row in (self.space.row(key), self.space.row(lemma)) if row is not None]
            found = [(row, sure) for word, sure in translations if (row := int(self.space.word_rows[word])) >= 0]
            if total := sum(sure**4 for _, sure in found) ** 0.5:
                parts += [(row, TRANSLATIONS_SHARE * found[0][1] * sure**2 / total) for row, sure in found]
        script = 1 if language_of(key) == "bn" else -key[:1].isalpha()
        band = min(int(max(graph.zipf(key), graph.zipf(lemma)) * BANDS_A_ZIPF), BANDS - 1)
        rows, shares = [row for row, _ in parts], [share for _, share in parts]
        return Recipe(rows, shares, grams, script, band, self._lemmas.get(lemma, -1))

    def _translations(self, lemma: str) -> list[tuple[int, float]]:
        """The surest English words for a Bangla one, with their confidences."""
        word, table = self._graph.word_index(lemma), self._graph.translations
        if word is None:
            return []
        start, stop = table.starts[word : word + 2].tolist()
        span = slice(start, min(stop, start + MOST_TRANSLATIONS))
        return list(zip(table.english[span].tolist(), table.confidence[span].tolist(), strict=True))


def _blended(meaning: np.ndarray, letters: np.ndarray, across_languages: np.ndarray) -> np.ndarray:
    shares = np.where(across_languages[:, None], SHARES_ACROSS_LANGUAGES, SHARES_IN_ONE_LANGUAGE)
    return np.clip(shares[:, 0] * meaning + shares[:, 1] * letters, 0, 1)


def _dots(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    return np.einsum("ij,ij->i", one, other, dtype=np.int32)


def _row_totals(starts: np.ndarray, rows: np.ndarray, factors: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """For each span of `starts`, the sum of its rows of the matrix, each times its factor."""
    totals = np.zeros((len(starts) - 1, matrix.shape[1]), np.float32)
    _add_rows.for_job(len(rows) * STEPS_A_ROW)(starts, rows, factors.astype(np.float32), matrix, totals)
    return totals


@kernel
def _add_rows(
    starts: np.ndarray, rows: np.ndarray, factors: np.ndarray, matrix: np.ndarray, totals: np.ndarray
) -> None:
    for span in range(len(totals)):
        total = totals[span]
        for at in range(starts[span], starts[span + 1]):
            total += factors[at] * matrix[rows[at]]
