"""The readings of common forms as edges, since Cypher cannot work them out."""

from __future__ import annotations

from collections.abc import Iterator

from shobdojal.graph.elements import Edge
from shobdojal.graph.schema import LEAST_SERVED_ZIPF
from shobdojal.graph.store.arrays import open_trie
from shobdojal.graph.store.forms import Forms
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.tables import pos_letters
from shobdojal.text.keys import language_of


def form_edges(graph: Graph) -> Iterator[Edge]:
    """From each common form, and each English word that is only an inflection, to the other words that it can be."""
    forms, zipf = Forms(graph), graph.arrays["frequency.value"]
    common = (
        key for key, row in open_trie(graph.arrays["frequency.keys"]).iteritems() if zipf[row] >= LEAST_SERVED_ZIPF
    )
    for key in sorted({*common, *map(graph.word_key, graph.inflected_words)}):
        analysis, own, _ = forms.resolve(key)
        english = (Edge("FORM_OF", key, form.key, {"pos": pos_letters(form.pos)}) for form in own[1:])
        for edge in _bangla_readings(graph, forms, key) if language_of(key) == "bn" else english:
            if edge.end == analysis.lemma:
                edge.properties["main"] = True
            yield edge


def _bangla_readings(graph: Graph, forms: Forms, key: str) -> Iterator[Edge]:
    """A reading of a higher `tier` counts only where the lower ones give nothing. A head only lends translations."""
    seen, starts, is_translated = {key}, graph.translations.starts, False
    for tier, readings in enumerate(forms.tiers(key, by_head=True)):
        if is_translated and readings[0].found == "head":
            return
        for form in readings:
            if (word := graph.word_index(form.key)) is None:
                continue
            is_translated |= starts[word] < starts[word + 1]
            if form.key not in seen:
                seen.add(form.key)
                yield Edge("FORM_OF", key, form.key, {"found": form.found, "tier": tier} if tier else {})
