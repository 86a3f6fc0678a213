"""What each word of a collection may be aligned with, worked out once for all of its pairs."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.files.inputs import Pairs, new_numbering
from shobdojal.graph.store.arrays import row_starts
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import WordScores
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.preparing import WORD
from shobdojal.queries.texts.sounds import sound

KEY_LETTERS = 5
COMMON_WORDS = 12_000  # Only these are compared by meaning.
LEAST_COSINE = 0.35
NEXT_BY_SOUND = 12  # The words after it, in the order of their sounds, that each word is compared with.
BLOCK_WORDS = 1_000
BELOW_ITSELF = 0.99


class Neighbours(NamedTuple):
    """A row for each word, with the word itself in it."""

    starts: np.ndarray
    word: np.ndarray
    grade: np.ndarray


def word_keys(collection: Collection, lexicon: Lexicon) -> np.ndarray:
    """A number that a word shares with its other spellings, with many of its synonyms, and with its translation."""
    numbering = new_numbering()
    return np.array([numbering[_key(word, lexicon)] for word in collection.words], np.int64)


def _key(lemma: str, lexicon: Lexicon) -> str:
    if translations := lexicon.translations(lemma).items:
        lemma = lexicon.analyse(lexicon.graph.word_key(translations[0])).lemma
    return sound(lemma)[:KEY_LETTERS]


def neighbours(collection: Collection, keys: np.ndarray, similarity: WordScores | None) -> Neighbours:
    """The grades of the words that are near in their vectors, in their sound, or by their key."""
    count, words = len(collection.words), np.unique(collection.word[collection.role == WORD])
    first = second = np.zeros(0, np.int64)
    grade = np.zeros(0)
    if similarity and len(words) > 1:
        by_sound = words[np.argsort([sound(collection.words[word]) for word in words.tolist()], kind="stable")]
        by_key = words[np.argsort(keys[words], kind="stable")]
        near = np.sort(np.hstack([*_near_in_meaning(collection), *_adjacent(by_sound), *_adjacent(by_key, keys)]), 0)
        first, second = np.divmod(np.unique(near[0] * count + near[1]), count)
        grade = np.minimum(similarity(Pairs(collection.words, first, second)), BELOW_ITSELF)
        first, second, grade = first[grade > 0], second[grade > 0], grade[grade > 0]
    owner, word = np.hstack([[first, second], [second, first], [np.arange(count)] * 2])
    order = np.argsort(owner, kind="stable")
    grades = np.concatenate([grade, grade, np.ones(count)], dtype=np.float32)
    return Neighbours(row_starts(owner, count), word[order], grades[order])


def _near_in_meaning(collection: Collection) -> list[np.ndarray]:
    terms = np.flatnonzero((collection.role == WORD) & (collection.vector_row >= 0))
    words, example, uses = np.unique(collection.word[terms], return_index=True, return_counts=True)
    common = np.argsort(-uses, kind="stable")[:COMMON_WORDS]
    words, vectors = words[common], collection.vectors.unit_vectors(collection.vector_row[terms[example[common]]])
    found = []
    for start in range(0, len(words), BLOCK_WORDS):
        i, j = np.nonzero(vectors[start : start + BLOCK_WORDS] @ vectors[start:].T >= LEAST_COSINE)
        found.append(words[start + np.array([i[i < j], j[i < j]])])
    return found


def _adjacent(words: np.ndarray, keys: np.ndarray | None = None) -> list[np.ndarray]:
    """Each word with each of the next few, if need be only those of its key."""
    pairs = [np.array([words[:-step], words[step:]]) for step in range(1, NEXT_BY_SOUND + 1)]
    return pairs if keys is None else [pair[:, keys[pair[0]] == keys[pair[1]]] for pair in pairs]
