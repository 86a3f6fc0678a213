"""Every question about words, for any method, on one graph and backend."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.files.inputs import Pairs, as_pairs, as_strings
from shobdojal.graph.backend import Backend
from shobdojal.graph.schema import LANGUAGES, PARTS_OF_SPEECH
from shobdojal.queries.lexicon.finder import GraphWords, Lexicon
from shobdojal.queries.words.hybrid import Hybrid
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.method import Method, Words
from shobdojal.queries.words.pairs import STATUSES, Scores
from shobdojal.queries.words.results import Explanation, Neighbour, Result
from shobdojal.queries.words.taxonomy import Taxonomy
from shobdojal.queries.words.vectors import choose_space, vector_cross_method, vector_method
from shobdojal.queries.words.wordnet import wordnet_cross_method, wordnet_method
from shobdojal.text.keys import language_of

# Each method, and the options that it takes.
METHODS = {
    "hybrid": ("pos",),
    "wordnet": ("measure", "pos", "simulate_root"),
    "wordnet-cross": ("measure", "pos", "simulate_root"),
    "vector": ("space",),
    "vector-cross": ("space",),
}
MAX_MATRIX_CELLS = 500_000_000


class Request(NamedTuple):
    method: str | None = None
    measure: str | None = None
    pos: str | None = None
    simulate_root: bool = False
    space: str | None = None

    def checked(self) -> Request:
        """With its defaults filled in. The default method is the first that takes the options given."""
        given = [option for option in self._fields[1:] if getattr(self, option)]
        method = self.method or next((name for name in METHODS if set(given) <= set(METHODS[name])), "hybrid")
        for kind, value, choices in (
            ("method", method, METHODS),
            ("measure", self.measure or "path", MEASURES),
            ("part of speech", self.pos or "n", PARTS_OF_SPEECH),
        ):
            if value not in choices:
                raise ShobdojalError(f"unknown {kind} {value!r}: choose from {', '.join(choices)}")
        for option in given:
            if option not in METHODS[method]:
                takers = " and ".join(name for name, options in METHODS.items() if option in options)
                raise ShobdojalError(f"the option {option.replace('_', '-')} is for {takers}, not for {method}")
        return self._replace(method=method, measure=self.measure or ("path" if "measure" in METHODS[method] else None))


class WordQueries:
    """Every request must have been `checked`."""

    def __init__(self, lexicon: Lexicon, backend: Backend) -> None:
        self._lexicon = lexicon
        self._backend = backend
        self.method = lru_cache(64)(self._make_method)
        self._vocabulary = lru_cache(4)(self._gather_vocabulary)

    def _make_method(self, request: Request) -> Method:
        lexicon = self._lexicon
        if request.measure:
            taxonomy = Taxonomy(lexicon.graph, self._backend, MEASURES.index(request.measure), request.simulate_root)
            make = wordnet_method if request.method == "wordnet" else wordnet_cross_method
            return make(lexicon, taxonomy, request.pos)
        if request.method == "hybrid":
            return Method([Hybrid(lexicon, self._backend, request.pos)])
        return (vector_method if request.method == "vector" else vector_cross_method)(lexicon, request.space)

    def score(self, pairs: Pairs, request: Request) -> Scores:
        first, second = (np.ascontiguousarray(side, np.int32) for side in pairs[1:])
        return self.method(request).score(Pairs(pairs.words, first, second))

    def similarity(self, word1: str, word2: str, request: Request) -> Result:
        pairs = as_pairs([(word1, word2)])
        (value,), (reason,) = self.score(pairs, request)
        words = as_strings((word1, word2))
        method, lexicon = self.method(request), self._lexicon
        comparer = method.comparer_for(*words)
        forms = [comparer.find(word).form for word in words]
        missing = [word for word, form in zip(words, forms, strict=True) if form is None]
        # One word's absence can send the other to a resource that lacks it too; that is not the other's fault.
        nowhere = [word for word in missing if not any(other.find(word).form for other in method.comparers)]
        form1, form2 = (form and lexicon.name(form.key) for form in forms)
        return Result(
            word1,
            word2,
            str(request.method),
            None if np.isnan(value) else float(value),
            STATUSES[reason],
            request.measure,
            comparer.space,
            form1 or None,
            form2 or None,
            negated=[word for word, form in zip(words, forms, strict=True) if form and form.negated],
            unknown=list(dict.fromkeys(nowhere or missing)),
            suggestions=[
                other
                for word in dict.fromkeys(nowhere)
                if not lexicon.analyse(word).known
                for other in lexicon.suggestions(word)
            ],
        )

    def explain(self, word1: str, word2: str, request: Request) -> Explanation:
        result = self.similarity(word1, word2, request)
        words = as_strings((word1, word2))
        return Explanation(**vars(result), **vars(self.method(request).comparer_for(*words).explain(*words)))

    def matrix(self, words1: Iterable[str], words2: Iterable[str], request: Request) -> np.ndarray:
        rows, columns = as_strings(words1), as_strings(words2)
        if len(rows) * len(columns) > MAX_MATRIX_CELLS:
            raise ShobdojalError(
                f"a matrix of {len(rows):,} by {len(columns):,} is over the limit of {MAX_MATRIX_CELLS:,} cells: "
                "ask for it in parts"
            )
        method = self.method(request)
        return method.matrix(Words(method, rows), Words(method, columns))

    def neighbours(self, word: str, count: int, language: str | None, request: Request) -> list[Neighbour]:
        """The best of the whole vocabulary; of equals, the commoner. None for an unknown word."""
        language = language or language_of(word)
        if language not in LANGUAGES or count < 1:
            raise ShobdojalError(f"neighbours needs a count from 1 up and a language among {', '.join(LANGUAGES)}")
        method, lexicon = self.method(request), self._lexicon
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
                self.method(request), list(map(space.key, np.flatnonzero(space.row_language == code).tolist()))
            )
        wanted = graph.word_language == code
        if language == "en":
            wanted[list(graph.inflected_words)] = False
        words = np.flatnonzero(wanted)
        words = words[np.argsort(-graph.word_zipf[words], kind="stable")]
        return Words(self.method(request), GraphWords(graph, words))
