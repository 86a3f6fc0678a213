"""The whole graph as GraphML, written as a stream: networkx would first hold it all in memory, and takes no lists."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from shobdojal.graph import elements
from shobdojal.graph.elements import Properties
from shobdojal.graph.store.graph import Graph
from shobdojal.views.colours import NODE_COLOURS

# Gephi takes `label` as the caption and `r`, `g` and `b` as the colour.
ATTRIBUTES = {
    "all": {"string": "pos", "boolean": "offensive"},
    "node": {"string": "label kind lang lemmas gloss", "int": "depth r g b", "double": "ic"},
    "edge": {
        "string": "relation sources start_lemma end_lemma",
        "int": "rank order count",
        "double": "confidence",
        "boolean": "instance",
    },
}
# An edge's `source` and `type` mean something else in Gephi.
RENAMED = {"name": "label", "source": "sources"}

_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_SPECIAL = re.compile('[&<>"\x00-\x1f\ud800-\udfff\ufffe\uffff]')


def write_graphml(graph: Graph, file: BinaryIO) -> None:
    """Nodes are named as in `to_networkx`. Vectors are left out."""
    file.writelines(map(str.encode, _lines(graph)))


def _lines(graph: Graph) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for owner, by_type in ATTRIBUTES.items():
        for kind, names in by_type.items():
            for name in names.split():
                yield f'<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>\n'
    yield '<graph edgedefault="directed">\n'
    marks = {
        (kind, language): _data({"kind": kind, **dict(zip("rgb", bytes.fromhex(colours.fill[1:]), strict=True))})
        for (kind, language), colours in NODE_COLOURS.items()
    }
    for kind, identity, nodes in (("Word", "key", elements.words(graph)), ("Synset", "id", elements.synsets(graph))):
        for node in nodes:
            yield f'<node id="{_id(kind, node.pop(identity))}">{_data(node)}{marks[kind, node["lang"]]}</node>\n'
    for edge in elements.edges(graph):
        start, end = elements.end_labels(edge.type)
        data = _data({"relation": edge.type, **edge.properties})
        yield f'<edge source="{_id(start, edge.start)}" target="{_id(end, edge.end)}">{data}</edge>\n'
    yield "</graph>\n</graphml>\n"


def _id(kind: str, identity: str) -> str:
    # With backslashes doubled, a character that is spelled out cannot make two names one.
    return _escaped(elements.node_name(kind, identity).replace("\\", "\\\\"))


def _data(properties: Properties) -> str:
    return "".join(
        [
            f'<data key="{RENAMED.get(name, name)}">{_text(value)}</data>'
            for name, value in properties.items()
            if value != ""
        ]
    )


def _text(value: object) -> str:
    if isinstance(value, list):
        value = "; ".join(value)
    return _escaped(value) if isinstance(value, str) else str(value).lower()


def _escaped(text: str) -> str:
    """A character that XML cannot hold is spelled out, as in \\x1b."""
    return _SPECIAL.sub(lambda found: _ENTITIES.get(found[0]) or ascii(found[0])[1:-1], text)
