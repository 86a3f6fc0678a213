"""Rules for texts that share their words and still disagree: by a negation, a number or an antonym.

Each rule needs an aligned word to hang on, since many true paraphrases have a stray negation or number.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from shobdojal.queries.lexicon import CACHED_WORDS, Lexicon
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.preparing import NEGATION, STOP_WORD, WORD, Prepared
from shobdojal.queries.texts.results import Conflict
from shobdojal.text.keys import language_of

FIRM_LINK = 0.7
TRANSLATIONS_TRIED = 2
ROUNDING = 0.05  # ৫ হাজার may stand for 5,120.
_NEGATIVE_PREFIXES = ("অ", "বে", "নির", "অন")


class Reading(NamedTuple):
    """One text of a pair."""

    text: Prepared
    partners: dict[int, int]  # The firm links, from places among its terms to places among the other's.

    def shown(self, *places: int) -> str:
        return " ".join(self.text.terms[place].text for place in sorted(places) if not self.is_ending(place))

    def is_ending(self, place: int) -> bool:
        return place > 0 and self.text.terms[place - 1].negated

    def is_denied(self, place: int) -> bool:
        return any(place in denied for denied in self.text.negations.values())


class Meanings(NamedTuple):
    """A word's own forms and English translations, and the words opposed to those."""

    own: frozenset[str]
    opposed: frozenset[str]


class ConflictFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._meanings = lru_cache(CACHED_WORDS)(self._find_meanings)

    def __call__(self, alignment: Alignment, wanted: np.ndarray) -> dict[int, list[Conflict]]:
        """The conflicts of each wanted pair that has any."""
        shared, unshared = alignment.shares(alignment.collection.role == WORD)
        # Texts cannot contradict each other unless most of one is about what the other is about.
        close = (unshared <= np.maximum(shared, 1)).any(0)
        found = {}
        for pair in np.flatnonzero(close & wanted).tolist():
            one, other = _readings(alignment, pair)
            opposites = list(self._opposites(one, other))
            if conflicts := [
                *_negations(one, other, opposites),
                *_numbers(one, other),
                *_antonyms(one, other, opposites),
            ]:
                found[pair] = list(dict.fromkeys(conflicts))
        return found

    def _opposites(self, one: Reading, other: Reading) -> Iterator[tuple[int, int]]:
        right = self._unshared(other, one)
        for place1, (own1, opposed1) in self._unshared(one, other):
            for place2, (own2, opposed2) in right:
                if not (opposed1.isdisjoint(own2) and opposed2.isdisjoint(own1)) and own1.isdisjoint(own2):
                    yield place1, place2

    def _unshared(self, one: Reading, other: Reading) -> list[tuple[int, Meanings]]:
        lemmas = {term.lemma for term in other.text.terms}
        terms = enumerate(one.text.terms)
        return [
            (at, self._meanings(term.lemma)) for at, term in terms if term.role == WORD and term.lemma not in lemmas
        ]

    def _find_meanings(self, lemma: str) -> Meanings:
        lexicon, graph = self._lexicon, self._lexicon.graph
        if language_of(lemma) == "en":
            return Meanings(frozenset([lemma]), frozenset(lexicon.antonyms(lemma)))
        english = [graph.word_key(word) for word in lexicon.translations(lemma).items[:TRANSLATIONS_TRIED]]
        opposed = [opposite for word in english for opposite in lexicon.antonyms(word)]
        prefixed = [prefix + lemma for prefix in _NEGATIVE_PREFIXES if len(lemma) > 2]
        return Meanings(frozenset([lemma, *english]), frozenset(opposed + prefixed))


def _readings(alignment: Alignment, pair: int) -> tuple[Reading, Reading]:
    def reading(side: Side, other: Side) -> Reading:
        text = alignment.collection.texts[side.texts[pair]]
        links = side.links(pair, other)
        return Reading(text, {place: partner for place, partner, grade in links if grade >= FIRM_LINK})

    one, other = alignment.sides
    return reading(one, other), reading(other, one)


def _negations(one: Reading, other: Reading, opposites: list[tuple[int, int]]) -> Iterator[Conflict]:
    """One text denies a word that the other affirms."""
    if not one.text.negations and not other.text.negations:
        return
    left = _denials(one, other, {place for place, _ in opposites})
    right = _denials(other, one, {place for _, place in opposites})
    # With a negation in each text, they may only have put it in different places, unless each affirms what the other denies.
    if len(one.text.negations) > len(other.text.negations) or right:
        yield from (Conflict("negation", denial, claim) for denial, claim in left)
    if len(other.text.negations) > len(one.text.negations) or left:
        yield from (Conflict("negation", claim, denial) for denial, claim in right)


def _denials(one: Reading, other: Reading, opposed: set[int]) -> list[tuple[str, str]]:
    found = []
    for negation, denied in one.text.negations.items():
        partners = [one.partners[place] for place in denied if place in one.partners]
        if opposed.intersection(denied) or any(map(other.is_denied, partners)):
            continue
        if partners:
            found.append((one.shown(negation, *denied), other.shown(*partners)))
    return found


def _numbers(one: Reading, other: Reading) -> Iterator[Conflict]:
    """The texts give different numbers beside the same word."""
    if not one.text.counts or not other.text.counts:
        return
    right = _numbers_beside(other, one)
    for word, numbers1 in _numbers_beside(one, other).items():
        partner = one.partners.get(word, -1)
        numbers2 = right.get(partner, [])
        values1, values2 = (
            [float(side.text.terms[at].lemma) for at in ats] for side, ats in ((one, numbers1), (other, numbers2))
        )
        if numbers2 and not any(_agree(value1, value2) for value1 in values1 for value2 in values2):
            yield Conflict("number", one.shown(*numbers1), other.shown(*numbers2))


def _numbers_beside(one: Reading, other: Reading) -> dict[int, list[int]]:
    """By the place of a word. A number that both texts have is tied only to the word that it most likely counts."""
    beside: dict[int, list[int]] = {}
    for number, words in one.text.counts.items():
        for word in words[:1] if number in one.partners else words:
            beside.setdefault(word, []).append(number)
    return beside


def _agree(one: float, other: float) -> bool:
    is_round = one % 100 == 0 or other % 100 == 0
    return one == other or (is_round and abs(one - other) <= ROUNDING * max(one, other))


def _antonyms(one: Reading, other: Reading, opposites: list[tuple[int, int]]) -> Iterator[Conflict]:
    """Opposites are said of the same thing, and neither is denied."""
    for place1, place2 in opposites:
        if one.is_denied(place1) != other.is_denied(place2):
            continue
        around1, around2 = _words_around(one, place1), _words_around(other, place2)
        if not (around1 or around2) or any(one.partners.get(place) in around2 for place in around1):
            yield Conflict("antonym", one.shown(place1), other.shown(place2))


def _words_around(one: Reading, place: int) -> list[int]:
    words = [at for at, term in enumerate(one.text.terms) if term.role not in (STOP_WORD, NEGATION)]
    index = words.index(place)
    return words[max(index - 1, 0) : index] + words[index + 1 : index + 2]
