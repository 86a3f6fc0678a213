"""The graph as nodes and edges with properties, one at a time. `tables` has the same in columns."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from shobdojal.graph.schema import INSTANCE_OF, LANGUAGES, PARTS_OF_SPEECH, RELATION_TYPES
from shobdojal.graph.store.graph import Graph

if TYPE_CHECKING:
    import networkx as nx

Properties = dict[str, Any]

WORD_EDGES = ("SENSE", "TRANSLATES_TO", "OPPOSITE_OF", "FORM_OF")
SYNSET_EDGES = tuple(name for name in RELATION_TYPES if name != "INSTANCE_OF")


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
    from shobdojal.graph import tables  # Arrow is slow to import.

    names = {"Word": graph.all_word_keys(), "Synset": list(graph.synset_ids)}
    keys = tables.texts(names["Word"])
    for edge_type in (*WORD_EDGES, *SYNSET_EDGES):
        start, end, columns = tables.edge_table(graph, edge_type, keys)
        starts, ends = (names[label] for label in end_labels(edge_type))
        for first, second, properties in zip(
            start.tolist(), end.tolist(), tables.rows_of(columns, len(start)), strict=True
        ):
            yield Edge(edge_type, starts[first], ends[second], properties)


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
