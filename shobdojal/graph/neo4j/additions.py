"""The words, and the edges between our kinds of node, that researchers have added to a server."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from shobdojal.graph.elements import Properties
from shobdojal.graph.neo4j.connection import Connection
from shobdojal.graph.neo4j.ownership import Identity, lemmas_of
from shobdojal.graph.neo4j.statements import statement
from shobdojal.text.keys import language_of, word_key

# An edge's kind, by its type and the labels of its ends. People draw some either way round.
_KINDS = {
    ("SENSE", "Word", "Synset"): "SENSE",
    ("SENSE", "Synset", "Word"): "SENSE",
    ("TRANSLATES_TO", "Word", "Word"): "TRANSLATES_TO",
    ("HYPERNYM", "Synset", "Synset"): "HYPERNYM",
    ("OPPOSITE_OF", "Word", "Word"): "OPPOSITE_OF",
    ("ANTONYM", "Word", "Word"): "OPPOSITE_OF",
}
_ANTONYM_HINT = "draw an antonym between two words, and not their synsets"


class Addition(NamedTuple):
    id: str
    properties: Properties
    spellings: tuple[str, ...]  # Of the word, or of the edge's ends, in the order of the identity.

    def agrees_with(self, confidence: float | None) -> bool:
        """With one of ours. To draw an edge without a confidence is to be sure of it."""
        return bool(self.properties.get("confidence", 1) == (1 if confidence is None else confidence))


class Additions:
    """Each is read when it is first needed, and has the identity that it would have as one of ours."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of(self, kind: str) -> dict[Identity, Addition]:
        if kind == "Word":
            return self._words
        return self._edges[0].get(kind, {}) if kind in _KINDS.values() else {}

    @property
    def others(self) -> list[str]:
        """The added edges that no correction can stand for, as patterns."""
        return self._edges[1]

    @cached_property
    def _words(self) -> dict[Identity, Addition]:
        records = self._connection.read(statement("load/added_words"))
        # Of two with one key, the one that has it exactly comes last and stays.
        records.sort(key=lambda record: record["properties"].get("key") == word_key(record["word"]))
        return {(word_key(word),): Addition(id_, properties, (word,)) for id_, properties, word in records}

    @cached_property
    def _edges(self) -> tuple[dict[str, dict[Identity, Addition]], list[str]]:
        found: dict[str, dict[Identity, Addition]] = {}
        others = []
        for id_, type_, properties, ends in self._connection.read(statement("load/added_edges")):
            kind = _KINDS.get((type_, *(end["label"] for end in ends)))
            if not kind or not all(isinstance(end[part], str) for end in ends for part in ("key", "name")):
                why = _ANTONYM_HINT if type_ in ("ANTONYM", "OPPOSITE_OF") else "no correction stands for it"
                others.append(f"({ends[0]['name']})-[:{type_}]->({ends[1]['name']}): {why}")
                continue
            for end in ends:
                if end["label"] == "Word":
                    end["key"] = word_key(end["key"])
                if end["label"] == "Synset" or word_key(end["name"]) != end["key"]:
                    end["name"] = end["key"]
            if kind == "SENSE":
                ends.sort(key=lambda end: end["label"] != "Word")
            elif kind != "HYPERNYM":
                ends.sort(key=lambda end: language_of(end["key"]) if kind == "TRANSLATES_TO" else end["key"])
            identity = (*(end["key"] for end in ends), *(None for _ in lemmas_of(kind)))
            found.setdefault(kind, {})[identity] = Addition(id_, properties, tuple(end["name"] for end in ends))
        return found, others
