"""Lays vectors out as the arrays that `Space` reads."""

from __future__ import annotations

from typing import Any

import marisa_trie
import numpy as np

from shobdojal.errors import GraphError
from shobdojal.graph.build.merge import Merged
from shobdojal.graph.schema import LANGUAGES
from shobdojal.graph.store.arrays import Arrays, pack_trie
from shobdojal.loaders.records import Vectors
from shobdojal.text.keys import language_of

# Vectors trained on one language pick up stray words of the other.
LEAST_SHARE_OF_A_LANGUAGE = 0.2


def usable_vectors(merged: Merged, origin: int, vectors: Vectors) -> Vectors:
    """Keyed, without zero or NaN rows. Of the words with one key, the first (the commonest) stays."""
    lengths = _lengths(vectors.matrix)
    rows: dict[str, int] = {}
    for row, (word, usable) in enumerate(zip(vectors.words, np.isfinite(lengths) & (lengths > 0), strict=True)):
        if not (key := merged.key(word, origin)):
            continue
        if not usable:
            merged.dropped[origin].add("zero or NaN vector", key)
        elif rows.setdefault(key, row) != row:
            merged.dropped[origin].add("vector for another spelling of an earlier word", key)
    if not rows:
        raise GraphError(f"the space {merged.sources[origin].name} has no usable vector")
    merged.kept[origin]["vectors"] = len(rows)
    matrix = vectors.matrix if len(rows) == len(vectors.matrix) else vectors.matrix[list(rows.values())]
    return Vectors(list(rows), matrix if matrix.dtype == np.int8 else matrix.astype(np.float32, copy=False))


def space_arrays(name: str, vectors: Vectors, graph_keys: list[str]) -> tuple[Arrays, dict[str, Any]]:
    """The arrays of a space, and what the manifest says of it."""
    keys, matrix = vectors
    rows = {key: row for row, key in enumerate(keys)}
    trie = marisa_trie.Trie(keys)
    key_rows = np.empty(len(keys), np.int32)
    key_rows[[trie[key] for key in keys]] = np.arange(len(keys))
    language = np.array([LANGUAGES.index(language_of(key)) for key in keys], np.uint8)
    shares = np.bincount(language, minlength=len(LANGUAGES)) / len(keys)
    arrays = {
        "keys": pack_trie(trie),
        "key_rows": key_rows,
        "word_rows": np.array([rows.get(key, -1) for key in graph_keys], np.int32),
        "language": language,
        "matrix": matrix,
        "scale": 1 / _lengths(matrix),
    }
    facts = {
        "words": len(keys),
        "dimensions": matrix.shape[1],
        "languages": [
            code for code, share in zip(LANGUAGES, shares, strict=True) if share >= LEAST_SHARE_OF_A_LANGUAGE
        ],
    }
    return {f"space.{name}.{part}": array for part, array in arrays.items()}, facts


def _lengths(matrix: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("ij,ij->i", matrix, matrix, dtype=np.float64))
