"""Making embeddings. A text's vector is a weighted sum of the vectors of its words and their English translations."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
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
from shobdojal.text.thesaurus import meanings_of, plainest_word

if TYPE_CHECKING:
    from shobdojal.queries.texts.collection import Collection

# In a word's vector, where the word itself has 1: its sure translations, its plainest synonyms, and its phrase.
TRANSLATIONS_SHARE, THESAURUS_SHARE, PHRASE_SHARE = 1.3, 0.7, 1.1
MOST_TRANSLATIONS, MOST_MEANINGS, LEAST_CONFIDENCE = 8, 2, 0.4
# Words are matched by their meanings, with a share of about 1, and by their letters: more so for rare words and names.
ZIPFS, LETTERS_SHARES = (3.5, 5), (1.0, 0.3)
LEAST_LENGTH, WEIGHT_STEPS = 0.7, 24  # A word without a meaning still weighs. A weight must fit in a byte.
ENDING_LETTERS = 3
NO_SPACE_DIMENSIONS = 256
BLOCK_TEXTS = 1024
STEPS_A_ROW = 10  # Adding up a row takes numpy about as long as so many loop steps.


class FormParts(NamedTuple):
    """What one form brings to a text."""

    shares: list[tuple[int, float]]  # Rows of the space, whose unit vectors are added up in these shares.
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
        self._meanings = lru_cache(CACHED_WORDS)(self._find_meanings)
        self.parts = lru_cache(CACHED_WORDS)(self._find_parts)

    def embed(self, collection: Collection) -> Embeddings:
        starts, form, forms, marks = TextForms.of(collection)
        parts = [self.parts(*each) for each in forms]
        script, band, lemma, ending = np.array([each[2:] for each in parts], np.int64).reshape(-1, 4).T
        words, model = self._trained(self.word_vectors(parts), lemma, ending), self.model
        weights = model.band_weights[(script > 0).astype(int), band] * model.lemma_weights[lemma]
        vectors = _text_vectors(starts, form, weights.astype(np.float32)[form], words)
        of_forms = GramSets.packed([each.grams for each in parts])
        grams = gram_sets(starts, form, of_forms)

        weights = np.rint(WEIGHT_STEPS * weights * np.maximum(_lengths(words), LEAST_LENGTH)).clip(1, 255)
        shares = np.interp(band / BANDS_A_ZIPF, ZIPFS, LETTERS_SHARES).astype(np.float32)
        words += shares[:, None] * _unit(letter_vectors(of_forms, words.shape[1]))
        return Embeddings(
            vectors=vectors,
            vector_lengths=np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.int32)),
            gram_lengths=np.sqrt(row_sums(grams.starts, model.gram_weights.take(grams.gram))),
            is_bangla=row_sums(starts, script[form]) > 0,
            marks=marks,
            grams=grams,
            words=TextWords(starts, form, _as_bytes(_unit(words)), weights.astype(np.uint8)),
            gram_weights=model.gram_weights,
        )

    def word_vectors(self, parts: Sequence[FormParts]) -> np.ndarray:
        """A unit vector for each, before training; zeros for a word that has none."""
        if not self.space:
            return np.zeros((len(parts), NO_SPACE_DIMENSIONS), np.float32)
        starts = starts_of(np.array([len(each.shares) for each in parts], np.int64))
        shares = np.array([pair for each in parts for pair in each.shares]).reshape(-1, 2)
        rows = shares[:, 0].astype(np.int64)
        return _unit(row_totals(starts, rows, shares[:, 1] * self.space.scale[rows], self.space.matrix))

    def lone_vectors(self, parts: Sequence[FormParts]) -> tuple[np.ndarray, np.ndarray]:
        """Each one's vector before training and after it, in bytes, with the length `UNIT`."""
        words, rows = self.word_vectors(parts), np.array([each[-2:] for each in parts], np.int64).reshape(-1, 2)
        return _as_bytes(words), _as_bytes(_unit(self._trained(words, *rows.T)))

    @cached_property
    def is_trained_space(self) -> bool:
        return self.space is not None and self.model.fits(self.space)

    def _trained(self, words: np.ndarray, lemma: np.ndarray, ending: np.ndarray) -> np.ndarray:
        """In place."""
        if self.is_trained_space:
            corrections = self.model.corrections
            words += np.add(corrections[lemma], corrections[ending], dtype=np.float32) * CORRECTION_STEP
            words *= self.model.stretch
        return words

    def _find_parts(self, key: str, lemma: str, phrase: str = "") -> FormParts:
        own = [(row, 0.5) for word in (key, lemma) if (row := self._row(word)) is not None]
        (meanings, shares), (of_phrase, phrase_shares) = self._meanings(lemma), self._meanings(phrase)
        shares = own + shares + [(row, PHRASE_SHARE * share) for row, share in phrase_shares]
        script = 1 if language_of(key) == "bn" else -key[:1].isalpha()
        band = min(int(max(self._graph.zipf(key), self._graph.zipf(lemma)) * BANDS_A_ZIPF), BANDS - 1)
        trained = (self._lemmas.get(name, -1) for name in trained_names(key, lemma))
        return FormParts(shares, word_grams(key, (meanings or [lemma]) + of_phrase), script, band, *trained)

    def _find_meanings(self, entry: str) -> tuple[list[str], list[tuple[int, float]]]:
        """The surest translations of a lemma or a phrase, and the rows and shares that its meanings add."""
        if not entry:
            return [], []
        translations, shares = self._translations(entry), []
        words = [self._graph.word_key(word) for word, sure in translations[:MOST_MEANINGS] if sure > LEAST_CONFIDENCE]
        if self.space:
            found = [(row, sure) for word, sure in translations if (row := int(self.space.word_rows[word])) >= 0]
            if total := sum(sure**4 for _, sure in found) ** 0.5:
                shares = [(row, TRANSLATIONS_SHARE * found[0][1] * sure**2 / total) for row, sure in found]
        plain = [word for meaning in meanings_of(entry) for word in plainest_word(meaning).split()]
        rows = [row for row in map(self._row, plain) if row is not None]
        shares += [(row, THESAURUS_SHARE / len(rows) ** 0.5) for row in rows]
        return words, shares

    def _row(self, key: str) -> int | None:
        return self.space.row(key) if self.space else None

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


def _as_bytes(unit_vectors: np.ndarray) -> np.ndarray:
    return np.asarray(np.rint(UNIT * unit_vectors).astype(np.int8))


def _text_vectors(starts: np.ndarray, form: np.ndarray, weights: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The sums as bytes, a block at a time so that they stay in the processor's cache."""
    vectors = np.empty((len(starts) - 1, words.shape[1]), np.int8)
    for first in range(0, len(vectors), BLOCK_TEXTS):
        sums = row_totals(starts[first : first + BLOCK_TEXTS + 1], form, weights, words)
        sums *= 127 / np.maximum(np.abs(sums).max(axis=1), 1e-9)[:, None]
        vectors[first : first + BLOCK_TEXTS] = np.rint(sums, out=sums)
    return vectors


def row_totals(starts: np.ndarray, rows: np.ndarray, factors: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """For each span of `starts`, the sum of its rows of the matrix, each times its factor."""
    totals = np.zeros((len(starts) - 1, matrix.shape[1]), np.float32)
    _add_rows.for_job(len(rows) * STEPS_A_ROW)(starts, rows, factors.astype(np.float32, copy=False), matrix, totals)
    return totals


@kernel
def _add_rows(
    starts: np.ndarray, rows: np.ndarray, factors: np.ndarray, matrix: np.ndarray, totals: np.ndarray
) -> None:
    for span in range(len(totals)):
        total = totals[span]
        for at in range(starts[span], starts[span + 1]):
            total += factors[at] * matrix[rows[at]]
