"""All that the graph knows about one word, each fact with its source."""

from __future__ import annotations

from typing import Any

from shobdojal.graph.elements import relation_type, synset_properties
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.finder import Form, Lexicon
from shobdojal.text.keys import language_of


def look_up(lexicon: Lexicon, word: str) -> dict[str, Any]:
    analysis = lexicon.analyse(word)
    senses = [
        _sense(lexicon, row, found.form)
        for found in (lexicon.bangla_senses(word), lexicon.english_senses(word))
        if found.form
        for row in found.items
    ]
    translations = _into_english(lexicon, word) if language_of(word) == "bn" else _into_bangla(lexicon, word)
    known = bool(senses or translations)
    return {
        "word": word,
        "status": "ok" if known else "unknown-word",
        "lemma": lexicon.name(analysis.lemma),
        "negated": analysis.negated,
        "senses": senses,
        "translations": translations,
        "suggestions": [] if known else lexicon.suggestions(word),
    }


def _sense(lexicon: Lexicon, row: int, form: Form) -> dict[str, Any]:
    graph, senses = lexicon.graph, lexicon.graph.senses
    synset = int(senses.synset[row])
    return synset_properties(graph, synset) | {
        "form": graph.word_names[senses.word[row]],
        "found": form.found if form.key == graph.word_key(senses.word[row]) else "lemma",
        "rank": int(senses.rank[row]),
        "count": int(senses.uses[row]),
        "source": graph.source_name(senses.source[row]),
        "relations": _relations(graph, synset),
    }


def _relations(graph: Graph, synset: int) -> list[dict[str, str]]:
    table = graph.relations
    found = dict.fromkeys(
        (relation_type(table.type[row]), "out", table.end[row], table.source[row])
        if table.start[row] == synset
        else (relation_type(table.type[row]), "in", table.start[row], table.source[row])
        for row in graph.relation_rows(synset)
    )
    return [
        {
            "type": kind,
            "direction": direction,
            "id": graph.synset_ids[other],
            "name": graph.synset_names[other],
            "source": graph.source_name(source),
        }
        for kind, direction, other, source in found
    ]


def _into_english(lexicon: Lexicon, word: str) -> list[dict[str, Any]]:
    graph, table = lexicon.graph, lexicon.graph.translations
    used_form, used = lexicon.translations(word)
    forms = dict.fromkeys(form.key for form in (lexicon.find(word, lexicon.translation_rows).form, used_form) if form)
    rows = [row for key in forms for row in lexicon.translation_rows(key)]
    if rows or used_form is None:
        return [_translation(graph, row, table.english[row], table.word[row]) for row in rows]
    form = lexicon.name(used_form.key)
    return [{"word": graph.word_names[lemma], "form": form, "confidence": None, "sources": ["links"]} for lemma in used]


def _into_bangla(lexicon: Lexicon, word: str) -> list[dict[str, Any]]:
    graph, table = lexicon.graph, lexicon.graph.translations

    def rows_of(key: str) -> list[int]:
        english = graph.word_index(key)
        return [] if english is None else list((table.english == english).nonzero()[0])

    rows = sorted(
        lexicon.find(word, rows_of).items, key=lambda row: (-table.votes[row], -graph.word_zipf[table.word[row]])
    )
    return [_translation(graph, row, table.word[row], table.english[row]) for row in rows]


def _translation(graph: Graph, row: int, word: int, form: int) -> dict[str, Any]:
    return {
        "word": graph.word_names[word],
        "form": graph.word_names[form],
        "confidence": float(graph.translations.confidence[row]),
        "sources": graph.translation_sources(row),
    }
