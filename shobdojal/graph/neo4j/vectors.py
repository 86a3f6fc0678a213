"""What a load adds for each vector space: embeddings, and each word's nearest words."""

from __future__ import annotations

import math
from collections.abc import Iterator
from threading import Event

import numpy as np

from shobdojal.graph.elements import Properties
from shobdojal.graph.neo4j.nearest import nearest_rows
from shobdojal.graph.neo4j.ownership import EMBEDDING, SIMILAR_SCORES, SIMILAR_WORDS
from shobdojal.graph.schema import LANGUAGES
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.spaces import Space

NEAREST = 10
MAX_DIMENSIONS = 4096  # Neo4j's limit.

_BYTE_VALUES = frozenset(range(-128, 128))


def words_with_vectors(graph: Graph) -> np.ndarray:
    has_vector = np.zeros(len(graph.word_names), bool)
    for space in graph.spaces.values():
        has_vector |= space.word_rows >= 0
    return np.flatnonzero(has_vector)


def embeddings(graph: Graph, word: int) -> Properties:
    """A space of 8-bit numbers is sent as bytes, a ninth of the size of floats; Neo4j stores floats either way."""
    return {
        EMBEDDING + name: space.matrix[row].tobytes()
        if space.matrix.dtype == np.int8
        else space.unit_vectors(row).tolist()
        for name, space in graph.spaces.items()
        if (row := space.word_rows[word]) >= 0
    }


def as_sent(stored: Properties) -> Properties:
    """A node's properties, with its embeddings in the form that `embeddings` gave them."""
    return stored | {
        name: np.array(value, np.int8).tobytes()
        for name, value in stored.items()
        if name.startswith(EMBEDDING) and isinstance(value, list) and _were_bytes(value)
    }


def _were_bytes(numbers: list[float]) -> bool:
    """Any other space is sent as unit vectors, which are whole numbers only along an axis."""
    return _BYTE_VALUES.issuperset(numbers) and math.hypot(*numbers) != 1


class NearestWords:
    """For each of the graph's words in a space, the nearest others of its language, by exact cosine, slurs apart."""

    def __init__(self, graph: Graph, space: Space, cancelled: Event) -> None:
        self._name = space.name
        self._words = np.full((len(space.word_rows), NEAREST), -1, np.int32)
        self._cosines = np.zeros(self._words.shape)
        for language in range(len(LANGUAGES)):
            words = np.flatnonzero((space.word_rows >= 0) & (graph.word_language == language))
            directions = space.unit_vectors(space.word_rows[words])
            nearest, cosines = nearest_rows(directions, graph.word_offensive[words], NEAREST, cancelled)
            self._words[words] = np.where(nearest >= 0, words[nearest], -1)
            self._cosines[words] = cosines.astype(float).clip(-1, 1).round(6)

    def properties(self, keys: list[str]) -> Iterator[tuple[int, Properties]]:
        """Each word that has nearest words, with them."""
        counts = np.sum(self._words >= 0, axis=1)
        words = np.flatnonzero(counts)
        names = np.array(keys, object)[self._words[words]]
        columns = (words, counts[words], names, self._cosines[words])
        for word, count, nearest, cosines in zip(*(column.tolist() for column in columns), strict=True):
            yield word, {SIMILAR_WORDS + self._name: nearest[:count], SIMILAR_SCORES + self._name: cosines[:count]}
