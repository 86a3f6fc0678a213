"""Small operations on sparse matrices, and the graph's relations as such matrices."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
from scipy import sparse

from shobdojal.graph.schema import RELATION_CODES
from shobdojal.graph.store.arrays import owners_of, starts_of
from shobdojal.graph.store.graph import Graph

Sparse: TypeAlias = sparse.csr_array


def matrix(rows: np.ndarray, columns: np.ndarray, weights: np.ndarray | float, shape: tuple[int, int]) -> Sparse:
    return Sparse((np.broadcast_to(np.float32(weights), len(rows)), (rows, columns)), shape=shape)


def identity(size: int) -> Sparse:
    return sparse.eye_array(size, dtype=np.float32, format="csr")


def padded(table: Sparse, rows: int) -> Sparse:
    """With empty rows after its own."""
    starts = np.pad(table.indptr, (0, rows - table.shape[0]), "edge")
    return Sparse((table.data, table.indices, starts), shape=(rows, table.shape[1]))


def scaled(rows: Sparse, factors: np.ndarray) -> Sparse:
    data = rows.data * np.repeat(factors, np.diff(rows.indptr))
    return Sparse((data.astype(np.float32), rows.indices, rows.indptr), shape=rows.shape)


def shares(rows: Sparse) -> Sparse:
    """Each row scaled to add up to 1."""
    return scaled(rows, 1 / np.maximum(rows.sum(axis=1), 1e-20))


def largest(rows: Sparse) -> np.ndarray:
    """Each row's largest entry, or 0."""
    values = np.zeros(rows.shape[0], rows.dtype)
    np.maximum.at(values, owners_of(rows.indptr), rows.data)
    return values


def where(rows: Sparse, kept: np.ndarray) -> Sparse:
    """These entries alone, in their order."""
    return Sparse((rows.data[kept], rows.indices[kept], starts_of(kept)[rows.indptr]), shape=rows.shape)


def heaviest_first(rows: Sparse) -> Sparse:
    """Each row's entries from the largest down; of equals, the lower column first."""
    rows = rows.sorted_indices()
    order = np.argsort(owners_of(rows.indptr) - rows.data / np.float64(2 * rows.data.max(initial=1)), kind="stable")
    return Sparse((rows.data[order], rows.indices[order], rows.indptr), shape=rows.shape)


def values_at(rows: Sparse, pattern: Sparse) -> np.ndarray:
    """The value at each of another matrix's entries."""
    return np.asarray(rows[owners_of(pattern.indptr), pattern.indices]) if pattern.nnz else pattern.data


def places(rows: Sparse) -> np.ndarray:
    """Each entry's place in its row, from 0."""
    return np.arange(rows.nnz) - rows.indptr[owners_of(rows.indptr)]


def relation_matrix(graph: Graph, *types: str, both_ways: bool = False) -> Sparse:
    relations, synsets = graph.relations, len(graph.synset_ids)
    chosen = np.isin(relations.type, [RELATION_CODES[name] for name in types])
    joined = matrix(relations.start[chosen], relations.end[chosen], 1, (synsets, synsets))
    return (joined + joined.T if both_ways else joined).sign().tocsr()


class SynsetRelations:
    """Synsets by synsets. Links run one way, so that adding the Bangla WordNet moves no English synset."""

    def __init__(self, graph: Graph) -> None:
        hypernyms = relation_matrix(graph, "HYPERNYM", "INSTANCE_OF")
        self.parents = Sparse(hypernyms + relation_matrix(graph, "NARROWER_THAN"))
        self.children = Sparse(hypernyms.T)
        self.above = Sparse(self.parents + 0.5 * (self.parents @ self.parents))
        self.equivalent = relation_matrix(graph, "EQUIVALENT")
        self.similar = relation_matrix(graph, "SIMILAR_TO", both_ways=True)
        self.alike = relation_matrix(graph, "SIMILAR_TO", "VERB_GROUP", "ALSO_SEE", both_ways=True) + self.equivalent
        self.derived = relation_matrix(graph, "DERIVED_FROM", "PERTAINS_TO", both_ways=True)
        self.antonyms = relation_matrix(graph, "ANTONYM", both_ways=True)
