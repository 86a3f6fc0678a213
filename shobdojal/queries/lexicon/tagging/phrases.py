"""Phrases that a wordnet has as one word: ice cream, gave up, of course, মারা যাওয়া."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from shobdojal.graph.schema import ENGLISH
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.lexicon.tagging.clues import WordReader

LONGEST_PHRASE = 4
LEAST_USES = 5  # Rarer phrases of small words mostly meet by chance: "to it", "in a way".
_NOUNS = ("n", "name")


class Phrase(NamedTuple):
    places: range
    key: str
    tag: str


class PhraseFinder:
    def __init__(self, graph: Graph, reader: WordReader) -> None:
        self._graph, self._reader = graph, reader
        self._continuations = lru_cache(CACHED_WORDS)(self._second_words)
        self.is_verb = lru_cache(CACHED_WORDS)(self._is_verb)

    def _second_words(self, key: str) -> frozenset[str]:
        return frozenset(phrase[len(key) + 1 :].partition(" ")[0] for phrase in self._graph.keys_from(key + " "))

    def _is_verb(self, key: str) -> bool:
        """IndoWordNet's compounds do not count, since they would take the place of senses on WordNet's synsets."""
        rows = self._reader.senses(key).get("v")
        return bool(rows and self._graph.synset_language[self._graph.senses.synset[rows[0]]] == ENGLISH)

    def phrases(self, keys: list[str], lemmas: list[str], tags: list[str]) -> Iterator[Phrase]:
        """In English: the longest at each place, from left to right."""
        free = 0
        for first in range(len(keys) - 1):
            head = lemmas[first] if tags[first] == "v" else keys[first]
            if first < free or self._continuations(head).isdisjoint((keys[first + 1], lemmas[first + 1])):
                continue
            for last in reversed(range(first + 1, min(first + LONGEST_PHRASE, len(keys)))):
                written = (" ".join([head, *keys[first + 1 : last], end]) for end in (keys[last], lemmas[last]))
                found = next(((key, tag) for key in written if (tag := self._tag(key, tags[first], tags[last]))), None)
                if found:
                    yield Phrase(range(first, last + 1), *found)
                    free = last + 1
                    break

    def _tag(self, key: str, first: str, last: str) -> str | None:
        """The phrase's tag, if the tags of its first and last words let them be that phrase."""
        for pos, rows in self._reader.senses(key).items():
            uses = self._graph.senses.uses[rows].sum()
            if pos == "n" and first in (*_NOUNS, "a") and last in (*_NOUNS, "a", "v"):
                return "name" if last == "name" else pos
            if (
                pos == "v"
                and first == "v"
                and (last == "n" or (last == "r" and uses) or (last == "postp" and uses >= LEAST_USES))
            ):
                return pos
            if pos == "r" and uses >= LEAST_USES and first != "v":
                return pos
        return None
