"""What networkx works out once about the hypernym edges: cycles, depths, distances and information content."""

from __future__ import annotations

from itertools import chain

import networkx as nx
import numpy as np

from shobdojal.errors import GraphError
from shobdojal.graph.store.arrays import Arrays, owners_of, starts_of

# Real wordnets are 20 levels deep. Stored distances grow with the square of the depth.
MAX_DEPTH = 100


def break_cycles(upward: nx.DiGraph) -> list[tuple[int, int]]:
    """Remove one edge of each cycle, and return those edges.

    The edge goes whose child keeps another parent, else the one whose child has more below it: the broader synset.
    """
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


def depths(upward: nx.DiGraph, synsets: int) -> np.ndarray:
    """The longest way up to a root."""
    depth = np.zeros(synsets, np.int32)
    for level, generation in enumerate(nx.topological_generations(upward.reverse(copy=False))):
        if level > MAX_DEPTH:
            raise GraphError(f"the hypernym hierarchy is more than {MAX_DEPTH} levels deep")
        depth[generation] = level
    return depth


def ancestor_table(upward: nx.DiGraph, synsets: int) -> Arrays:
    """Each synset's ancestors, itself among them, in rising order, with the fewest edges up to each."""
    reach = [
        nx.single_source_shortest_path_length(upward, synset) if synset in upward else {synset: 0}
        for synset in range(synsets)
    ]
    starts = starts_of([len(found) for found in reach])
    ancestor = np.fromiter(chain.from_iterable(reach), np.int32)
    distance = np.fromiter(chain.from_iterable(found.values() for found in reach), np.uint8)
    order = np.lexsort((ancestor, owners_of(starts)))
    return {"ancestor.starts": starts, "ancestor.synset": ancestor[order], "ancestor.distance": distance[order]}


def intrinsic_information(ancestors: np.ndarray, taxonomy: np.ndarray) -> np.ndarray:
    """Seco, Veale and Hayes (2004): 1 - log(synsets at or below) / log(synsets in the taxonomy)."""
    below = np.bincount(ancestors, minlength=len(taxonomy))
    sizes = np.maximum(np.bincount(taxonomy)[taxonomy], 2)
    return 1 - np.log(below) / np.log(sizes)
