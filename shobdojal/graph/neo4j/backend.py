"""The Neo4j backend: distances and paths from Cypher's shortest-path search over the edges that we loaded."""

from __future__ import annotations

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from threading import Lock
from typing import TypeVar

import numpy as np
from neo4j import Record

from shobdojal.errors import ServerError
from shobdojal.graph.backend import Backend
from shobdojal.graph.memory import MemoryBackend
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.neo4j.state import not_served, read_state, require_graph
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.store.arrays import row_starts, take_rows
from shobdojal.graph.store.graph import Ancestors, Graph

T = TypeVar("T")

QUERY_SYNSETS = 2000
QUERY_SECONDS = 12  # A hundred times what such a query takes.
SESSIONS = 3  # Two keep the server busy while we read the answer to the third.


def connect_backend(graph: Graph, settings: Settings, fall_back: bool) -> Backend:
    """With `fall_back`, memory takes over at the server's first fault; without, each fault is a ServerError."""
    return FallbackBackend(graph, settings) if fall_back else Neo4jBackend(graph, settings)


class Neo4jBackend:
    """Anyone may edit the server at any time, so each answer is checked against the built graph before it is used."""

    name = "neo4j"

    def __init__(self, graph: Graph, settings: Settings) -> None:
        self._graph = graph
        self._settings = settings
        self._connections: dict[int, Connection] = {}
        try:
            self._state = require_graph(self._connection, graph)
        except BaseException:
            self.close()
            raise

    @property
    def _connection(self) -> Connection:
        """A forked process must not share its parent's sockets."""
        if (process := os.getpid()) not in self._connections:
            self._connections[process] = Connection(self._settings)
        return self._connections[process]

    def ancestors(self, synsets: np.ndarray) -> tuple[Ancestors, np.ndarray]:
        distinct, rows = np.unique(synsets, return_inverse=True)
        built = self._graph.ancestors
        starts, entries = take_rows(built.starts, distinct)
        expected = Ancestors(starts, built.synset[entries], built.distance[entries])
        numbers = {self._graph.synset_ids[synset]: synset for synset in np.unique(expected.synset).tolist()}

        parts = [np.empty((3, 0), np.int32)]
        for offset, (places, ids, distances) in self._ask_in_parts(distinct):
            part = np.array([places, [numbers.get(id_, -1) for id_ in ids], distances], np.int32)
            part[0] += offset
            parts.append(part[:, np.lexsort((part[1], part[0]))])
        row, ancestor, distance = np.concatenate(parts, axis=1)
        table = Ancestors(row_starts(row, len(distinct)), ancestor, distance)
        self._require(all(map(np.array_equal, table, expected)))
        return table, rows

    def path_up(self, synset: int, ancestor: int) -> list[int]:
        ids = self._graph.synset_ids
        numbers = {ids[step]: step for step in MemoryBackend(self._graph).path_up(synset, ancestor)}
        records = self._connection.read(statement("backend/path_up"), synset=ids[synset], ancestor=ids[ancestor])
        path = records[0]["ids"] if records else []
        self._require(path == list(numbers))
        return [numbers[id_] for id_ in path]

    def close(self) -> None:
        if connection := self._connections.pop(os.getpid(), None):
            connection.close()

    def _ask_in_parts(self, synsets: np.ndarray) -> Iterator[tuple[int, Record]]:
        """Community runs a query on one core, so several run at once."""
        connection, query = self._connection, statement("backend/ancestors")
        asked: deque[tuple[int, Future[list[Record]]]] = deque()
        offsets = deque(range(0, len(synsets), QUERY_SYNSETS))
        while offsets or asked:
            while offsets and len(asked) < SESSIONS:
                offset = offsets.popleft()
                ids = [self._graph.synset_ids[synset] for synset in synsets[offset : offset + QUERY_SYNSETS].tolist()]
                asked.append((offset, connection.submit(query, {"ids": ids}, timeout=QUERY_SECONDS)))
            offset, work = asked.popleft()
            yield offset, connection.wait(work)[0]

    def _require(self, answer_fits: bool) -> None:
        """Comes after an answer, so that a load which began meanwhile is seen."""
        if read_state(self._connection) != self._state:
            self._state = require_graph(self._connection, self._graph)
        if not answer_fits:
            raise not_served(self._connection, "holds a different graph (our hypernym edges were changed)")


class FallbackBackend:
    """Neo4j until its first fault, and memory from then on."""

    def __init__(self, graph: Graph, settings: Settings) -> None:
        self._memory = MemoryBackend(graph)
        self._lock = Lock()
        self._server: Backend | None = None
        self._failed = False
        try:
            self._server = Neo4jBackend(graph, settings)
        except ServerError as error:
            self._give_up(error)

    @property
    def name(self) -> str:
        return "memory" if self._failed else "neo4j"

    def ancestors(self, synsets: np.ndarray) -> tuple[Ancestors, np.ndarray]:
        return self._ask(lambda backend: backend.ancestors(synsets))

    def path_up(self, synset: int, ancestor: int) -> list[int]:
        return self._ask(lambda backend: backend.path_up(synset, ancestor))

    def close(self) -> None:
        if self._server:
            self._server.close()

    def _ask(self, question: Callable[[Backend], T]) -> T:
        if self._server and not self._failed:
            try:
                return question(self._server)
            except ServerError as error:
                self._give_up(error)
        return question(self._memory)

    def _give_up(self, error: ServerError) -> None:
        with self._lock:
            if not self._failed:
                print(f"Answering from memory: {error}", file=sys.stderr)
            self._failed = True
