"""A backend that connects at its first question, so that scores which ask none never wait for the server."""

from __future__ import annotations

import threading

import numpy as np

from shobdojal.graph.backend import Backend
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.store.graph import Ancestors, Graph


class DeferredBackend:
    def __init__(self, graph: Graph, settings: Settings, *, fall_back: bool) -> None:
        self._graph = graph
        self._settings = settings
        self._fall_back = fall_back
        self._backend: Backend | None = None
        self._connecting = threading.Lock()

    def connected(self) -> Backend:
        with self._connecting:
            if self._backend is None:
                from shobdojal.graph.neo4j.backend import connect_backend  # The driver is slow to import.

                self._backend = connect_backend(self._graph, self._settings, fall_back=self._fall_back)
            return self._backend

    @property
    def name(self) -> str:
        return self.connected().name

    def ancestors(self, synsets: np.ndarray) -> tuple[Ancestors, np.ndarray]:
        return self.connected().ancestors(synsets)

    def path_up(self, synset: int, ancestor: int) -> list[int]:
        return self.connected().path_up(synset, ancestor)

    def close(self) -> None:
        if self._backend:
            self._backend.close()
