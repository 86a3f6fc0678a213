"""Rules for texts that share their words and still disagree: by a negation, a number, an antonym or a name.

Each rule needs an aligned word to hang on, since many true paraphrases have a stray negation or number.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from shobdojal.queries.texts.alignment import Alignment, Side, crossed
from shobdojal.queries.texts.contrasts import Contrasts
from shobdojal.queries.texts.preparing import NEGATION, NUMBER, STOP_WORD, WORD, Prepared
from shobdojal.queries.texts.results import Conflict

FIRM_LINK = 0.6
ROUNDING = 0.05  # ৫ হাজার may stand for 5,120.

Contrasted = list[tuple[int, int, str]]  # A place in each text, and the kind of conflict between their words.


class Reading(NamedTuple):
    """One text of a pair."""

    text: Prepared
    partners: dict[int, int]  # The firm links, from places among its terms to places among the other's.

    def places(self, role: int) -> list[int]:
        return [place for place, term in enumerate(self.text.terms) if term.role == role]

    def added(self, role: int = WORD) -> set[int]:
        return set(self.places(role)).difference(self.partners)

    def is_denied(self, place: int) -> bool:
        return any(place in denied for denied in self.text.negations.values())

    def shown(self, *places: int) -> str:
        """The terms as typed. The term after পাননি is only its ending."""
        terms = self.text.terms
        return " ".join(terms[at].text for at in sorted(places) if not (at - 1 in places and terms[at - 1].negated))


class ConflictFinder:
    def __init__(self, contrasts: Contrasts) -> None:
        self._contrasts = contrasts

    def __call__(self, alignment: Alignment) -> dict[int, list[Conflict]]:
        """The conflicts of each pair that has any."""
        role = alignment.collection.role
        shared, added = alignment.shares(role == WORD)
        same_numbers, other_numbers = alignment.shares(role == NUMBER)
        has_negation = np.any(alignment.shares(role == NEGATION), (0, 1))
        may_disagree = has_negation | other_numbers.all(0) | (same_numbers > 1).all(0)
        # Texts contradict each other only if one says little that the other does not.
        room = np.where(may_disagree, np.maximum(shared.min(0) / 2, 1), 1) + (1 - FIRM_LINK)
        is_close = added.min(0) <= room
        contrasted, found = self._contrasted(alignment, is_close), {}
        for pair in {*np.flatnonzero(is_close & may_disagree).tolist(), *contrasted}:
            one, other = (_reading(alignment, pair, *sides) for sides in (alignment.sides, alignment.sides[::-1]))
            contrasts = contrasted.get(pair, [])
            conflicts = [*_negations(one, other, contrasts), *_numbers(one, other), *_exclusions(one, other, contrasts)]
            if conflicts:
                found[pair] = list(dict.fromkeys(conflicts))
        return found

    def _contrasted(self, alignment: Alignment, wanted: np.ndarray) -> dict[int, Contrasted]:
        """By pair, the words without a firm link that exclude each other."""
        collection, (one, other) = alignment.collection, alignment.sides
        left, right = (
            np.flatnonzero(
                wanted[side.pair] & (collection.role[side.term] == WORD) & (side.matches.similarity < FIRM_LINK)
            )
            for side in (one, other)
        )
        i, j = crossed(one.pair[left], other.pair[right])
        i, j = left[i], right[j]
        words = zip(collection.word[one.term[i]].tolist(), collection.word[other.term[j]].tolist(), strict=True)
        found: dict[int, Contrasted] = {}
        for cell, (word1, word2) in enumerate(words):
            if kind := self._contrasts.between(collection.words[word1], collection.words[word2]):
                pair = int(one.pair[i[cell]])
                places = int(i[cell] - one.starts[pair]), int(j[cell] - other.starts[pair])
                found.setdefault(pair, []).append((*places, kind))
        return found


def _reading(alignment: Alignment, pair: int, side: Side, other: Side) -> Reading:
    partners = {place: partner for place, partner, grade in side.links(pair, other) if grade >= FIRM_LINK}
    return Reading(alignment.collection.texts[side.texts[pair]], partners)


def _negations(one: Reading, other: Reading, contrasts: Contrasted) -> Iterator[Conflict]:
    """One text denies what the other affirms."""
    left = _denials(one, other, {place for place, _, kind in contrasts if kind == "antonym"})
    right = _denials(other, one, {place for _, place, kind in contrasts if kind == "antonym"})
    # If both texts have a negation, they may only have worded it differently: then each must deny the other's claim.
    surplus = len(one.text.negations) - len(other.text.negations)
    if surplus > 0 or right:
        yield from (Conflict("negation", denial, claim) for denial, claim in left)
    if surplus < 0 or left:
        yield from (Conflict("negation", claim, denial) for denial, claim in right)


def _denials(one: Reading, other: Reading, opposed: set[int]) -> list[tuple[str, str]]:
    found = []
    for negation, denied in one.text.negations.items():
        # In "he is not here" only function words are left to deny.
        denied = denied or ([] if one.places(WORD) else one.places(STOP_WORD))
        claims = [one.partners[place] for place in denied if place in one.partners]
        if not claims or opposed.intersection(denied) or any(map(other.is_denied, claims)):
            continue
        if one.partners.get(negation) in claims:  # Both are linked to the word's opposite.
            continue
        # Unless the predicate itself is aligned, a word that the other text adds may hold the denial: "is off".
        predicate = max(denied, key=lambda place: abs(place - negation))
        if (predicate in one.partners and one.text.terms[predicate].pos in ("v", "a")) or not other.added():
            found.append((one.shown(negation, *denied), other.shown(*claims)))
    return found


def _numbers(one: Reading, other: Reading) -> Iterator[Conflict]:
    """The texts give different numbers beside the same word, or differ in nothing but their numbers."""
    if not one.text.counts or not other.text.counts:
        return
    rivals = [] if one.added() or other.added() else [(one.added(NUMBER), other.added(NUMBER))]
    right = _numbers_beside(other)
    for word, numbers1 in _numbers_beside(one).items():
        partner = one.partners.get(word, -1)
        numbers2 = right.get(partner, set())
        if _may_count(one, numbers1, word) and _may_count(other, numbers2, partner):
            rivals.append((numbers1, numbers2))
    for numbers1, numbers2 in rivals:
        terms1, terms2 = one.text.terms, other.text.terms
        agreements = [_agree(float(terms1[i].lemma), float(terms2[j].lemma)) for i in numbers1 for j in numbers2]
        if agreements and not any(agreements):
            yield Conflict("number", one.shown(*numbers1), other.shown(*numbers2))


def _numbers_beside(one: Reading) -> dict[int, set[int]]:
    beside: dict[int, set[int]] = {}
    for number, words in one.text.counts.items():
        for word in words:
            beside.setdefault(word, set()).add(number)
    return beside


def _may_count(one: Reading, numbers: set[int], word: int) -> bool:
    """A number that both texts have is tied only to the word that it most likely counts."""
    return any(number not in one.partners or one.text.counts[number][0] == word for number in numbers)


def _agree(one: float, other: float) -> bool:
    is_round = one % 100 == 0 or other % 100 == 0
    return one == other or (is_round and abs(one - other) <= ROUNDING * max(one, other))


def _exclusions(one: Reading, other: Reading, contrasts: Contrasted) -> Iterator[Conflict]:
    """Opposites, or rival names, stand in the same place, and one text says nothing else."""
    if not contrasts or min(len(one.added()), len(other.added())) > 1:
        return
    for place1, place2, kind in contrasts:
        if one.is_denied(place1) != other.is_denied(place2):
            continue
        around1, around2 = _words_around(one, place1), _words_around(other, place2)
        if not (around1 or around2) or any(one.partners.get(place) in around2 for place in around1):
            yield Conflict(kind, one.shown(place1), other.shown(place2))


def _words_around(one: Reading, place: int) -> list[int]:
    words = one.places(WORD)
    index = words.index(place)
    return words[max(index - 1, 0) : index] + words[index + 1 : index + 2]
