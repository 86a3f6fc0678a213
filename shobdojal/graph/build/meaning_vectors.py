"""Vectors for synsets that lie near those of their relatives in the wordnets, and away from their antonyms'."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from shobdojal.graph.build.sense_shares import Sparse, relation_matrix
from shobdojal.graph.store.graph import Graph

# How far a synset moves towards the mean direction of each kind of relative. Its own lemmas count for 1.
ABOVE, BELOW, ALIKE, DERIVED, OPPOSITE = 0.6, 0.4, 0.5, 0.5, -1.0
# A synset none of whose lemmas has a vector gets a seeded direction of its own, or it would be one with its siblings.
UNSEEN = 0.7

BLOCK_ROWS = 8192


def blocks(rows: int) -> Iterator[slice]:
    return (slice(start, min(start + BLOCK_ROWS, rows)) for start in range(0, rows, BLOCK_ROWS))


def lengths(vectors: np.ndarray) -> np.ndarray:
    return np.sqrt(np.einsum("ij,ij->i", vectors, vectors))


def to_unit(vectors: np.ndarray) -> np.ndarray:
    """In place. A zero row stays zero."""
    vectors /= np.maximum(lengths(vectors), 1e-12)[:, None]
    return vectors


def fill_unseen(vectors: np.ndarray) -> None:
    rng = np.random.default_rng(0)
    for block in blocks(len(vectors)):
        rows = block.start + np.flatnonzero(~vectors[block].any(axis=1))
        vectors[rows] = UNSEEN * to_unit(rng.random((len(rows), vectors.shape[1]), np.float32) - np.float32(0.5))


def alike_synsets(graph: Graph) -> Sparse:
    return relation_matrix(graph, "SIMILAR_TO", "VERB_GROUP", "ALSO_SEE", both_ways=True)


def derived_synsets(graph: Graph) -> Sparse:
    return relation_matrix(graph, "DERIVED_FROM", "PERTAINS_TO", both_ways=True)


def specialised(graph: Graph, vectors: np.ndarray) -> np.ndarray:
    """The synsets' vectors, each moved by those of its relatives."""
    up = relation_matrix(graph, "HYPERNYM", "INSTANCE_OF")
    antonyms = relation_matrix(graph, "ANTONYM", both_ways=True)
    pulls = (
        (ABOVE, up + 0.5 * (up @ up)),
        (BELOW, up.T),
        (ALIKE, alike_synsets(graph)),
        (DERIVED, derived_synsets(graph)),
        (OPPOSITE, antonyms + relation_matrix(graph, "SIMILAR_TO", both_ways=True) @ antonyms),
    )
    moved = vectors.copy()
    for pull, relatives in pulls:
        relatives = Sparse(relatives)
        having = np.flatnonzero(np.diff(relatives.indptr))
        for block in blocks(len(having)):
            moved[having[block]] += pull * to_unit(relatives[having[block]] @ vectors)
    return moved
