"""How much of each of two texts the other has, when every word is matched with the one whose vector is most like it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import byte_dot, kernel
from shobdojal.graph.store.arrays import owners_of, starts_of, take_rows

UNIT = 127  # The length of a word's vector.
FULL_MATCH = round(0.7 * UNIT**2)  # Any more alike counts no more, so that a synonym is as good as a copy.
BLOCK_CELLS, BLOCK_DOTS = 200_000, 2048
DOTS_A_STEP = 3  # Numpy makes about so many in the time of a loop step.


class TextWords(NamedTuple):
    """The words of each text, end to end, as rows of one vocabulary."""

    starts: np.ndarray
    word: np.ndarray
    vectors: np.ndarray  # int8.
    weights: np.ndarray  # Whole numbers from 1.

    @classmethod
    def joined(cls, pieces: Sequence[tuple[TextWords, np.ndarray]]) -> TextWords:
        """Some texts of each piece. Words with one vector and weight share a row."""
        sizes, words, vectors, weights, known = [], [], [], [], 0
        for piece, texts in pieces:
            starts, taken = take_rows(piece.starts, texts)
            word = piece.word[taken]
            is_used = np.bincount(word, minlength=len(piece.weights)) > 0
            sizes.append(np.diff(starts))
            words.append((known + starts_of(is_used))[word])
            vectors.append(piece.vectors[is_used])
            weights.append(piece.weights[is_used])
            known += len(weights[-1])
        vector, weight = np.concatenate(vectors), np.concatenate(weights)
        whole = np.column_stack([vector.view(np.uint8), weight])
        _, kept, row = np.unique(whole.view(f"V{whole.shape[1]}").ravel(), return_index=True, return_inverse=True)
        word = row.astype(np.int32)[np.concatenate(words)]
        return cls(starts_of(np.concatenate(sizes)), word, vector[kept], weight[kept])

    def coverages(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """From 0 to 1: a row for the first texts of the pairs, and one for the second."""
        found = np.zeros((2, len(first)))
        for block in _blocks(self.sizes(first) * self.sizes(second)):
            one, other = self._of(first[block]), self._of(second[block])
            cells = Cells.of(one.starts, other.starts)
            dots = row_dots(self.vectors, one.word[cells.row], other.word[cells.column])
            found[:, block] = cells.coverages(dots, one, other)
        return found

    def coverages_with(self, texts: np.ndarray, queries: TextWords, query: int) -> np.ndarray:
        """`coverages` of some of these texts, each paired with one of other texts."""
        asked = queries.vectors[queries.word[queries.starts[query] : queries.starts[query + 1]]].T.astype(np.float32)
        found = np.zeros((2, len(texts)))
        for block in _blocks(self.sizes(texts) * queries.sizes(query)):
            one, other = self._of(texts[block]), queries._of(np.full(len(block), query))
            dots = self.vectors.take(one.word, axis=0).astype(np.float32) @ asked  # Exact, for numbers so small.
            found[:, block] = Cells.of(one.starts, other.starts).coverages(dots.ravel().astype(np.int32), one, other)
        return found

    def sizes(self, texts: int | np.ndarray) -> np.ndarray:
        return np.asarray(self.starts[texts + 1] - self.starts[texts])

    def _of(self, texts: np.ndarray) -> TextWords:
        starts, taken = take_rows(self.starts, texts)
        return self._replace(starts=starts, word=self.word[taken])

    def _means(self, matches: np.ndarray) -> np.ndarray:
        weights = self.weights[self.word].astype(np.int64)
        totals = np.add.reduceat(weights * matches.clip(0, FULL_MATCH), self.starts[:-1])
        return np.asarray(totals / (FULL_MATCH * np.add.reduceat(weights, self.starts[:-1])))


class Cells(NamedTuple):
    """Each word of a pair's first text is a row, and each word of its second a column."""

    starts: np.ndarray  # Of the rows.
    row: np.ndarray
    column: np.ndarray

    @classmethod
    def of(cls, first_starts: np.ndarray, second_starts: np.ndarray) -> Cells:
        starts, column = take_rows(second_starts, owners_of(first_starts))
        return cls(starts, owners_of(starts), column)

    def coverages(self, dots: np.ndarray, one: TextWords, other: TextWords) -> tuple[np.ndarray, np.ndarray]:
        """A match loses half of what each of its words would gain by its best partner, so one word serves few."""
        of_rows, of_columns = self._greatest(dots, len(other.word))
        mutual = 2 * dots - (of_rows[self.row] + of_columns[self.column]) // 2
        of_rows, of_columns = self._greatest(mutual, len(other.word))
        return one._means(of_rows), other._means(of_columns)

    def _greatest(self, values: np.ndarray, columns: int) -> tuple[np.ndarray, np.ndarray]:
        of_columns = np.full(columns, -(UNIT**2), values.dtype)
        np.maximum.at(of_columns, self.column, values)
        return np.maximum.reduceat(values, self.starts[:-1]), of_columns


def row_dots(matrix: np.ndarray, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The dot products of pairs of rows of an int8 matrix."""
    dots = np.empty(len(first), np.int32)
    if (multiply := _multiply.for_job(len(first) // DOTS_A_STEP)) is not _multiply.plain:
        multiply(matrix, first, second, dots)
        return dots
    for start in range(0, len(first), BLOCK_DOTS):
        block = slice(start, start + BLOCK_DOTS)
        dots[block] = np.einsum("ij,ij->i", matrix[first[block]], matrix[second[block]], dtype=np.int32)
    return dots


@kernel
def _multiply(matrix: np.ndarray, first: np.ndarray, second: np.ndarray, dots: np.ndarray) -> None:
    for pair in range(len(first)):
        dots[pair] = byte_dot(matrix[first[pair]], matrix[second[pair]])


def _blocks(cells: np.ndarray) -> list[np.ndarray]:
    """The pairs that have any cells, so many at a time as fit in little memory."""
    pairs = np.flatnonzero(cells)
    starts = np.flatnonzero(np.diff(cells[pairs].cumsum() // BLOCK_CELLS, prepend=-1))
    return [pairs[start:stop] for start, stop in pairwise([*starts.tolist(), len(pairs)])]
