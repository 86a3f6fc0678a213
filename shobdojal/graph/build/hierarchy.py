"""What is worked out once about the hypernym edges: cycles, depths, distances and information content."""

from __future__ import annotations

import networkx as nx
import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from shobdojal.errors import GraphError
from shobdojal.graph.store.arrays import Arrays

# Real wordnets are 20 levels deep. Stored distances grow with the square of the depth.
MAX_DEPTH = 100

Edge = tuple[int, int]  # From a synset up to its parent.


def upward_matrix(edges: list[Edge], synsets: int) -> sparse.csr_array:
    children, parents = np.array(edges, np.int32).reshape(-1, 2).T
    return sparse.csr_array((np.ones(len(edges), bool), (children, parents)), shape=(synsets, synsets))


def cycle_closers(edges: list[Edge], synsets: int) -> list[Edge]:
    """One edge of each cycle.

    The edge goes whose child keeps another parent, else the one whose child has more below it: the broader synset.
    """
    _, component = connected_components(upward_matrix(edges, synsets), connection="strong")
    knotted = set(np.flatnonzero(np.bincount(component)[component] > 1).tolist())
    upward = nx.DiGraph(edge for edge in edges if not knotted.isdisjoint(edge))
    removed = []
    for members in [members for members in nx.strongly_connected_components(upward) if len(members) > 1]:
        knot = upward.subgraph(members)
        while not nx.is_directed_acyclic_graph(knot):
            edge = max(
                nx.find_cycle(knot, sorted(members)),
                key=lambda edge: (upward.out_degree(edge[0]), upward.in_degree(edge[0]), -edge[0]),
            )
            upward.remove_edge(*edge)
            removed.append(edge)
    return removed


def depths(upward: sparse.csr_array) -> np.ndarray:
    """The longest way up to a root."""
    depth = np.zeros(upward.shape[0], np.int32)
    deeper = np.ones(len(depth), bool)
    for _ in range(MAX_DEPTH + 1):
        deeper = upward @ deeper
        if not deeper.any():
            return depth
        depth += deeper
    raise GraphError(f"the hypernym hierarchy is more than {MAX_DEPTH} levels deep")


def ancestor_table(upward: sparse.csr_array) -> Arrays:
    """Each synset's ancestors, itself among them, in rising order, with the fewest edges up to each."""
    frontier = sparse.eye_array(upward.shape[0], dtype=bool, format="csr")
    reach, step = frontier.astype(np.uint8), 1  # Distances are one too high here, since a sparse matrix drops zeros.
    while frontier.nnz:
        frontier, step = (frontier @ upward) > reach.astype(bool), step + 1
        reach += frontier.astype(np.uint8) * np.uint8(step)
    reach.sort_indices()
    return {
        "ancestor.starts": reach.indptr.astype(np.int64),
        "ancestor.synset": reach.indices.astype(np.int32),
        "ancestor.distance": (reach.data - 1).astype(np.uint8),
    }


def intrinsic_information(ancestors: np.ndarray, taxonomy: np.ndarray) -> np.ndarray:
    """Seco, Veale and Hayes (2004): 1 - log(synsets at or below) / log(synsets in the taxonomy)."""
    below = np.bincount(ancestors, minlength=len(taxonomy))
    sizes = np.maximum(np.bincount(taxonomy)[taxonomy], 2)
    return 1 - np.log(below) / np.log(sizes)
