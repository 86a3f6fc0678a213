"""The arrays by which a run of texts is searched. A segment never changes; segments are merged into new ones.

Candidates come two ways: by the signs of the sentence vectors, and by the rarest grams that they share with the query.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from shobdojal.graph.kernels import jitable, kernel, unsigned
from shobdojal.graph.store.arrays import Arrays, owners_of, starts_of
from shobdojal.queries.texts.coverage import TextWords
from shobdojal.queries.texts.embeddings import COLUMNS, SHARES_IN_ONE_LANGUAGE, Embeddings
from shobdojal.queries.texts.letters import GRAMS, GramSets

SIGN_BITS = 256
FARTHEST = 255  # The distance of a removed text.
LEAST_POSTINGS, POSTINGS_A_TEXT = 10_000, 0.04  # How much of the postings one query may read.
SAMPLED_DISTANCES = 8_000
ROWS_A_STEP = 50  # Numpy compares the signs of about so many texts in the time of a loop step.
BLOCK_ROWS = 8192

_ODD_BITS, _ODD_PAIRS, _ODD_FOURS, _BYTES = (unsigned(int(byte * 8, 16)) for byte in ("55", "33", "0f", "01"))
# The cosine that a number of differing signs stands for.
COSINES = np.cos(np.arange(SIGN_BITS + 1) * math.pi / SIGN_BITS).astype(np.float32)


class Postings(NamedTuple):
    """For each gram that occurs, in rising order, the texts that have it."""

    gram: np.ndarray
    starts: np.ndarray
    text: np.ndarray

    @classmethod
    def of(cls, sets: GramSets) -> Postings:
        counts = np.bincount(sets.gram, minlength=GRAMS)
        grams = np.flatnonzero(counts).astype(np.uint16)
        return cls(grams, starts_of(counts[grams]), owners_of(sets.starts)[np.argsort(sets.gram, kind="stable")])

    def spans(self, grams: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Where each gram's texts start and stop. One that does not occur has none."""
        return self.starts[self.gram.searchsorted(grams, "left")], self.starts[self.gram.searchsorted(grams, "right")]


_GROUPS: dict[str, Any] = {"grams": GramSets, "words": TextWords, "postings": Postings}


class Segment(NamedTuple):
    numbers: np.ndarray  # Of its texts in the index, rising.
    embeddings: Embeddings
    signs: np.ndarray  # A column of four words for each text.
    postings: Postings

    @classmethod
    def of(cls, pieces: Sequence[tuple[np.ndarray, Embeddings, np.ndarray]]) -> Segment:
        """From the numbers and embeddings of runs of texts, each with the rows of it that are wanted."""
        numbers = np.concatenate([numbers[rows] for numbers, _, rows in pieces])
        embeddings = Embeddings.joined([(each, rows) for _, each, rows in pieces])
        return cls(numbers, embeddings, signs_of(embeddings.vectors), Postings.of(embeddings.grams))

    @classmethod
    def from_arrays(cls, arrays: Arrays, gram_weights: np.ndarray) -> Segment:
        grams, words, postings = (
            kind._make(arrays[f"{name}.{field}"] for field in kind._fields) for name, kind in _GROUPS.items()
        )
        columns = {name: arrays[name] for name in COLUMNS}
        embeddings = Embeddings(**columns, grams=grams, words=words, gram_weights=gram_weights)
        return cls(arrays["numbers"], embeddings, arrays["signs"], postings)

    def to_arrays(self) -> Arrays:
        arrays = {"numbers": self.numbers, "signs": self.signs}
        groups: tuple[Any, ...] = self.embeddings.grams, self.embeddings.words, self.postings
        for name, group in zip(_GROUPS, groups, strict=True):
            arrays |= {f"{name}.{field}": array for field, array in group._asdict().items()}
        return arrays | {name: getattr(self.embeddings, name) for name in COLUMNS}

    def candidates(self, queries: Embeddings, query: int, wanted: int, removed: np.ndarray) -> np.ndarray:
        """The rows that may be closest to one of the queries: `wanted` found each way, and none of them `removed`."""
        if len(self.numbers) <= 2 * wanted:
            return np.delete(np.arange(len(self.numbers)), removed)
        distances = self._distances(signs_of(queries.vectors[query : query + 1]))
        distances[removed] = FARTHEST

        shared = self._shared_weights(queries.grams.of(query))
        shared[removed] = 0
        sharing = np.flatnonzero(shared > 0)
        letters = shared.take(sharing) / (self.embeddings.gram_lengths.take(sharing) * queries.gram_lengths[query])
        meaning_share, letters_share = SHARES_IN_ONE_LANGUAGE
        guesses = letters_share * letters + meaning_share * COSINES.take(distances.take(sharing))

        sample = distances[:: 1 + len(distances) // SAMPLED_DISTANCES].astype(np.int32)
        rank = math.ceil(wanted * len(sample) / len(distances))
        near = np.flatnonzero(distances <= min(int(np.partition(sample, rank)[rank]), FARTHEST - 1))
        rows = np.concatenate(
            [_least(near, distances[near].astype(np.int32), wanted), _least(sharing, -guesses, wanted)]
        )
        rows.sort()
        return rows[np.diff(rows, prepend=-1) > 0]

    def _distances(self, signs: np.ndarray) -> np.ndarray:
        """How many signs differ. All 256 wrap round to none, which only costs a candidate."""
        distances = np.zeros(len(self.numbers), np.uint8)
        if (compare := _compare_signs.for_job(len(distances) // ROWS_A_STEP)) is not _compare_signs.plain:
            compare(self.signs, signs.ravel(), distances)
            return distances
        for start in range(0, len(distances), BLOCK_ROWS):
            block = slice(start, start + BLOCK_ROWS)
            np.bitwise_count(self.signs[:, block] ^ signs).sum(axis=0, dtype=np.uint8, out=distances[block])
        return distances

    def _shared_weights(self, grams: np.ndarray) -> np.ndarray:
        """For each text, the weight that it has of the rarest of these grams."""
        starts, stops = self.postings.spans(grams)
        order = np.argsort(stops - starts, kind="stable")
        read = order[np.cumsum((stops - starts)[order]) <= max(LEAST_POSTINGS, POSTINGS_A_TEXT * len(self.numbers))]
        texts = np.concatenate([self.postings.text[:0], *(self.postings.text[starts[at] : stops[at]] for at in read)])
        shared = np.zeros(len(self.numbers), np.int32)
        weights = self.embeddings.gram_weights[grams[read]].astype(np.int32)
        np.add.at(shared, texts, np.repeat(weights, (stops - starts)[read]))
        return shared


def signs_of(vectors: np.ndarray) -> np.ndarray:
    """Two vectors' signs differ in about the share of a half turn that lies between them."""
    rotation, signs = _rotation(vectors.shape[1]), np.zeros((len(vectors), SIGN_BITS // 8), np.uint8)
    for start in range(0, len(vectors), BLOCK_ROWS):
        block = slice(start, start + BLOCK_ROWS)
        signs[block] = np.packbits(vectors[block].astype(np.float32) @ rotation > 0, axis=1)
    return np.ascontiguousarray(signs.view(np.uint64).T)


@kernel
def _compare_signs(signs: np.ndarray, own: np.ndarray, distances: np.ndarray) -> None:
    for text in range(len(distances)):
        distance = unsigned(0)
        for word in range(SIGN_BITS // 64):
            distance += bit_count(signs[word, text] ^ own[word])
        distances[text] = distance


@jitable
def bit_count(bits: np.uint64) -> np.uint64:
    """The compiler knows this way of counting, and makes one instruction of it."""
    bits -= (bits >> unsigned(1)) & _ODD_BITS
    bits = (bits & _ODD_PAIRS) + ((bits >> unsigned(2)) & _ODD_PAIRS)
    return (((bits + (bits >> unsigned(4))) & _ODD_FOURS) * _BYTES) >> unsigned(56)


@cache
def _rotation(dimensions: int) -> np.ndarray:
    """Hadamard's matrix, which spreads the few strong dimensions over all the signs."""
    return np.where(np.bitwise_count(np.arange(dimensions)[:, None] & np.arange(SIGN_BITS)) % 2, -1, 1).astype("f")


def _least(rows: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    return rows if len(rows) <= count else rows[np.argpartition(values, count)[:count]]
