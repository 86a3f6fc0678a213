"""The graph as nodes and edges with properties: the one form that Neo4j, GraphML and networkx are given."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from shobdojal.graph.schema import INSTANCE_OF, LANGUAGES, PARTS_OF_SPEECH, RELATION_TYPES
from shobdojal.graph.store.graph import Graph
from shobdojal.text.vocabulary import POS_FLAGS

if TYPE_CHECKING:
    import networkx as nx

Properties = dict[str, Any]


class Edge(NamedTuple):
    """A word is named by its key and a synset by its id. Lemma relations may join two synsets more than once."""

    type: str
    start: str
    end: str
    properties: Properties


def end_labels(edge_type: str) -> tuple[str, str]:
    if edge_type in ("TRANSLATES_TO", "OPPOSITE_OF", "FORM_OF"):
        return "Word", "Word"
    return "Word" if edge_type == "SENSE" else "Synset", "Synset"


def word_properties(graph: Graph, word: int) -> Properties:
    found = {"key": graph.word_key(word), "name": graph.word_names[word], "lang": LANGUAGES[graph.word_language[word]]}
    return found | {"offensive": True} if graph.word_offensive[word] else found


def synset_properties(graph: Graph, synset: int) -> Properties:
    return {
        "id": graph.synset_ids[synset],
        "name": graph.synset_names[synset],
        "lang": graph.synset_ids[synset][:2],
        "pos": PARTS_OF_SPEECH[graph.synset_pos[synset]],
        "lemmas": graph.lemmas(synset),
        "gloss": graph.glosses[synset],
        "depth": int(graph.depth[synset]),
        "ic": float(graph.ic[synset]),
    }


def words(graph: Graph) -> Iterator[Properties]:
    """In the order of their numbers."""
    return (word_properties(graph, word) for word in range(len(graph.word_names)))


def synsets(graph: Graph) -> Iterator[Properties]:
    """In the order of their numbers."""
    return (synset_properties(graph, synset) for synset in range(len(graph.synset_ids)))


def relation_type(code: int) -> str:
    return "HYPERNYM" if code == INSTANCE_OF else RELATION_TYPES[code]


def edges(graph: Graph) -> Iterator[Edge]:
    keys = graph.all_word_keys()
    of_words = (make(graph, keys) for make in (sense_edges, translation_edges, antonym_edges, _inflection_edges))
    return chain(*of_words, synset_edges(graph))


def synset_edges(graph: Graph) -> Iterator[Edge]:
    ids = list(graph.synset_ids)
    for code, start, end, start_word, end_word, _ in zip(*(c.tolist() for c in graph.relations[1:]), strict=True):
        properties: Properties = {"instance": code == INSTANCE_OF} if code <= INSTANCE_OF else {}
        if start_word >= 0 and end_word >= 0:
            properties = {"start_lemma": graph.word_names[start_word], "end_lemma": graph.word_names[end_word]}
        yield Edge(relation_type(code), ids[start], ids[end], properties)


def sense_edges(graph: Graph, keys: list[str]) -> Iterator[Edge]:
    ids, table = list(graph.synset_ids), graph.senses
    sources = [source["name"] for source in graph.manifest["sources"]]
    columns = (table.word, table.synset, table.rank, table.order, table.uses, table.source, table.offensive)
    rows = zip(*(column.tolist() for column in columns), _rounded(table.confidence), strict=True)
    for word, synset, rank, order, uses, source, offensive, confidence in rows:
        properties = {"rank": rank, "order": order, "count": uses, "source": sources[source], "confidence": confidence}
        if offensive:
            properties["offensive"] = True
        yield Edge("SENSE", keys[word], ids[synset], properties)


def translation_edges(graph: Graph, keys: list[str]) -> Iterator[Edge]:
    table = graph.translations
    rows = zip(table.word.tolist(), table.english.tolist(), table.confidence.tolist(), strict=True)
    for index, (word, english, confidence) in enumerate(rows):
        properties = {"sources": graph.translation_sources(index), "confidence": confidence}
        yield Edge("TRANSLATES_TO", keys[word], keys[english], properties)


def antonym_edges(graph: Graph, keys: list[str]) -> Iterator[Edge]:
    """One for each pair of words, from the key that sorts first."""
    table = graph.antonyms
    rows = zip(
        table.word.tolist(), table.other.tolist(), table.source.tolist(), _rounded(table.confidence), strict=True
    )
    for word, other, source, confidence in rows:
        if keys[word] < keys[other]:
            properties = {"source": graph.source_name(source), "confidence": confidence}
            yield Edge("OPPOSITE_OF", keys[word], keys[other], properties)


def _inflection_edges(graph: Graph, keys: list[str]) -> Iterator[Edge]:
    for word, forms in graph.inflected_words.items():
        for lemma, flags in forms.items():
            yield Edge("FORM_OF", keys[word], lemma, {"pos": pos_letters(flags)})


def pos_letters(flags: int) -> str:
    return "".join(pos for pos in POS_FLAGS if flags & POS_FLAGS[pos])


def _rounded(confidences: np.ndarray) -> list[float]:
    """As they were written: 0.9 in 32 bits is 0.899999976."""
    return list(confidences.astype(float).round(6).tolist())


def node_name(label: str, identity: str) -> str:
    """A node's name in networkx: a synset's id, or `word:` and a word's key."""
    return f"word:{identity}" if label == "Word" else identity


def to_networkx(graph: Graph) -> nx.MultiDiGraph:
    import networkx as nx

    network = nx.MultiDiGraph()
    network.add_nodes_from((node_name("Word", word["key"]), {"kind": "Word", **word}) for word in words(graph))
    network.add_nodes_from((synset["id"], {"kind": "Synset", **synset}) for synset in synsets(graph))
    for edge in edges(graph):
        start, end = end_labels(edge.type)
        network.add_edge(node_name(start, edge.start), node_name(end, edge.end), type=edge.type, **edge.properties)
    return network
