"""A named space of word vectors."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from shobdojal.graph.store.arrays import open_trie


class Directions:
    """Vectors of which only the direction has meaning. `scale` is one over each one's length."""

    def __init__(self, matrix: np.ndarray, scale: np.ndarray) -> None:
        self.matrix = matrix
        self.scale = scale

    def __len__(self) -> int:
        return len(self.matrix)

    @property
    def dimensions(self) -> int:
        return int(self.matrix.shape[1])

    def unit_vectors(self, rows: np.ndarray, precision: type = np.float32) -> np.ndarray:
        return self.matrix[rows] * self.scale[rows, None].astype(precision)


class Space(Directions):
    """Rows are in the source's order."""

    def __init__(self, name: str, arrays: Mapping[str, np.ndarray], facts: Mapping[str, Any]) -> None:
        super().__init__(arrays[f"space.{name}.matrix"], arrays[f"space.{name}.scale"])
        self.name = name
        self.languages: list[str] = facts["languages"]
        self.row_language = arrays[f"space.{name}.language"]
        self.word_rows = arrays[f"space.{name}.word_rows"]  # The row of each word of the graph, or -1.
        self._packed_keys = arrays[f"space.{name}.keys"]
        self._key_rows = arrays[f"space.{name}.key_rows"]
        self._keys = open_trie(self._packed_keys)

    def row(self, key: str) -> int | None:
        found = self._keys.get(key)
        return None if found is None else int(self._key_rows[found])

    def key(self, row: int) -> str:
        return str(self._keys.restore_key(self._row_keys[row]))

    @cached_property
    def _row_keys(self) -> np.ndarray:
        return np.argsort(self._key_rows)
