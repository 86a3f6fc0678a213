"""The words that are most like a word."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.graph.schema import LANGUAGES
from shobdojal.queries.lexicon.finder import GraphWords, Lexicon
from shobdojal.queries.words.method import Method, Words
from shobdojal.queries.words.request import Request
from shobdojal.queries.words.results import Neighbour
from shobdojal.queries.words.vectors import choose_space
from shobdojal.text.keys import language_of


class NeighbourSearch:
    def __init__(self, lexicon: Lexicon, method: Callable[[Request], Method]) -> None:
        self._lexicon = lexicon
        self._method = method
        self._vocabulary = lru_cache(4)(self._gather_vocabulary)

    def __call__(self, word: str, count: int, language: str | None, request: Request) -> list[Neighbour]:
        """The best of the whole vocabulary; of equals, the commoner. None for an unknown word."""
        language = language or language_of(word)
        if language not in LANGUAGES or count < 1:
            raise ShobdojalError(f"neighbours needs a count from 1 up and a language among {', '.join(LANGUAGES)}")
        method, lexicon = self._method(request), self._lexicon
        vocabulary = self._vocabulary(request, language, language_of(word))
        scores = method.matrix(Words(method, [word]), vocabulary)[0]
        # The word's own forms, and misspellings, are left out, so more than `count` may have to be looked at.
        itself = {lexicon.key(word), lexicon.analyse(word).lemma}
        found: list[Neighbour] = []
        scores = np.where(scores > 0, scores, 0)
        while len(found) < count and scores.any():
            floor = np.partition(scores, -min(count, len(scores)))[-min(count, len(scores))]
            best = np.flatnonzero((scores >= floor) & (scores > 0))
            best = best[np.argsort(-scores[best], kind="stable")[:count]]
            for key, score in zip(
                (vocabulary.words[index] for index in best.tolist()), scores[best].tolist(), strict=True
            ):
                if itself.isdisjoint((key, lexicon.analyse(key).lemma)) and not lexicon.is_misspelling(key):
                    found.append(Neighbour(lexicon.name(key), score))
            scores[best] = 0
        return found[:count]

    def _gather_vocabulary(self, request: Request, language: str, asked_in: str) -> Words:
        """The words of one language, commonest first: a space's own for `vector`, and otherwise the graph's."""
        graph, code = self._lexicon.graph, LANGUAGES.index(language)
        if request.method == "vector":
            space = choose_space(graph, request.space, {language, asked_in})
            return Words(
                self._method(request), list(map(space.key, np.flatnonzero(space.row_language == code).tolist()))
            )
        wanted = graph.word_language == code
        if language == "en":
            wanted[list(graph.inflected_words)] = False
        words = np.flatnonzero(wanted)
        words = words[np.argsort(-graph.word_zipf[words], kind="stable")]
        return Words(self._method(request), GraphWords(graph, words))
