"""All that a server should hold for a graph, one kind of node or edge at a time."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from threading import Event
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from shobdojal.errors import ShobdojalError
from shobdojal.graph import elements
from shobdojal.graph.elements import Edge, Properties
from shobdojal.graph.neo4j import vectors
from shobdojal.graph.neo4j.captions import caption
from shobdojal.graph.neo4j.form_edges import LEAST_ZIPF, form_edges
from shobdojal.graph.neo4j.ownership import KEYS, Identity, checksum, identity_of
from shobdojal.graph.schema import LANGUAGES
from shobdojal.graph.store.graph import Graph
from shobdojal.loaders.records import Progress
from shobdojal.text.keys import language_of, standard_spelling

_ANNOUNCED = {"Synset": "synsets", "Vector": "vectors", "Word": "words", "SENSE": "senses", "FORM_OF": "inflections"}
_EDGE_MAKERS = {
    "SENSE": elements.sense_edges,
    "TRANSLATES_TO": elements.translation_edges,
    "OPPOSITE_OF": elements.antonym_edges,
}


class Group(NamedTuple):
    """The nodes of one label, or the edges of one type."""

    kind: str
    identities: list[Identity]
    properties: list[Properties]
    checksums: list[int]

    def announce(self, progress: Progress) -> None:
        if self.identities and self.kind in _ANNOUNCED:
            progress(f"writing {len(self.identities):,} {_ANNOUNCED[self.kind]}")


class Contents:
    def __init__(self, graph: Graph) -> None:
        for name, space in graph.spaces.items():
            if space.dimensions > vectors.MAX_DIMENSIONS:
                raise ShobdojalError(f"the space {name} has more dimensions than Neo4j's {vectors.MAX_DIMENSIONS:,}")
        self.graph = graph
        self._nearest: list[Future[vectors.NearestWords]] = []

    @contextmanager
    def finding_nearest_words(self) -> Iterator[None]:
        """Inside this block words have their nearest words, which another thread computes meanwhile."""
        import_module("scipy.linalg")  # numba's products use its BLAS, and only a loaded one can be limited.
        cancelled = Event()
        with threadpool_limits(1), ThreadPoolExecutor(1) as pool:
            try:
                spaces = self.graph.spaces.values()
                self._nearest = [pool.submit(vectors.NearestWords, self.graph, space, cancelled) for space in spaces]
                yield
            finally:
                cancelled.set()

    def group(self, kind: str) -> Group:
        if kind in KEYS:
            rows = list({"Synset": self._synsets, "Word": self._words, "Vector": self._vectors}[kind]())
            identities: list[Identity] = [(row[KEYS[kind]],) for row in rows]
        else:
            rows, identities = [], []
            for _, start, end, properties in self._edges(kind):
                rows.append(properties)
                identities.append(identity_of(kind, (start, end), properties))
        return Group(kind, identities, rows, list(map(checksum, identities, rows)))

    def keys(self, label: str) -> list[str]:
        """Of the nodes with this label, in their group's order."""
        if label == "Synset":
            return list(self.graph.synset_ids)
        if label == "Word":
            return self._word_keys + self._only_forms
        return [self._word_keys[word] for word in vectors.words_with_vectors(self.graph).tolist()]

    @cached_property
    def _word_keys(self) -> list[str]:
        return self.graph.all_word_keys()

    @cached_property
    def _form_edges(self) -> list[Edge]:
        return list(form_edges(self.graph))

    @cached_property
    def _only_forms(self) -> list[str]:
        """The forms that are no words of the graph themselves."""
        return sorted({edge.start for edge in self._form_edges if self.graph.word_index(edge.start) is None})

    @cached_property
    def _synset_edges(self) -> dict[str, list[Edge]]:
        by_type = defaultdict(list)
        for edge in elements.synset_edges(self.graph):
            by_type[edge.type].append(edge)
        return by_type

    def _edges(self, kind: str) -> Iterable[Edge]:
        if kind in _EDGE_MAKERS:
            return _EDGE_MAKERS[kind](self.graph, self._word_keys)
        if kind == "HAS_VECTOR":
            return (Edge(kind, key, key, {}) for key in self.keys("Vector"))
        return self._form_edges if kind == "FORM_OF" else self._synset_edges[kind]

    def _synsets(self) -> Iterator[Properties]:
        for synset, language in zip(elements.synsets(self.graph), self.graph.synset_language.tolist(), strict=True):
            synset["caption"] = caption(synset["name"])
            yield synset if synset["lang"] == LANGUAGES[language] else synset | {"hierarchy": LANGUAGES[language]}

    def _words(self) -> Iterator[Properties]:
        words = list(elements.words(self.graph))
        for word in np.flatnonzero(self.graph.word_zipf >= LEAST_ZIPF).tolist():
            words[word]["zipf"] = round(float(self.graph.word_zipf[word]), 2)
        for space in self._nearest:
            for word, properties in space.result().properties(self._word_keys):
                words[word] |= properties
        yield from words
        for key in self._only_forms:
            yield {"key": key, "name": standard_spelling(key), "lang": language_of(key), "only_form": True}

    def _vectors(self) -> Iterator[Properties]:
        for word in vectors.words_with_vectors(self.graph).tolist():
            yield {"key": self._word_keys[word], **vectors.embeddings(self.graph, word)}
