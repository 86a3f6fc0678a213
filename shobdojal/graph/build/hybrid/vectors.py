"""Vectors for synsets that lie near those of their relatives in the wordnets, and away from their antonyms'."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from shobdojal.graph.build.hybrid.matrices import Sparse, SynsetRelations, matrix
from shobdojal.graph.store.arrays import Arrays
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import base_space

DIMENSIONS_WITHOUT_A_SPACE = 256
# How far a synset moves towards the mean direction of each kind of relative. Its own lemmas count for 1.
ABOVE, BELOW, ALIKE, DERIVED, OPPOSITE = 0.6, 0.8, 0.7, 0.7, -0.7
# A synset none of whose lemmas has a vector gets a seeded direction of its own, or it would be one with its siblings.
UNSEEN = 0.7
# Each dimension is divided by its variance to this power, so that a few broad ones do not drown the rest.
WHITENING = 0.2

BLOCK_ROWS = 1024  # Few enough to stay in the processor's cache.


def blocks(rows: int) -> Iterator[slice]:
    return (slice(start, min(start + BLOCK_ROWS, rows)) for start in range(0, rows, BLOCK_ROWS))


def lengths(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))


def to_unit(vectors: np.ndarray) -> np.ndarray:
    """In place. A zero row stays zero."""
    vectors /= np.maximum(lengths(vectors), 1e-12)[:, None]
    return vectors


def base_vectors(graph: Graph) -> tuple[np.ndarray, Sparse, np.ndarray]:
    """The base space's unit vectors; which of them each word's row has; and the other way round."""
    space, words = base_space(graph), len(graph.word_names)
    if space is None:
        none = np.zeros((0, DIMENSIONS_WITHOUT_A_SPACE), np.float32)
        return none, Sparse((words, 0), dtype=np.float32), np.zeros(0, np.int32)
    rows = np.full(len(space), -1, np.int32)
    rows[space.word_rows[space.word_rows >= 0]] = np.flatnonzero(space.word_rows >= 0)
    extra = np.flatnonzero(rows < 0)
    rows[extra] = words + np.arange(len(extra))
    vectors = space.unit_vectors(np.arange(len(space)))
    vectors *= np.maximum(np.einsum("ij,ij->j", vectors, vectors), 1e-6) ** -WHITENING
    return to_unit(vectors), matrix(rows, np.arange(len(space)), 1, (words + len(extra), len(space))), rows


def fill_unseen(vectors: np.ndarray) -> None:
    rng = np.random.default_rng(0)
    unseen = np.flatnonzero(~vectors.any(axis=1))[::-1]  # English first, so that other synsets do not change theirs.
    for rows in (unseen[block] for block in blocks(len(unseen))):
        vectors[rows] = UNSEEN * to_unit(rng.random((len(rows), vectors.shape[1]), np.float32) - np.float32(0.5))


def retrofitted(vectors: np.ndarray, relations: SynsetRelations) -> np.ndarray:
    """The synsets' vectors, each moved by those of its relatives."""
    pulls = (
        (ABOVE, relations.above),
        (BELOW, relations.children),
        (ALIKE, relations.alike),
        (DERIVED, relations.derived),
        (OPPOSITE, Sparse(relations.antonyms + relations.similar @ relations.antonyms)),
    )
    moved = vectors.copy()
    for pull, relatives in pulls:
        add_directions(moved, relatives, vectors, pull)
    return moved


def add_directions(moved: np.ndarray, relatives: Sparse, vectors: np.ndarray, pull: float) -> None:
    """Moves each row by `pull` in the direction of the sum of its relatives' vectors."""
    having = np.flatnonzero(np.diff(relatives.indptr))
    relatives = relatives[having]
    for block in blocks(len(having)):
        moved[having[block]] += pull * to_unit(relatives[block] @ vectors)


def packed_sums(senses: Sparse, synsets: np.ndarray, own: Sparse, vectors: np.ndarray) -> Arrays:
    """Each row's senses' vectors and its own, added up. In bytes, since only the direction matters."""
    packed = np.empty((senses.shape[0], synsets.shape[1]), np.int8)
    scale = np.empty(len(packed))
    for block in blocks(len(packed)):
        summed = senses[block] @ synsets
        summed += own[block] @ vectors
        summed *= (127 / np.maximum(np.abs(summed).max(axis=1), 1e-12))[:, None]
        packed[block] = np.rint(summed, out=summed)
        scale[block] = 1 / np.maximum(lengths(summed), 1)
    return {"matrix": packed, "scale": scale}
