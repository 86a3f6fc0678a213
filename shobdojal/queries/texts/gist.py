"""How alike two texts are in what they say of their common subject, whatever words they say it in."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import jitable, kernel
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.collection import Collection

HEAVIEST = 2.5  # A rare word's vector is a poor one.
SOFTENING = 1.0  # Keeps the cosine of a few light words near 0.
UNIT = 2**14  # Sums of whole numbers come out the same, compiled or not.


class Summands(NamedTuple):
    starts: np.ndarray  # Of each text's terms.
    row: np.ndarray
    factor: np.ndarray


def gist_cosine(alignment: Alignment) -> np.ndarray:
    """The cosine of the weighted sums of each text's word vectors, without the nouns that both have."""
    one, other = (_summands(alignment.collection, side) for side in alignment.sides)
    matrix, cosines = alignment.collection.vectors.matrix, np.zeros(len(one.starts) - 1)
    _cosines.for_job(len(one.row) * matrix.shape[1])(matrix, one, other, cosines)
    return cosines


def _summands(collection: Collection, side: Side) -> Summands:
    row = collection.vector_row[side.term]
    kept = np.flatnonzero((row >= 0) & ~(collection.is_noun[side.term] & (side.matches.similarity == 1)))
    factor = UNIT * np.minimum(collection.weight[side.term[kept]], HEAVIEST) * collection.vectors.scale[row[kept]]
    return Summands(np.searchsorted(kept, side.starts), row[kept], factor.round().astype(np.int32))


@kernel
def _cosines(matrix: np.ndarray, one: Summands, other: Summands, cosines: np.ndarray) -> None:
    sum1, sum2 = np.zeros(matrix.shape[1], np.int32), np.zeros(matrix.shape[1], np.int32)
    for pair in range(len(cosines)):
        _add_up(matrix, one, pair, sum1)
        _add_up(matrix, other, pair, sum2)
        product = square1 = square2 = np.int64(0)
        for at in range(len(sum1)):
            value1, value2 = np.int64(sum1[at]), np.int64(sum2[at])
            product, square1, square2 = product + value1 * value2, square1 + value1 * value1, square2 + value2 * value2
        cosines[pair] = product / (np.sqrt(square1) * np.sqrt(square2) + SOFTENING * UNIT**2)


@jitable
def _add_up(matrix: np.ndarray, summands: Summands, pair: int, total: np.ndarray) -> None:
    total[:] = 0
    for term in range(summands.starts[pair], summands.starts[pair + 1]):
        vector, factor = matrix[summands.row[term]], summands.factor[term]
        for at in range(len(total)):
            total[at] += factor * vector[at]
