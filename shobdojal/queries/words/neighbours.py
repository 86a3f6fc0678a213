"""The words that are most like a word. `hybrid` says which are alike and in what sense; the method asked for ranks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from shobdojal.errors import ShobdojalError, checked_choice
from shobdojal.graph.schema import LANGUAGES
from shobdojal.graph.store.meanings import STARTER_SPACE, ByteVectors
from shobdojal.queries.lexicon.borrowings import is_only_spelt_english
from shobdojal.queries.lexicon.finder import GraphWords, Lexicon
from shobdojal.queries.words.hybrid import Hybrid
from shobdojal.queries.words.listable import LEAST_SCORE, ListableWords, SenseLikeness
from shobdojal.queries.words.method import Method, ProfiledWords
from shobdojal.queries.words.request import Request
from shobdojal.queries.words.results import Neighbour
from shobdojal.queries.words.vectors import Cosines, choose_space

ALIKE = 0.6  # A `hybrid` score.
LEAST_BY_FIRST_SENSES = np.array([0.82, ALIKE, 0])  # By how many of two words are in their first senses.
FILLED = 6  # A shorter list is filled up with words of the same class that score less.
FILLERS_CONSIDERED = 40
LEAST_ZIPF_OF_A_FILLER = 2.7
LEAST_COSINE = 0.4
SHORTLIST = 400  # `hybrid` scores this many words in full, and 20 more for each that is asked for.
CONSIDERED = 3  # Words looked at for each that is asked for.
CROWDING = 0.015  # How much lower a word ranks for each better one of the same sense, so that other senses get a turn.

Likeness = Callable[[int, int, float], bool]  # Of the synset asked about, a neighbour's, and their score.


class Candidate(NamedTuple):
    key: str
    score: float
    asked_synset: int = -1
    own_synset: int = -1


class Shortlist(NamedTuple):
    numbers: np.ndarray
    scores: np.ndarray  # By `hybrid`.


class NeighbourSearch:
    def __init__(self, lexicon: Lexicon, method: Callable[[Request], Method]) -> None:
        self._lexicon = lexicon
        self._method = method
        self._listable = ListableWords(lexicon)
        self._graph_words = lru_cache(2)(self._gather_graph_words)
        self._likeness = SenseLikeness(lexicon.graph)

    def __call__(
        self, word: str, count: int, language: str | None, request: Request, offensive: bool = False
    ) -> list[Neighbour]:
        """Grouped by the word's senses, the best group first. None for an unknown word."""
        lexicon, graph = self._lexicon, self._lexicon.graph
        language = language or lexicon.language(word)
        checked_choice("language", language, LANGUAGES)
        if not isinstance(count, int | np.integer) or count < 1:
            raise ShobdojalError(f"neighbours needs a count from 1 up, not {count!r}")
        if not self._method(request).comparer_for(word, word).find(word).form:
            return []

        def best(candidates: Iterable[Candidate], count: int) -> list[Candidate]:
            return self._spelt_once(word, self._clean(word, candidates, offensive), count)

        # The nearest words of the starter's space are often only spelt alike. A user's own space is taken at its word.
        languages = {language, lexicon.language(word)}
        if request.method == "vector" and choose_space(graph, request.space, languages).name != STARTER_SPACE:
            found = best(self._in_space(word, count, language, request), CONSIDERED * count)
        else:
            search = partial(self._in_graph, word, self._shortlist(word, count, language, request), request)
            holds = self._likeness.holds
            found = best(search(ALIKE, np.inf, holds), CONSIDERED * count)
            if (lacking := min(count, FILLED) - len(found)) > 0:
                found += best(self._one_a_synset(search(LEAST_SCORE, ALIKE, holds), found), lacking)
            if not found:
                found = best(self._one_a_synset(search(LEAST_SCORE, np.inf, self._likeness.is_class_of), []), count)
            found.sort(key=lambda candidate: -round(candidate.score, 9))
        return list(map(self._neighbour, _by_sense(found, count)))

    def _neighbour(self, candidate: Candidate) -> Neighbour:
        """An English word has the letter case that its synset gives it."""
        graph, (key, score, synset, own) = self._lexicon.graph, candidate
        lemmas = graph.lemmas(own) if own >= 0 and key.isascii() else ()
        name = next((lemma for lemma in lemmas if lemma.lower() == key), self._lexicon.name(key))
        if synset < 0:
            return Neighbour(name, score)
        return Neighbour(name, score, graph.synset_ids[synset], graph.synset_names[synset])

    def _shortlist(self, word: str, count: int, language: str, request: Request) -> Shortlist:
        """The words whose vectors lie nearest, if their best sense for this word is an everyday one."""
        hybrid, (numbers, vectors) = self._hybrid(request), self._graph_words(language)
        if not hybrid.find(word).form:
            return Shortlist(numbers[:0], np.zeros(0))
        numbers = numbers[hybrid.nearest(word, vectors, SHORTLIST + 20 * count)]
        found = hybrid.alike(word, GraphWords(self._lexicon.graph, numbers))
        return Shortlist(numbers[found.place[found.everyday]], found.score[found.everyday])

    def _in_graph(
        self, word: str, shortlist: Shortlist, request: Request, least: float, below: float, holds: Likeness
    ) -> Iterator[Candidate]:
        """The words that are alike and have a `hybrid` score in this range, best first; of equals, the commoner."""
        graph = self._lexicon.graph
        numbers = shortlist.numbers[(shortlist.scores >= least) & (shortlist.scores < below)]
        if not len(numbers):
            return
        found = self._hybrid(request).alike(word, list(GraphWords(graph, numbers)))  # In all their readings, as typed.
        alike = found.everyday & (found.score >= least)
        # The less alike two words are, the more it matters that a reader takes them in these senses.
        firsts = found.asked_first.astype(int) + found.other_first
        alike &= found.score >= LEAST_BY_FIRST_SENSES.take(firsts)
        numbers, likeness, asked, own = (column[alike] for column in (numbers[found.place], *found[1:4]))
        scores, ranking = likeness, [-likeness]
        if request.method != "hybrid":
            method = self._method(request)
            scores = method.matrix(ProfiledWords(method, [word]), ProfiledWords(method, GraphWords(graph, numbers)))[0]
            ranking.append(-scores.round(9))
        for at in np.lexsort(ranking).tolist():
            if scores[at] > 0 and holds(int(asked[at]), int(own[at]), likeness[at]):
                yield Candidate(graph.word_key(numbers[at]), float(scores[at]), int(asked[at]), int(own[at]))

    def _one_a_synset(self, candidates: Iterable[Candidate], listed: list[Candidate]) -> list[Candidate]:
        """For each synset that is not listed yet, its commonest word, if that is a common one."""
        zipf, taken = self._lexicon.graph.zipf, {each.own_synset for each in listed}
        by_synset = defaultdict(list)
        for each in islice(candidates, FILLERS_CONSIDERED):
            if each.own_synset not in taken and zipf(each.key) >= LEAST_ZIPF_OF_A_FILLER:
                by_synset[each.own_synset].append(each)
        return [max(words, key=lambda each: zipf(each.key)) for words in by_synset.values()]

    def _in_space(self, word: str, count: int, language: str, request: Request) -> Iterator[Candidate]:
        """The nearest of a space's own words, which the graph need not know."""
        space = choose_space(self._lexicon.graph, request.space, {language, self._lexicon.language(word)})
        cosines = next(each for each in self._method(request).comparers if each.space == space.name)
        assert isinstance(cosines, Cosines)
        for scores in cosines.nearest(word, language, LEAST_COSINE, (CONSIDERED + 1) * count):
            keys = list(scores)
            found, synsets = self._hybrid(request).alike(word, keys), np.full((len(keys), 2), -1)
            synsets[found.place] = np.column_stack((found.asked_synset, found.other_synset))
            for key, senses in zip(keys, synsets.tolist(), strict=True):
                yield Candidate(key, scores[key], *senses)

    def _hybrid(self, request: Request) -> Hybrid:
        (comparer,) = self._method(Request("hybrid", pos=request.pos)).comparers
        assert isinstance(comparer, Hybrid)
        return comparer

    def _gather_graph_words(self, language: str) -> tuple[np.ndarray, ByteVectors]:
        numbers = self._listable.numbers(LANGUAGES.index(language))
        return numbers, self._hybrid(Request()).vectors(numbers)

    def _clean(self, word: str, candidates: Iterable[Candidate], offensive: bool) -> Iterator[Candidate]:
        """Without the word's own forms and what is no headword. An ordinary word's offensive sense leads nowhere."""
        lexicon, listable, asked = self._lexicon, self._listable, self._lexicon.key(word)
        lemma, _, pos, _ = lexicon.analyse(word)
        itself = {asked, lemma} if lexicon.synset_of(word) is None else set()
        is_ordinary = not listable.is_offensive(asked, -1)
        # পারি is a form of the verb পারা, and has nothing of the noun, "mercury".
        foreign = listable.other_than_verbs(lemma) - listable.other_than_verbs(asked) if pos == "v" else set()
        if itself and lexicon.is_word_of_its_own(asked):  # Whoever wants words for a jail asks for জেল, not জেলে.
            foreign = listable.compared_synsets(lemma) - listable.synsets(asked)
        for candidate in candidates:
            key, _, asked_synset, own_synset = candidate
            if asked_synset in foreign or key in itself or lexicon.analyse(key).lemma in itself:
                continue
            offends = listable.is_offensive(key, own_synset) or (
                is_ordinary and listable.is_offensive(asked, asked_synset)
            )
            is_foreign = own_synset >= 0 and is_only_spelt_english(lexicon.graph, key, own_synset)
            if (offensive or not offends) and not is_foreign and listable.is_headword(key):
                yield candidate

    def _spelt_once(self, word: str, candidates: Iterable[Candidate], count: int) -> list[Candidate]:
        """The first `count`, less those that only respell a commoner word of their sense, or the word itself."""
        found, asked = list(islice(candidates, count)), self._lexicon.key(word)
        by_synset: dict[int, set[str]] = {}
        for key, _, asked_synset, own_synset in found:
            by_synset.setdefault(own_synset, set()).update((key, asked) if own_synset == asked_synset else (key,))
        return [
            each
            for each in found
            if each.own_synset < 0 or not self._listable.respells(each.key, by_synset[each.own_synset])
        ]


def _by_sense(ranked: list[Candidate], count: int) -> list[Candidate]:
    """The best `count`, with those of one sense together."""
    seen: Counter[int] = Counter()
    merits = []
    for candidate in ranked:
        sense = candidate.asked_synset
        merits.append(candidate.score * (1 - CROWDING) ** seen[sense])
        seen[sense] += 1
    chosen = sorted(sorted(range(len(ranked)), key=lambda place: -merits[place])[:count])
    groups = {sense: place for place, sense in enumerate(seen)}
    return sorted((ranked[place] for place in chosen), key=lambda each: groups[each.asked_synset])
