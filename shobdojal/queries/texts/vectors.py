"""Making embeddings. A text's vector is a weighted sum of the vectors of its words and their English translations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.graph.store.arrays import open_trie, starts_of
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.coverage import UNIT, TextWords
from shobdojal.queries.texts.embeddings import Embeddings
from shobdojal.queries.texts.forms import TextForms
from shobdojal.queries.texts.letters import GramSets, gram_sets, letter_vectors, row_sums, word_grams
from shobdojal.queries.texts.vector_model import (
    BANDS,
    BANDS_A_ZIPF,
    CORRECTION_STEP,
    TRAINED_SPACE,
    VectorModel,
    trained_model,
)
from shobdojal.text.keys import language_of

if TYPE_CHECKING:
    from shobdojal.queries.texts.collection import Collection

TRANSLATIONS_SHARE = 1.3  # Of sure translations in a word's vector, where the word itself has 1.
MOST_TRANSLATIONS, MOST_MEANINGS, LEAST_CONFIDENCE_OF_A_MEANING = 8, 2, 0.4
LETTERS_SHARE = 0.4  # Of its letters in the vector by which a word is matched, where its meaning has about 1.
LEAST_LENGTH, WEIGHT_STEPS = 0.7, 24  # A word without a meaning still weighs. A weight must fit in a byte.
ENDING_LETTERS = 3
NO_SPACE_DIMENSIONS = 256
STEPS_A_ROW = 10  # Adding up a row takes numpy about as long as so many loop steps.


class FormParts(NamedTuple):
    """What one form brings to a text."""

    rows: list[int]  # Of the space; their unit vectors are added up in these shares.
    shares: list[float]
    grams: bytes
    script: int  # 1 for a Bangla word, -1 for another, 0 for a number or a sign.
    band: int  # Of frequency.
    lemma_row: int  # In the model, or -1.
    ending_row: int


class SentenceEncoder:
    def __init__(self, lexicon: Lexicon, model: VectorModel | None = None) -> None:
        self._graph = graph = lexicon.graph
        self.model = model or trained_model()
        # A graph that was built without the starter may have other vectors, or none.
        english = (space for space in graph.spaces.values() if "en" in space.languages)
        self.space = graph.spaces.get(TRAINED_SPACE) or max(english, key=len, default=None)
        self._lemmas = open_trie(self.model.lemmas)
        self.parts = lru_cache(CACHED_WORDS)(self._find_parts)

    def embed(self, collection: Collection) -> Embeddings:
        starts, form, forms, marks = TextForms.of(collection)
        parts = [self.parts(*each) for each in forms]
        script, band, lemma, ending = np.array([each[3:] for each in parts], np.int64).reshape(-1, 4).T
        words, model = self.word_vectors(parts), self.model
        if self._is_trained_space:
            words += np.add(model.corrections[lemma], model.corrections[ending], dtype=np.float32) * CORRECTION_STEP
            words *= model.stretch
        weights = model.band_weights[(script > 0).astype(int), band] * model.lemma_weights[lemma]
        sums = _row_totals(starts, form, weights[form], words)
        sums *= 127 / np.maximum(np.maximum(sums.max(axis=1), -sums.min(axis=1)), 1e-9)[:, None]
        vectors = np.rint(sums, out=sums).astype(np.int8)
        of_forms = GramSets.packed([each.grams for each in parts])
        grams = gram_sets(starts, form, of_forms)

        weights = np.rint(WEIGHT_STEPS * weights * np.maximum(_lengths(words), LEAST_LENGTH)).clip(1, 255)
        words += LETTERS_SHARE * _unit(letter_vectors(of_forms, words.shape[1]))
        return Embeddings(
            vectors=vectors,
            vector_lengths=np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32)),
            gram_lengths=np.sqrt(row_sums(grams.starts, model.gram_weights.take(grams.gram))),
            is_bangla=row_sums(starts, script[form]) > 0,
            marks=marks,
            grams=grams,
            words=TextWords(starts, form, np.rint(UNIT * _unit(words)).astype(np.int8), weights.astype(np.uint8)),
            gram_weights=model.gram_weights,
        )

    def word_vectors(self, parts: Sequence[FormParts]) -> np.ndarray:
        """A unit vector for each, before training; zeros for a word that has none."""
        if not self.space:
            return np.zeros((len(parts), NO_SPACE_DIMENSIONS), np.float32)
        starts = starts_of(np.array([len(each.rows) for each in parts], np.int64))
        rows = np.fromiter(chain.from_iterable(each.rows for each in parts), np.int64)
        shares = np.fromiter(chain.from_iterable(each.shares for each in parts), np.float32)
        return _unit(_row_totals(starts, rows, shares * self.space.scale[rows], self.space.matrix))

    @cached_property
    def _is_trained_space(self) -> bool:
        return self.space is not None and self.model.fits(self.space)

    def _find_parts(self, key: str, lemma: str) -> FormParts:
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
        trained = (self._lemmas.get(name, -1) for name in trained_names(key, lemma))
        return FormParts(rows, shares, grams, script, band, *trained)

    def _translations(self, lemma: str) -> list[tuple[int, float]]:
        """The surest English words for a Bangla one, with their confidences."""
        word, table = self._graph.word_index(lemma), self._graph.translations
        if word is None:
            return []
        start, stop = table.starts[word : word + 2].tolist()
        span = slice(start, min(stop, start + MOST_TRANSLATIONS))
        return list(zip(table.english[span].tolist(), table.confidence[span].tolist(), strict=True))


def trained_names(key: str, lemma: str) -> tuple[str, str]:
    """What a form's two rows in the model are listed under: its lemma and, if it is inflected, its ending."""
    return lemma, "" if key == lemma else f"-{key[-ENDING_LETTERS:]}"


def _lengths(vectors: np.ndarray) -> np.ndarray:
    return np.asarray(np.sqrt(np.square(vectors).sum(axis=1)))


def _unit(vectors: np.ndarray) -> np.ndarray:
    vectors /= np.maximum(_lengths(vectors), 1e-9)[:, None]
    return vectors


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
