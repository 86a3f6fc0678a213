"""The graph's nodes and edges as Arrow tables, with a column for each property. A null is an absent property."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from shobdojal.graph.schema import INSTANCE_OF, LANGUAGES, PARTS_OF_SPEECH, RELATION_CODES
from shobdojal.graph.store.graph import Graph
from shobdojal.text.vocabulary import POS_FLAGS

ROWS_AT_ONCE = 10_000


class EdgeTable(NamedTuple):
    """The ends are the numbers of words or synsets."""

    start: np.ndarray
    end: np.ndarray
    properties: dict[str, pa.Array]


def word_columns(graph: Graph, keys: pa.Array) -> dict[str, pa.Array]:
    return {
        "key": keys,
        "name": strings(graph, "word.name"),
        "lang": pa.array(LANGUAGES).take(graph.word_language),
        "offensive": _true_or_absent(graph.word_offensive),
    }


def synset_columns(graph: Graph) -> dict[str, pa.Array]:
    ids = strings(graph, "synset.id")
    return {
        "id": ids,
        "name": strings(graph, "synset.name"),
        "lang": pc.utf8_slice_codeunits(ids, 0, 2),
        "pos": pa.array(PARTS_OF_SPEECH).take(graph.synset_pos),
        "lemmas": pc.split_pattern(strings(graph, "synset.lemmas"), "\t"),
        "gloss": strings(graph, "synset.gloss"),
        "depth": pa.array(graph.depth, pa.int64()),
        "ic": pa.array(graph.ic, pa.float64()),
    }


def edge_table(graph: Graph, edge_type: str, keys: pa.Array) -> EdgeTable:
    """`keys` are those of the graph's words."""
    if edge_type == "SENSE":
        return _senses(graph)
    if edge_type == "TRANSLATES_TO":
        return _translations(graph)
    if edge_type == "OPPOSITE_OF":
        return _antonyms(graph, keys)
    return _inflections(graph) if edge_type == "FORM_OF" else _relations(graph, edge_type)


def rows_of(columns: dict[str, pa.Array], count: int) -> Iterator[dict[str, Any]]:
    """Each row's properties, without the absent ones."""
    for start in range(0, count, ROWS_AT_ONCE):
        rows: list[dict[str, Any]] = [{} for _ in range(min(ROWS_AT_ONCE, count - start))]
        for name, column in columns.items():
            for row, value in zip(rows, column[start : start + len(rows)].to_pylist(), strict=True):
                if value is not None:
                    row[name] = value
        yield from rows


def columns_of(rows: Sequence[dict[str, Any]]) -> dict[str, pa.Array]:
    return {name: pa.array([row.get(name) for row in rows]) for name in sorted(set().union(*rows))}


def strings(graph: Graph, name: str) -> pa.Array:
    """One of the graph's lists of strings, read in place."""
    starts, text = graph.arrays[f"{name}.starts"].astype(np.int32), graph.arrays[f"{name}.text"]
    return pa.StringArray.from_buffers(len(starts) - 1, pa.py_buffer(starts), pa.py_buffer(text))


def texts(items: Iterable[str]) -> pa.Array:
    return pa.array(items, pa.string())


def pos_letters(flags: int) -> str:
    return "".join(pos for pos in POS_FLAGS if flags & POS_FLAGS[pos])


def _senses(graph: Graph) -> EdgeTable:
    table = graph.senses
    properties = {
        "rank": pa.array(table.rank, pa.int64()),
        "order": pa.array(table.order, pa.int64()),
        "count": pa.array(table.uses, pa.int64()),
        "source": _source_names(graph, table.source),
        "confidence": _as_written(table.confidence),
        "offensive": _true_or_absent(table.offensive),
    }
    return EdgeTable(table.word, table.synset, properties)


def _translations(graph: Graph) -> EdgeTable:
    table = graph.translations
    sources = pa.array(graph.manifest["translation_sources"], pa.list_(pa.string())).take(table.sources)
    return EdgeTable(table.word, table.english, {"sources": sources, "confidence": pa.array(table.confidence, "f8")})


def _antonyms(graph: Graph, keys: pa.Array) -> EdgeTable:
    """One for each pair of words, from the key that sorts first."""
    table = graph.antonyms
    kept = np.flatnonzero(pc.less(keys.take(table.word), keys.take(table.other)))
    properties = {"source": _source_names(graph, table.source[kept]), "confidence": _as_written(table.confidence[kept])}
    return EdgeTable(table.word[kept], table.other[kept], properties)


def _inflections(graph: Graph) -> EdgeTable:
    found = [
        (word, graph.word_index(lemma), flags)
        for word, forms in graph.inflected_words.items()
        for lemma, flags in forms.items()
    ]
    words, lemmas, flags = np.array(found, np.int32).reshape(-1, 3).T
    return EdgeTable(words, lemmas, {"pos": texts(map(pos_letters, flags.tolist()))})


def _relations(graph: Graph, edge_type: str) -> EdgeTable:
    table, names, is_hypernym = graph.relations, strings(graph, "word.name"), edge_type == "HYPERNYM"
    kept = table.type <= INSTANCE_OF if is_hypernym else table.type == RELATION_CODES[edge_type]
    start_word, end_word = table.start_word[kept], table.end_word[kept]
    no_lemmas = (start_word < 0) | (end_word < 0)
    properties = {
        "start_lemma": names.take(pa.array(start_word, mask=no_lemmas)),
        "end_lemma": names.take(pa.array(end_word, mask=no_lemmas)),
    }
    if is_hypernym:
        properties["instance"] = pa.array(table.type[kept] == INSTANCE_OF, mask=~no_lemmas)
    return EdgeTable(table.start[kept], table.end[kept], properties)


def _source_names(graph: Graph, sources: np.ndarray) -> pa.Array:
    return texts([source["name"] for source in graph.manifest["sources"]]).take(sources)


def _true_or_absent(marks: np.ndarray) -> pa.Array:
    return pa.array(np.ones(len(marks), bool), mask=marks == 0)


def _as_written(confidences: np.ndarray) -> pa.Array:
    """0.9 in 32 bits is 0.899999976."""
    return pa.array(confidences.astype(float).round(6))
