"""How far one word of a text can stand for another: by meaning, or as another spelling."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel, Prefix
from rapidfuzz.process import cpdist

from shobdojal.files.inputs import new_numbering
from shobdojal.graph.kernels import jitable, lean_kernel
from shobdojal.graph.store.meanings import ByteVectors
from shobdojal.queries.lexicon.finder import CACHED_WORDS, Lexicon
from shobdojal.queries.texts import listed
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.listed import Listings, listed_as
from shobdojal.queries.texts.relations import WordRelations, cosine
from shobdojal.queries.texts.terms import NUMBER, Term
from shobdojal.text.bangla.roman.sounds import skeleton, sound
from shobdojal.text.keys import word_key
from shobdojal.text.names import initials
from shobdojal.text.sorts import THING
from shobdojal.text.vocabulary import HAS_SENSE

FIRM_LINK = 0.6  # From here, two words say the same. Rice and wheat are alike, but stay below it.
OPPOSITE_LINK = 0.58  # Opposites are paired before words that are merely alike.
LOOSEST_FIRM, NEARLY_THE_SAME, SAME_CONCEPT = 0.55, 0.7, 0.9

# Each kind of evidence counts for nothing at its first figure, and in full at its second.
COSINE = (0.25, 0.75)
SUPPORT = (0.2, 0.85)
AKIN = 0.85  # A derived word, a part or a kind, against a shared synset.
AKIN_PHRASE = 0.75  # A primary school is a school, but "primary" is not thereby matched.
CLEARLY_LIKELIER = 0.08
ONE_THING_COSINE = 0.9  # Such words are no siblings, however WordNet divides the thing.
LEAST_OPPOSITION = 0.2  # The product of two words' poles; 1 if all their senses are opposed.

SLIP, TRANSLITERATION = 0.8, 0.66  # The least share of letters that two spellings of a word have in common.
UNLIKE_SPELLINGS = 0.5
RARE_WEIGHT = 3.5
SAME_STEM, SHORTEST_STEM = 0.75, 5  # বিস্ফোরণ and বিস্ফোরিত.

STEPS_A_CELL = 30
_MOST_REMEMBERED = 1 << 17


class Grades(NamedTuple):
    """For pairs of terms."""

    grade: np.ndarray
    cosine: np.ndarray
    support: np.ndarray  # How surely the graph lets one stand for the other.
    sibling: np.ndarray  # How surely they are two kinds of one thing; 2 if they are listed as rivals.
    opposed: np.ndarray


class TermTables(NamedTuple):
    """A row for each distinct term."""

    vector_row: np.ndarray
    sorts: np.ndarray
    denied: np.ndarray
    outline: np.ndarray  # What the spellings of one word have in common: its first two consonants.
    initial: np.ndarray  # Only the first, as it was typed.
    is_romanised: np.ndarray
    is_number: np.ndarray
    is_phrase: np.ndarray
    is_light: np.ndarray
    listings: Listings


class Grader:
    """Grades pairs of a collection's distinct terms."""

    def __init__(self, collection: Collection, relations: WordRelations, lexicon: Lexicon) -> None:
        self._terms, self._relations, self._lexicon = collection.terms, relations, lexicon
        of_terms, outlines = collection.of_terms, new_numbering()
        self._sounds = of_terms(lambda term: sound(term.lemma), object)
        self._tables = TermTables(
            of_terms("vector_row", np.int64),
            of_terms("sorts", np.int64),
            collection.denied,
            of_terms(lambda term: outlines[skeleton(term.lemma)[:2]], np.int64),
            of_terms(lambda term: outlines[skeleton(_as_heard(term))[:1]], np.int64),
            of_terms("is_romanised", bool),
            of_terms("role", np.int8) == NUMBER,
            of_terms(lambda term: " " in term.key, bool),
            of_terms(lambda term: term.cue == "light", bool),
            Listings.of(collection.terms),
        )

    def __call__(self, first: np.ndarray, second: np.ndarray) -> tuple[Grades, np.ndarray]:
        """The grades of the distinct pairs that may be alike, and each given pair's row among them, or -1."""
        rows, cells = np.empty((2, len(first)), np.int64)
        remembered = np.full((min(2 * len(first) + 1, _MOST_REMEMBERED), 2), -1)
        sift = _sift.for_job(STEPS_A_CELL * len(first))
        cells = cells[: sift(self._tables, self._relations.vectors, first, second, remembered, rows, cells)]
        return self._grades(first[cells], second[cells]), rows

    def _grades(self, first: np.ndarray, second: np.ndarray) -> Grades:
        """A word is also the opposite of whatever means the same as its stem: অসন্তুষ্ট, "satisfied"."""
        found, stems = self._plain_grades(first, second), self._tables.denied[[first, second]]
        denying = np.flatnonzero(((stems[0] < 0) != (stems[1] < 0)) & (found.grade < SAME_CONCEPT))
        if len(denying):
            undenied = np.where(stems[:, denying] < 0, [first[denying], second[denying]], stems[:, denying])
            opposed = denying[self._plain_grades(*undenied).grade > np.maximum(found.grade[denying], FIRM_LINK)]
            found.grade[opposed], found.opposed[opposed] = OPPOSITE_LINK, True
        return found

    def _plain_grades(self, first: np.ndarray, second: np.ndarray) -> Grades:
        tables, how = self._tables, np.empty(len(first), np.int64)
        kinship = self._relations.kinship(tables.vector_row[first], tables.vector_row[second])
        _look_up.for_job(STEPS_A_CELL * len(first))(tables.listings, first, second, how)
        same, opposite, rival = (how & bit > 0 for bit in (listed.SAME, listed.OPPOSITE, listed.RIVAL))
        by_lists = np.maximum(NEARLY_THE_SAME * (how & listed.NEARLY > 0), FIRM_LINK * (how & listed.WITHIN > 0))
        opposed = ~same & (opposite | (kinship.opposed >= LEAST_OPPOSITION))
        # To lend is a kind of giving, but a light verb is too general to stand for its kinds.
        support = np.maximum(kinship.same, AKIN * kinship.akin * ~(tables.is_light[first] | tables.is_light[second]))
        # Two things of one sort, whose likeliest senses are siblings, differ even if rarer senses meet: গরু, ছাগল.
        is_same_sort = (tables.sorts[first] & tables.sorts[second] > THING) & (kinship.cosine < ONE_THING_COSINE)
        support[is_same_sort & (kinship.sibling > np.maximum(kinship.same, kinship.akin) + CLEARLY_LIKELIER)] = 0
        likeness = np.interp(kinship.cosine, COSINE, (0, 1))
        by_graph = np.interp(support, SUPPORT, (0, 1)) * np.interp(likeness, (0, 0.6), (0.6, 1))
        by_graph[(tables.is_phrase[first] | tables.is_phrase[second]) & (support > kinship.same)] *= AKIN_PHRASE
        grade = np.max([LOOSEST_FIRM * likeness, by_graph, by_lists, self._by_spelling(first, second)], 0)
        grade = np.select([same, opposed, rival], [np.maximum(grade, SAME_CONCEPT), OPPOSITE_LINK, LOOSEST_FIRM], grade)
        return Grades(grade.round(2), kinship.cosine, support, np.where(rival & ~same, 2, kinship.sibling), opposed)

    def _by_spelling(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        tables, term, grades = self._tables, self._terms.__getitem__, np.zeros(len(first))
        alike = np.flatnonzero(tables.outline[first] == tables.outline[second])
        letters = cpdist(self._sounds[first[alike]], self._sounds[second[alike]], scorer=Indel.normalized_similarity)
        alike = alike[letters >= UNLIKE_SPELLINGS]
        grades[alike] = list(map(_as_spellings, map(term, first[alike].tolist()), map(term, second[alike].tolist())))
        for one, other in ((first, second), (second, first)):
            typed = np.flatnonzero(tables.is_romanised[one] & (tables.initial[one] == tables.initial[other]))
            is_read = list(map(self._may_be_read_as, map(term, one[typed].tolist()), map(term, other[typed].tolist())))
            grades[typed] = np.maximum(grades[typed], np.multiply(is_read, SAME_CONCEPT))
        return grades

    def _may_be_read_as(self, romanised: Term, other: Term) -> bool:
        """A word in Latin letters has many readings, and the other text may show which was meant."""
        typed, theirs = romanised.text.lower(), word_key(other.text)
        return typed == theirs if theirs.isascii() else self._lexicon.roman.may_spell(typed, theirs)


def _as_heard(term: Term) -> str:
    """As it was typed, since its reading may be wrong. এসডিকে is heard as the letters that it names."""
    if term.text.isascii():
        return term.text.lower()
    letters = initials(key := word_key(term.text))
    return letters if letters.isascii() else key


@lean_kernel
def _sift(
    tables: TermTables,
    vectors: ByteVectors,
    first: np.ndarray,
    second: np.ndarray,
    remembered: np.ndarray,
    rows: np.ndarray,
    cells: np.ndarray,
) -> int:
    """Number the pairs that may be alike, and list the `cells` where each first stands. Repeats are `remembered`."""
    found = 0
    for cell in range(len(first)):
        one, other = first[cell], second[cell]
        code = one * len(tables.denied) + other
        slot = (one * 40_503 + other) % len(remembered)
        if remembered[slot, 0] != code:
            stem1, stem2 = tables.denied[one], tables.denied[other]
            is_near = _is_near(tables, vectors, one, other) or (
                (stem1 < 0) != (stem2 < 0) and _is_near(tables, vectors, max(stem1, stem2), other if stem2 < 0 else one)
            )
            remembered[slot, 0], remembered[slot, 1], cells[found] = code, found if is_near else -1, cell
            found += is_near
        rows[cell] = remembered[slot, 1]
    return found


@jitable
def _is_near(tables: TermTables, vectors: ByteVectors, one: int, other: int) -> bool:
    is_romanised = tables.is_romanised[one] or tables.is_romanised[other]
    if tables.is_number[one] and tables.is_number[other] and not is_romanised:  # Their values decide.
        return False
    return bool(
        tables.outline[one] == tables.outline[other]
        or (is_romanised and tables.initial[one] == tables.initial[other])
        or cosine(vectors, tables.vector_row[one], tables.vector_row[other]) >= COSINE[0]
        or listed_as(tables.listings, one, other)
    )


@lean_kernel
def _look_up(listings: Listings, first: np.ndarray, second: np.ndarray, how: np.ndarray) -> None:
    for pair in range(len(first)):
        how[pair] = listed_as(listings, first[pair], second[pair])


@lru_cache(CACHED_WORDS)
def _as_spellings(one: Term, other: Term) -> float:
    if one.cue != other.cue and (one.parts or other.parts):  # সত্যি না is no spelling of সত্যি.
        return 0.0
    letters = max(Indel.normalized_similarity(sound(one.lemma), sound(form)) for form in (other.lemma, other.key))
    if one.script != other.script:
        bones = {skeleton(one.lemma), skeleton(one.key)} & {skeleton(other.lemma), skeleton(other.key)}
        is_rare = not one.classes & other.classes & HAS_SENSE or one.is_name or other.is_name
        is_same = letters >= SLIP or any((len(each) > 2) + is_rare + (letters >= TRANSLITERATION) > 1 for each in bones)
        return SAME_CONCEPT if is_same else LOOSEST_FIRM * (letters >= TRANSLITERATION)
    if letters == 1 or (one.is_name and other.is_name and one.classes & other.classes & HAS_SENSE):
        return float(letters == 1)  # Austria is no slip for Australia.
    stem = max(min(len(one.lemma), len(other.lemma)) - 2, SHORTEST_STEM)
    if not (one.is_name and other.is_name) and Prefix.similarity(one.lemma, other.lemma) >= stem:
        return SAME_STEM
    # Two common words are seldom a slip for each other: horse, house.
    return letters * (letters >= SLIP and max(one.weight, other.weight) >= RARE_WEIGHT)
