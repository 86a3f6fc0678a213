"""Resolves the common forms of both languages once, as the arrays that `Forms` reads."""

from __future__ import annotations

import marisa_trie
import numpy as np

from shobdojal.graph.store.arrays import Arrays, open_trie, pack_trie, row_starts
from shobdojal.graph.store.forms import HOWS, POS_CODES, Resolver
from shobdojal.graph.store.graph import Graph
from shobdojal.text.keys import EDGE_PUNCTUATION

LEAST_ZIPF = 2.4  # The Bangla forms from here up are 99% of those in running text.


class _VocabularyInDicts:
    """Several times faster than the graph's tries."""

    def __init__(self, graph: Graph, keys: list[str]) -> None:
        values = graph.arrays["frequency.value"].tolist()
        self.counted = {key: values[row] for key, row in open_trie(graph.arrays["frequency.keys"]).iteritems()}
        self._flags = dict(zip(keys, graph.word_flags.tolist(), strict=True))
        self.keys_from = graph.keys_from

    def flags(self, key: str) -> int:
        return self._flags.get(key, 0)

    def zipf(self, key: str) -> float:
        return self.counted.get(key, 0.0)


def form_arrays(graph: Graph, keys: list[str]) -> Arrays:
    vocabulary = _VocabularyInDicts(graph, keys)
    resolve = Resolver(graph, vocabulary)
    common = [
        key for key, zipf in vocabulary.counted.items() if zipf >= LEAST_ZIPF and key == key.strip(EDGE_PUNCTUATION)
    ]
    resolved = {key: resolve(key) for key in common}
    trie = marisa_trie.Trie({form.key for _, own, others in resolved.values() for form in own + others})
    rows = dict(trie.iteritems())

    word_of = {key: word for word, key in enumerate(keys)}
    forms = np.zeros(len(rows), [("word", np.int32), ("lemma", np.int32), ("pos", np.uint8), ("negated", bool)])
    forms["word"][list(rows.values())] = [word_of.get(key, -1) for key in rows]
    forms[["lemma", "pos", "negated"]][[rows[key] for key in common]] = [
        (rows[analysis.lemma], POS_CODES.index(analysis.pos), analysis.negated) for analysis, _, _ in resolved.values()
    ]
    readings = np.array(
        [
            (rows[key], rows[form.key], HOWS.index(form.found), form.negated, form.pos, form.likely)
            for key in sorted(common, key=rows.__getitem__)
            for form in resolved[key].own + resolved[key].respellings
        ],
        [
            ("owner", np.int32),
            ("form", np.int32),
            ("found", np.uint8),
            ("negated", bool),
            ("pos", np.uint8),
            ("likely", bool),
        ],
    )
    arrays = {"form.keys": pack_trie(trie), "form.starts": row_starts(readings["owner"], len(rows))}
    arrays |= {f"form.{name}": forms[name].copy() for name in forms.dtype.names or ()}
    return arrays | {f"reading.{name}": readings[name].copy() for name in (readings.dtype.names or ())[1:]}
