"""Every question about words, for any method, on one graph and backend."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, cast, get_args

import numpy as np

from shobdojal.errors import ShobdojalError
from shobdojal.files.inputs import Pairs, as_string, as_strings
from shobdojal.graph.backend import Backend
from shobdojal.queries.lexicon.batches import WordBatch
from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.words.hybrid import Hybrid
from shobdojal.queries.words.measures import MEASURES
from shobdojal.queries.words.method import Comparer, Method, PlacedWord, ProfiledWords
from shobdojal.queries.words.pairs import STATUSES, Scores
from shobdojal.queries.words.request import Request, WordMethod
from shobdojal.queries.words.results import Explanation, Result
from shobdojal.queries.words.taxonomy import Taxonomy
from shobdojal.queries.words.vectors import vector_cross_method, vector_method
from shobdojal.queries.words.wordnet import wordnet_cross_method, wordnet_method

if TYPE_CHECKING:
    from shobdojal.queries.words.neighbours import NeighbourSearch

MAX_MATRIX_CELLS = 500_000_000
REMEMBERED_WORDS = 1 << 15  # Of single pairs. Each keeps a few kilobytes of its profile.


class WordQueries:
    """Every request must have been `checked`."""

    def __init__(self, lexicon: Lexicon, backend: Backend) -> None:
        self.lexicon = lexicon
        self.backend = backend
        self.method = lru_cache(64)(self._make_method)
        self._remembered: dict[tuple[str, Request], PlacedWord] = {}

    @cached_property
    def neighbours(self) -> NeighbourSearch:
        from shobdojal.queries.words.neighbours import NeighbourSearch

        return NeighbourSearch(self.lexicon, self.method)

    def methods(self) -> list[WordMethod]:
        """The methods that this graph has the sources for."""
        spaces = self.lexicon.graph.spaces.values()
        lacking = {"vector": not spaces, "vector-cross": not any("en" in space.languages for space in spaces)}
        return [method for method in get_args(WordMethod) if not lacking.get(method)]

    def _make_method(self, request: Request) -> Method:
        lexicon = self.lexicon
        if request.measure:
            taxonomy = Taxonomy(lexicon.graph, self.backend, MEASURES.index(request.measure), request.simulate_root)
            make = wordnet_method if request.method == "wordnet" else wordnet_cross_method
            return make(lexicon, taxonomy, request.pos)
        if request.method == "hybrid":
            return Method(lexicon, [Hybrid(lexicon, self.backend, request.pos)])
        return (vector_method if request.method == "vector" else vector_cross_method)(lexicon, request.space)

    def score(self, pairs: Pairs, request: Request) -> Scores:
        first, second = (np.ascontiguousarray(side, np.int32) for side in pairs[1:])
        return self.method(request).score(Pairs(self.as_read(pairs.words, request), first, second))

    def as_read(self, words: Sequence[str], request: Request) -> WordBatch:
        """With romanised words in Bangla script, but for those that a vector method has as they are."""
        typed = WordBatch.of(self.lexicon, words)
        read = typed.as_read(request.romanised)
        if read is not typed and str(request.method).startswith("vector") and not request.romanised:
            spaces = self.lexicon.graph.spaces.values()
            for place, word in enumerate(typed):
                if word is not read[place] and any(space.row(self.lexicon.key(word)) is not None for space in spaces):
                    read[place] = word
        return read

    def similarity(self, word1: Any, word2: Any, request: Request) -> Result:
        return self.similarities([[as_string(word1), as_string(word2)]], request)[0]

    def similarities(self, pairs: list[list[str]], request: Request) -> list[Result]:
        placed = self._placed([word for pair in pairs for word in pair], request)
        return [self._result(pair, placed[pair[0]], placed[pair[1]], request)[0] for pair in pairs]

    def explain(self, word1: Any, word2: Any, request: Request) -> Explanation:
        typed = [as_string(word1), as_string(word2)]
        one, other = map(self._placed(typed, request).__getitem__, typed)
        result, comparer = self._result(typed, one, other, request)
        return Explanation(**vars(result), **vars(comparer.explain(one.word, other.word)))

    def _placed(self, typed: list[str], request: Request) -> dict[str, PlacedWord]:
        """Gathering a word's profile takes far longer than scoring it, and hardly longer for several than for one."""
        remembered = self._remembered
        placed = {word: known for word in typed if (known := remembered.get((word, request)))}
        if new := [word for word in dict.fromkeys(typed) if word not in placed]:
            if len(remembered) > REMEMBERED_WORDS:
                remembered.clear()
            for word, each in zip(new, self.method(request).placed(self.as_read(new, request)), strict=True):
                placed[word] = remembered[word, request] = each
        return placed

    def _result(
        self, typed: list[str], one: PlacedWord, other: PlacedWord, request: Request
    ) -> tuple[Result, Comparer]:
        method, lexicon, words = self.method(request), self.lexicon, (one.word, other.word)
        chosen = method.side_for(one, other)
        values, reasons = method.score_on(chosen, one.among, other.among, one.place, other.place)
        comparer, value = method.comparers[chosen], values.item()
        forms = (
            comparer.forms(one, other) if isinstance(comparer, Hybrid) else [comparer.find(word).form for word in words]
        )
        missing = [side for side, form in enumerate(forms) if form is None]
        # One word's absence can send the other to a resource that lacks it too; that is not the other's fault.
        nowhere = [side for side in missing if not any(each.find(words[side]).form for each in method.comparers)]
        form1, form2 = (form and lexicon.name(form.key) for form in forms)
        strangers = dict.fromkeys(words[side] for side in nowhere if not lexicon.knows(words[side]))
        result = Result(
            typed[0],
            typed[1],
            cast(WordMethod, request.method),
            None if math.isnan(value) else value,
            STATUSES[reasons.item()],
            request.measure,
            comparer.space,
            form1 or None,
            form2 or None,
            negated=[word for word, form in zip(typed, forms, strict=True) if form and form.negated],
            unknown=list(dict.fromkeys(typed[side] for side in nowhere or missing)),
            suggestions=[near for word in strangers for near in lexicon.suggestions(word)],
        )
        return result, comparer

    def matrix(self, words1: Iterable[Any], words2: Iterable[Any], request: Request) -> np.ndarray:
        rows, columns = as_strings(words1), as_strings(words2)
        if len(rows) * len(columns) > MAX_MATRIX_CELLS:
            raise ShobdojalError(
                f"a matrix of {len(rows):,} by {len(columns):,} is over the limit of {MAX_MATRIX_CELLS:,} cells: "
                "ask for it in parts"
            )
        method = self.method(request)
        return method.matrix(*(ProfiledWords(method, self.as_read(words, request)) for words in (rows, columns)))
