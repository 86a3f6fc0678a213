"""Copies a built graph to a server, and loses nothing that anyone else put there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import chain
from threading import Event

from threadpoolctl import threadpool_limits

from shobdojal.errors import ServerError, ShobdojalError
from shobdojal.graph import elements
from shobdojal.graph.neo4j import indexes, vectors
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.mirror import BATCH_ROWS, Mirror
from shobdojal.graph.neo4j.ownership import KEYS
from shobdojal.graph.neo4j.settings import Settings
from shobdojal.graph.neo4j.state import read_state
from shobdojal.graph.neo4j.statements import statement
from shobdojal.graph.neo4j.writer import Writer, load_lock
from shobdojal.graph.schema import RELATION_TYPES
from shobdojal.graph.store.graph import Graph
from shobdojal.loaders.records import Progress

WORD_EDGES = ("SENSE", "TRANSLATES_TO", "FORM_OF", "HAS_VECTOR")
SYNSET_EDGES = tuple(name for name in RELATION_TYPES if name != "INSTANCE_OF")
OUTCOMES = ("created", "updated", "unchanged", "deleted", "retired", "edits_moved")
BATCH_NUMBERS = 500_000  # Of embeddings.


def load_graph(graph: Graph, settings: Settings, progress: Progress = lambda step: None) -> dict[str, int]:
    """Make the server hold this graph, and count the nodes and edges by what became of them."""
    for name, space in graph.spaces.items():
        if space.dimensions > vectors.MAX_DIMENSIONS:
            raise ShobdojalError(f"the space {name} has more dimensions than Neo4j's {vectors.MAX_DIMENSIONS:,}")
    with closing(Connection(settings)) as connection:
        _refuse_foreign_nodes(connection, graph)
        with load_lock(connection):
            writer = Writer(connection, graph.hash, list(graph.spaces))
            indexes.drop_unfit_indexes(connection, graph)
            tally = _Copy(graph, writer, progress).run()
            progress("indexing")
            indexes.create_indexes(connection, graph)
            writer.send(statement("load/finish"), {"spaces": list(graph.spaces)}, expected=1)
            writer.flush()
        if indexes.filling_indexes(connection):
            progress("the vector index fills in the background; only live nearest-word queries need it")
    return {outcome: tally[outcome] for outcome in OUTCOMES}


def _refuse_foreign_nodes(connection: Connection, graph: Graph) -> None:
    refusal = f"Neo4j at {connection.settings.address} has a node that Shobdojal did not load"
    # Our constraints would bind such nodes, and our queries would find them.
    if read_state(connection) is None and (foreign := connection.read(statement("load/foreign_label"))):
        raise ServerError(f"{refusal} with the label {foreign[0]['label']}: relabel those nodes, or use another server")
    for label, key in KEYS.items():
        find = graph.synset_index if label == "Synset" else graph.word_index
        for (value,) in connection.read(statement("load/foreign_keys", label=label, key=key)):
            if find(value) is not None:
                raise ServerError(f"{refusal}, (:{label} {{{key}: {value!r}}}): change its {key} or its label")


class _Copy:
    """One pass over the graph. Words come late, since their nearest words are computed meanwhile."""

    def __init__(self, graph: Graph, writer: Writer, progress: Progress) -> None:
        self._graph, self._writer, self._progress = graph, writer, progress
        self._tally: Counter[str] = Counter()
        self._keys = graph.all_word_keys()
        self._with_vectors = vectors.words_with_vectors(graph).tolist()

    def run(self) -> Counter[str]:
        cancelled = Event()
        # A second thread for the products would only take a core from the server.
        with threadpool_limits(1), ThreadPoolExecutor(1) as pool:
            try:
                spaces = self._graph.spaces.values()
                nearest = [pool.submit(vectors.NearestWords, self._graph, space, cancelled) for space in spaces]
                nodes = [self._synsets()]
                edges = self._edges("synsets", ["Synset"], SYNSET_EDGES, elements.synset_edges(self._graph))
                nodes += [self._vectors(), self._words(nearest)]
            finally:
                cancelled.set()
        to_vectors = (
            elements.Edge("HAS_VECTOR", self._keys[word], self._keys[word], {}) for word in self._with_vectors
        )
        edges += self._edges(
            "words", ["Word", "Vector"], WORD_EDGES, chain(elements.word_edges(self._graph), to_vectors)
        )
        self._writer.flush()
        for mirror in edges + nodes:  # A node can go only when its edges have gone.
            mirror.remove_the_rest()
        return self._tally

    def _synsets(self) -> Mirror:
        self._progress(f"writing {len(self._graph.synset_ids):,} synsets")
        mirror = Mirror(self._writer, "Synset", self._tally)
        for synset in elements.synsets(self._graph):
            mirror.put((synset["id"],), synset)
        mirror.flush()
        return mirror

    def _vectors(self) -> Mirror:
        self._progress(f"writing the vectors of {len(self._with_vectors):,} words")
        numbers = sum(space.dimensions for space in self._graph.spaces.values())
        mirror = Mirror(self._writer, "Vector", self._tally, min(BATCH_ROWS, BATCH_NUMBERS // (numbers or 1)))
        for word in self._with_vectors:
            key = self._keys[word]
            mirror.put((key,), {"key": key, **vectors.embeddings(self._graph, word)})
        mirror.flush()
        return mirror

    def _words(self, nearest: list[Future[vectors.NearestWords]]) -> Mirror:
        self._progress(f"writing {len(self._keys):,} words with their nearest words")
        mirror = Mirror(self._writer, "Word", self._tally)
        spaces = [self._writer.connection.wait(work) for work in nearest]
        for number, word in enumerate(elements.words(self._graph)):
            for space in spaces:
                word |= space.properties(number, self._keys)
            mirror.put((word["key"],), word)
        mirror.flush()
        return mirror

    def _edges(
        self, owners: str, labels: list[str], kinds: Iterable[str], edges: Iterable[elements.Edge]
    ) -> list[Mirror]:
        self._writer.flush()
        for label in labels:
            indexes.create_constraint(self._writer.connection, label)
        self._progress(f"writing the {owners}' relationships")
        mirrors = {kind: Mirror(self._writer, kind, self._tally) for kind in kinds}
        for kind, start, end, properties in edges:
            mirrors[kind].put((start, end), properties)
        for mirror in mirrors.values():
            mirror.flush()
        return list(mirrors.values())
