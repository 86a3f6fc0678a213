"""The in-memory backend: the distances that networkx stored at build time, and networkx for paths."""

from __future__ import annotations

from functools import cache

import numpy as np

from shobdojal.graph.store.graph import Ancestors, Graph


class MemoryBackend:
    name = "memory"

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._parents = cache(graph.parents)

    def ancestors(self, synsets: np.ndarray) -> tuple[Ancestors, np.ndarray]:
        return self._graph.ancestors, synsets

    def path_up(self, synset: int, ancestor: int) -> list[int]:
        if synset == ancestor:
            return [synset]
        import networkx as nx

        table = self._graph.ancestors
        above = table.synset[table.starts[synset] : table.starts[synset + 1]].tolist()
        upward = nx.DiGraph()
        upward.add_edges_from((child, parent) for child in above for parent in self._parents(child))
        path: list[int] = min(nx.all_shortest_paths(upward, synset, ancestor))
        return path

    def close(self) -> None:
        """Nothing is held open."""
