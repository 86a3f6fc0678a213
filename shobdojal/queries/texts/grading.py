"""How far one word of a text can stand for another: by meaning, or as another spelling."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Prefix

from shobdojal.files.inputs import new_numbering
from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.relations import WordRelations
from shobdojal.queries.texts.terms import Term
from shobdojal.text import grammar
from shobdojal.text.bangla.roman.sounds import skeleton, sound
from shobdojal.text.vocabulary import HAS_SENSE

FIRM_LINK = 0.6  # From here, two words say the same. Rice and wheat are alike, but stay below it.
OPPOSITE_LINK = 0.58  # Opposites are paired before words that are merely alike.
LOOSEST_FIRM, SAME_CONCEPT = 0.55, 0.9

# Each kind of evidence counts for nothing at its first figure, and in full at its second.
COSINE = (0.25, 0.75)
SUPPORT = (0.2, 0.85)
AKIN = 0.85  # A derived word, a part or a kind, against a shared synset.
LEAST_OPPOSITION = 0.2  # The product of two words' poles; 1 if all their senses are opposed.

SLIP, TRANSLITERATION = 0.8, 0.66  # The least share of letters that two spellings of a word have in common.
RARE_WEIGHT = 3.5
SAME_STEM, SHORTEST_STEM = 0.75, 5  # বিস্ফোরণ and বিস্ফোরিত.


class Grades(NamedTuple):
    """For pairs of terms."""

    grade: np.ndarray
    cosine: np.ndarray
    support: np.ndarray  # How surely the graph lets one stand for the other.
    sibling: np.ndarray  # How surely they are two kinds of one thing; 2 if they are listed as rivals.
    opposed: np.ndarray


class Grader:
    """Grades pairs of a collection's distinct terms."""

    def __init__(self, collection: Collection, relations: WordRelations) -> None:
        self._terms = collection.terms
        self._relations = relations
        self._rows = collection.of_terms("vector_row", np.int64)
        self._denied = collection.denied
        concepts, outlines = new_numbering(), new_numbering()
        self._concepts = collection.of_terms(lambda term: concepts[term.concepts - {grammar.REPORT}], np.int64)
        self._same, self._opposite, self._rival = (
            _meetings(list(concepts), others) for others in (lambda concept: [concept], _opposites, _rivals)
        )
        self._outline = collection.of_terms(lambda term: outlines[_outline(term.lemma)], np.int64)

    def __call__(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        is_near = self._is_near(first, second)
        denying = np.flatnonzero(np.maximum(self._denied[first], self._denied[second]) >= 0)
        is_near[denying] |= self._is_near(*self._undenied(first[denying], second[denying]))
        codes, cells = np.unique(first[is_near] * len(self._terms) + second[is_near], return_inverse=True)
        grades = np.zeros(len(first))
        grades[is_near] = self.grades(*np.divmod(codes, len(self._terms))).grade[cells]
        return grades

    def _is_near(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        is_listed = (self._same | self._opposite | self._rival)[self._concepts[first], self._concepts[second]]
        is_like = self._relations.cosines(self._rows[first], self._rows[second]) >= COSINE[0]
        return is_listed | is_like | (self._outline[first] == self._outline[second])

    def _undenied(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The pairs with the negative affix off one of their terms."""
        is_first = self._denied[first] >= 0
        return np.where(is_first, self._denied[first], first), np.where(is_first, second, self._denied[second])

    def grades(self, first: np.ndarray, second: np.ndarray) -> Grades:
        """A word is also the opposite of whatever means the same as its stem: অসন্তুষ্ট, "satisfied"."""
        found = self._plain_grades(first, second)
        denying = np.flatnonzero(
            ((self._denied[first] < 0) != (self._denied[second] < 0)) & (found.grade < SAME_CONCEPT)
        )
        stems = self._plain_grades(*self._undenied(first[denying], second[denying])).grade
        opposed = denying[stems > np.maximum(found.grade[denying], FIRM_LINK)]
        found.grade[opposed], found.opposed[opposed] = OPPOSITE_LINK, True
        return found

    def _plain_grades(self, first: np.ndarray, second: np.ndarray) -> Grades:
        rows = self._rows[first], self._rows[second]
        cosine, kinship = self._relations.cosines(*rows), self._relations.kinship(*rows)
        concepts = self._concepts[first], self._concepts[second]
        same, rival = self._same[concepts], self._rival[concepts]
        opposed = ~same & (self._opposite[concepts] | (kinship.opposed >= LEAST_OPPOSITION))
        support = np.maximum(kinship.same, AKIN * kinship.akin)
        likeness = np.interp(cosine, COSINE, (0, 1))
        by_graph = np.interp(support, SUPPORT, (0, 1)) * np.interp(likeness, (0, 0.6), (0.6, 1))
        grade = np.maximum(LOOSEST_FIRM * likeness, by_graph)
        spelt = np.flatnonzero(self._outline[first] == self._outline[second])
        terms = (map(self._terms.__getitem__, side[spelt].tolist()) for side in (first, second))
        grade[spelt] = np.maximum(grade[spelt], list(map(_by_spelling, *terms)))
        grade = np.select([same, opposed, rival], [np.maximum(grade, SAME_CONCEPT), OPPOSITE_LINK, LOOSEST_FIRM], grade)
        return Grades(grade.round(2), cosine, support, np.where(rival & ~same, 2, kinship.sibling), opposed)


def _opposites(concept: str) -> Iterable[str]:
    return grammar.OPPOSITES_OF.get(concept, ())


def _rivals(concept: str) -> Iterable[str]:
    return grammar.RIVALS_OF.get(concept, ())


def _meetings(sets: list[frozenset[str]], others: Callable[[str], Iterable[str]]) -> np.ndarray:
    """For each two sets of concepts, whether the second has one of the `others` of a concept of the first."""
    holders: dict[str, list[int]] = {}
    for number, concepts in enumerate(sets):
        for concept in concepts:
            holders.setdefault(concept, []).append(number)
    meets = np.zeros((len(sets), len(sets)), bool)
    for number, concepts in enumerate(sets):
        meets[number, [held for own in concepts for other in others(own) for held in holders.get(other, ())]] = True
    return meets


@lru_cache(CACHED_WORDS)
def _outline(lemma: str) -> str:
    """What the spellings of one word have in common."""
    return skeleton(lemma)[:2]


def _by_spelling(one: Term, other: Term) -> float:
    letters = max(Indel.normalized_similarity(sound(one.lemma), sound(form)) for form in (other.lemma, other.key))
    if one.script != other.script:
        bones = {skeleton(one.lemma), skeleton(one.key)} & {skeleton(other.lemma), skeleton(other.key)}
        is_rare = not one.classes & other.classes & HAS_SENSE or one.is_name or other.is_name
        is_same = letters >= SLIP or any(letters >= TRANSLITERATION or (len(each) > 2 and is_rare) for each in bones)
        return SAME_CONCEPT if is_same else LOOSEST_FIRM * (letters >= TRANSLITERATION)
    if letters == 1 or (one.is_name and other.is_name and one.classes & other.classes & HAS_SENSE):
        return float(letters == 1)  # Austria is no slip for Australia.
    stem = max(min(len(one.lemma), len(other.lemma)) - 2, SHORTEST_STEM)
    if not (one.is_name and other.is_name) and Prefix.similarity(one.lemma, other.lemma) >= stem:
        return SAME_STEM
    # Two common words are seldom a slip for each other: horse, house.
    return letters * (letters >= SLIP and max(one.weight, other.weight) >= RARE_WEIGHT)
