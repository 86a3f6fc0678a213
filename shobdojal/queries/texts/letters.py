"""A text as a set of grams: runs of letters in its words' sounds, and its words' English meanings.

They match what a sentence vector blurs or lacks: names, rare words, misspellings and dialects, in either script.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np

from shobdojal.graph.kernels import kernel
from shobdojal.graph.store.arrays import owners_of, starts_of
from shobdojal.text.bangla.roman.sounds import skeleton, sound

# A gram is hashed to two bytes. Whole words have a range of their own, so that none falls on a common run of letters.
GRAMS, LETTER_GRAMS = 1 << 16, 1 << 14
GRAMS_A_TEXT = 80  # About, in a headline.


class GramSets(NamedTuple):
    """The distinct grams of each text, end to end."""

    starts: np.ndarray
    gram: np.ndarray

    @classmethod
    def packed(cls, words: Sequence[bytes]) -> GramSets:
        """From the `word_grams` of some words."""
        sizes = np.fromiter(map(len, words), np.int64, len(words)) // 2
        return cls(starts_of(sizes), np.frombuffer(b"".join(words), np.uint16))

    def of(self, text: int) -> np.ndarray:
        return self.gram[self.starts[text] : self.starts[text + 1]]


def word_grams(key: str, meanings: Iterable[str]) -> bytes:
    """Three letters at a time of a word's sound, two at a time of its consonants, and each of its meanings whole."""
    full, bare = (f" {spelling} ".encode(errors="replace") for spelling in (sound(key), skeleton(key)))
    grams = [crc32(full[at : at + 3]) % LETTER_GRAMS for at in range(len(full) - 2)]
    grams += [crc32(bare[at : at + 2]) % LETTER_GRAMS for at in range(len(bare) - 1)]
    grams += [LETTER_GRAMS + crc32(word.encode(errors="replace")) % (GRAMS - LETTER_GRAMS) for word in meanings]
    return array("H", grams).tobytes()


def letter_vectors(words: GramSets, dimensions: int) -> np.ndarray:
    """Each gram adds or takes one in one dimension, so two words' cosine is about the share of grams that both have."""
    vectors, (sign, place) = np.zeros((len(words.starts) - 1, dimensions), np.float32), divmod(words.gram, dimensions)
    np.add.at(vectors.ravel(), owners_of(words.starts) * np.int64(dimensions) + place, sign % 2 * np.float32(2) - 1)
    return vectors


def gram_sets(starts: np.ndarray, word: np.ndarray, of_words: GramSets) -> GramSets:
    """Of the texts whose words begin at `starts`. `word` names each one's set among `of_words`."""
    united = GramSets(np.zeros(len(starts), np.int64), np.empty(np.diff(of_words.starts)[word].sum(), np.uint16))
    _unite.for_job(len(united.gram))(starts, word, of_words, np.zeros(GRAMS, np.int32), united)
    return GramSets(united.starts, united.gram[: united.starts[-1]])


def row_sums(starts: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The sum of each row of whole numbers, which may be empty."""
    sums, filled = np.zeros(len(starts) - 1, np.int64), starts[1:] > starts[:-1]
    sums[filled] = np.add.reduceat(values, starts[:-1][filled], dtype=np.int64)
    return sums


def shared_weights(sets: GramSets, weights: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """For each pair of texts, the weight of the grams that both have."""
    shared = np.zeros(len(first), np.int64)
    _share.for_job(len(first) * GRAMS_A_TEXT)(sets, weights, first, second, np.zeros(GRAMS, np.int32), shared)
    return shared


@kernel
def _unite(starts: np.ndarray, word: np.ndarray, words: GramSets, seen_in: np.ndarray, united: GramSets) -> None:
    filled = 0
    for text in range(1, len(starts)):
        for term in word[starts[text - 1] : starts[text]]:
            for gram in words.gram[words.starts[term] : words.starts[term + 1]]:
                if seen_in[gram] != text:
                    seen_in[gram], united.gram[filled] = text, gram
                    filled += 1
        united.starts[text] = filled


@kernel
def _share(
    sets: GramSets, weights: np.ndarray, first: np.ndarray, second: np.ndarray, marked: np.ndarray, shared: np.ndarray
) -> None:
    own = sets.gram[:0]
    for pair in range(len(first)):
        if pair == 0 or first[pair] != first[pair - 1]:
            marked[own] = 0
            own = sets.gram[sets.starts[first[pair]] : sets.starts[first[pair] + 1]]
            marked[own] = weights[own]
        total = 0
        for gram in sets.gram[sets.starts[second[pair]] : sets.starts[second[pair] + 1]]:
            total += marked[gram]
        shared[pair] = total
