"""What `hybrid` knows of each word, gathered once from all of a graph's sources."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.spaces import Directions, Space

STARTER_SPACE = "labse"


class Weighted(NamedTuple):
    """A sparse row for each word: items in rising order, each with a weight."""

    starts: np.ndarray
    item: np.ndarray
    weight: np.ndarray


def base_space(graph: Graph) -> Space | None:
    """The space that meanings are made from: the starter's, or else the last added that has most languages."""
    spaces = graph.spaces
    return spaces.get(STARTER_SPACE) or max(reversed(spaces.values()), key=lambda s: len(s.languages), default=None)


class Meanings:
    """A row for each word of the graph, and after them one for each word that only the base space has."""

    def __init__(self, graph: Graph) -> None:
        arrays = graph.arrays
        self.vectors = Directions(arrays["meaning.matrix"], arrays["meaning.scale"])
        self.senses = graph.table("meaning.senses", Weighted)  # English synsets, with shares that add up to 1.
        self.kin = graph.table("meaning.kin", Weighted)  # Those, and the synsets a step or two from them.
        self.bangla_kin = graph.table("meaning.bangla_kin", Weighted)  # The same in the Bangla WordNet.
        self.poles = graph.table("meaning.poles", Weighted)  # Pairs of antonyms; the sign says on which side.
        self.affixes = graph.table("meaning.affixes", Weighted)  # The same for words with and without a negative affix.
        self._graph = graph
        self._base = base_space(graph)
        self._base_rows = arrays["meaning.base_rows"]
        self._is_grounded = arrays["meaning.grounded"].data

    def grounded_row(self, key: str) -> tuple[int, ...]:
        """The word's row, if its senses or translations say something of it."""
        word = self._graph.word_index(key)
        return (word,) if word is not None and self._is_grounded[word] else ()

    def has_meaning(self, words: np.ndarray) -> np.ndarray:
        """Which of these words of the graph have senses, translations or a vector to go by."""
        grounded: np.ndarray = np.asarray(self._is_grounded)[words]
        return grounded | (self._base.word_rows[words] >= 0) if self._base else grounded

    def vector_row(self, key: str) -> tuple[int, ...]:
        """The word's row, if it has a vector."""
        row = self._base.row(key) if self._base else None
        return () if row is None else (int(self._base_rows[row]),)
