"""The in-memory backend: the distances that networkx stored at build time, and networkx for paths."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.store.graph import Ancestors, Graph


class MemoryBackend:
    name = "memory"

    def __init__(self, graph: Graph) -> None:
        self._graph = graph

    def ancestors(self, synsets: np.ndarray) -> tuple[Ancestors, np.ndarray]:
        return self._graph.ancestors, synsets

    def path_up(self, synset: int, ancestor: int) -> list[int]:
        import networkx as nx

        table = self._graph.ancestors
        above = table.synset[table.starts[synset] : table.starts[synset + 1]].tolist()
        upward = nx.DiGraph({child: self._graph.parents(child) for child in above})
        path: list[int] = min(nx.all_shortest_paths(upward, synset, ancestor))
        return path

    def close(self) -> None:
        """Nothing is held open."""
