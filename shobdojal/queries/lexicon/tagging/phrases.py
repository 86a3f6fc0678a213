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


class PhraseEntry(NamedTuple):
    places: range
    key: str
    tag: str


class PhraseFinder:
    def __init__(self, graph: Graph, reader: WordReader) -> None:
        self._graph, self._reader = graph, reader
        self._continuations = lru_cache(CACHED_WORDS)(self._find_continuations)
        self.is_verb = lru_cache(CACHED_WORDS)(self._is_verb)

    def _find_continuations(self, key: str) -> frozenset[str]:
        """The phrases that start with this word, and their second words."""
        phrases = self._graph.keys_from(key + " ")
        return frozenset(phrases + [phrase[len(key) + 1 :].partition(" ")[0] for phrase in phrases])

    def _is_verb(self, key: str) -> bool:
        """IndoWordNet's compounds do not count, since they would take the place of senses on WordNet's synsets."""
        rows = self._reader.senses(key).get("v")
        return bool(rows and self._graph.synset_language[self._graph.senses.synset[rows[0]]] == ENGLISH)

    def phrases(self, keys: list[str], lemmas: list[str], tags: list[str]) -> Iterator[PhraseEntry]:
        """In English: the longest at each place, from left to right."""
        free = 0
        for first in range(len(keys) - 1):
            head = lemmas[first] if tags[first] == "v" else keys[first]
            known = self._continuations(head)
            if first < free or not (keys[first + 1] in known or lemmas[first + 1] in known):
                continue
            for last in reversed(range(first + 1, min(first + LONGEST_PHRASE, len(keys)))):
                start = " ".join([head, *keys[first + 1 : last], ""])
                for key in (start + keys[last], start + lemmas[last]):
                    if free <= first and key in known and (tag := self._tag(key, tags[first], tags[last])):
                        yield PhraseEntry(range(first, last + 1), key, tag)
                        free = last + 1

    def _tag(self, key: str, first: str, last: str) -> str | None:
        """The phrase's tag, if the tags of its first and last words let them be that phrase."""
        for pos, rows in self._reader.senses(key).items():
            uses = sum(map(self._graph.senses.uses.item, rows))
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
