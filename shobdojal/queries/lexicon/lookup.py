"""All that the graph knows about one word, each fact with its source."""

from __future__ import annotations

from typing import Any

from shobdojal.graph.elements import relation_type, synset_properties
from shobdojal.graph.schema import SURE_SENSE
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.lexicon.synsets import Wordnet
from shobdojal.text.keys import word_key

Entry = dict[str, Any]


def look_up(lexicon: Lexicon, word: str, offensive: bool = False) -> Entry:
    """Slurs and obscenities are left out, unless they are asked for or the word is one."""
    graph, analysis = lexicon.graph, lexicon.analyse(word)
    numbers = dict.fromkeys(map(graph.word_index, (lexicon.key(word), analysis.lemma)))
    own = [number for number in numbers if number is not None]
    is_offensive = bool(own and graph.word_offensive[own[0]])
    facts = _Facts(lexicon, offensive or is_offensive or lexicon.synset_of(word) is not None)
    entry = {
        "senses": facts.senses(word),
        "translations": facts.into_english(word) if lexicon.language(word) == "bn" else facts.into_bangla(word),
        "antonyms": facts.antonyms(own),
        "tags": [tag for tag in graph.tags(own[0]) if tag != "junk"] if own else [],
    }
    known = is_offensive or any(entry.values())
    return {
        "word": word,
        "status": "ok" if known else "unknown-word",
        "lemma": lexicon.name(analysis.lemma),
        "negated": analysis.negated,
        "offensive": is_offensive,
        **entry,
        "suggestions": [] if known else lexicon.suggestions(word),
    }


class _Facts:
    def __init__(self, lexicon: Lexicon, offensive: bool) -> None:
        self._lexicon, self._graph, self._offensive = lexicon, lexicon.graph, offensive
        self._wordnet = Wordnet(lexicon)

    def _shows(self, word: int) -> bool:
        return self._offensive or not self._graph.word_offensive[word]

    def senses(self, word: str) -> list[Entry]:
        """The commonest first. A synset that two readings share is given once."""
        table = self._graph.senses
        rows: dict[int, int] = {}
        for row in self._wordnet.sense_rows(word):
            if self._offensive or not table.offensive[row]:
                rows.setdefault(int(table.synset[row]), row)
        return [self._sense(word, synset, row) for synset, row in rows.items()]

    def _sense(self, word: str, synset: int, row: int) -> Entry:
        graph, senses, lexicon = self._graph, self._graph.senses, self._lexicon
        key = graph.word_key(senses.word[row])
        forms = (form for tier in lexicon.forms.tiers(lexicon.key(word), False) for form in tier)
        bangla = self._wordnet.members(synset, "bn", self._offensive)
        return synset_properties(graph, synset) | {
            "lemmas": self._lemmas(synset),
            "bangla": [name for name, at in bangla.items() if senses.confidence[at] >= SURE_SENSE],
            "form": graph.word_names[senses.word[row]],
            "found": next((form.found for form in forms if form.key == key), "lemma"),
            "rank": int(senses.rank[row]),
            "count": int(senses.uses[row]),
            "confidence": round(float(senses.confidence[row]), 3),
            "offensive": bool(senses.offensive[row]),
            "source": graph.source_name(senses.source[row]),
            "relations": self._relations(synset),
        }

    def _lemmas(self, synset: int) -> list[str]:
        graph, senses = self._graph, self._graph.senses

        def is_harmless(lemma: str) -> bool:
            word = graph.word_index(word_key(lemma))
            if word is None:
                return True
            rows = slice(senses.starts[word], senses.starts[word + 1])
            return self._shows(word) and not senses.offensive[rows][senses.synset[rows] == synset].any()

        return [lemma for lemma in graph.lemmas(synset) if self._offensive or is_harmless(lemma)]

    def _relations(self, synset: int) -> list[dict[str, str]]:
        graph, table = self._graph, self._graph.relations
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
            if self._offensive or self._has_harmless_name(other)
        ]

    def _has_harmless_name(self, synset: int) -> bool:
        name = word_key(self._graph.synset_names[synset])
        hidden = set(self._graph.lemmas(synset)).difference(self._lemmas(synset))
        return not any(name.startswith(word_key(lemma) + ".") for lemma in hidden)

    def antonyms(self, words: list[int]) -> list[Entry]:
        graph, table = self._graph, self._graph.antonyms
        return [
            {
                "word": graph.word_names[table.other[row]],
                "form": graph.word_names[word],
                "confidence": round(float(table.confidence[row]), 3),
                "source": graph.source_name(table.source[row]),
            }
            for word in words
            for row in range(table.starts[word], table.starts[word + 1])
            if self._shows(table.other[row])
        ]

    def into_english(self, word: str) -> list[Entry]:
        lexicon, graph, table = self._lexicon, self._graph, self._graph.translations
        readings = lexicon.translation_readings(word)
        forms = [found.form for found in (*lexicon.find_all(word, lexicon.translation_rows), *readings) if found.form]
        rows = [
            row
            for key in dict.fromkeys(form.key for form in forms)
            for row in sorted(lexicon.translation_rows(key), key=lambda row: -table.votes[row])
        ]
        if rows:
            shown = (row for row in rows if self._shows(table.english[row]))
            return [_translation(graph, row, table.english[row], table.word[row]) for row in shown]
        return [
            {"word": graph.word_names[lemma], "form": lexicon.name(form.key), "confidence": None, "sources": ["links"]}
            for form, lemmas in readings
            for lemma in lemmas
            if form and self._shows(lemma)
        ]

    def into_bangla(self, word: str) -> list[Entry]:
        graph, table = self._graph, self._graph.translations

        def rows_of(key: str) -> list[int]:
            english = graph.word_index(key)
            return [] if english is None else list((table.english == english).nonzero()[0])

        rows = [row for row in self._lexicon.find(word, rows_of).items if self._shows(table.word[row])]
        rows.sort(key=lambda row: (-table.votes[row], -graph.word_zipf[table.word[row]]))
        return [_translation(graph, row, table.word[row], table.english[row]) for row in rows]


def _translation(graph: Graph, row: int, word: int, form: int) -> Entry:
    return {
        "word": graph.word_names[word],
        "form": graph.word_names[form],
        "confidence": float(graph.translations.confidence[row]),
        "sources": graph.translation_sources(row),
    }
