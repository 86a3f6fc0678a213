"""From a collection's terms and an alignment to the words that the rules read."""

from __future__ import annotations

from functools import lru_cache, reduce
from operator import or_

import numpy as np

from shobdojal.graph.records import blank_records
from shobdojal.graph.store.arrays import owners_of, starts_of, take_rows
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.conflicts import marker, role, trait
from shobdojal.queries.texts.conflicts.amounts import Amount
from shobdojal.queries.texts.conflicts.leftovers import LETTER_BITS
from shobdojal.queries.texts.conflicts.words import NOWHERE, AlignedWord
from shobdojal.queries.texts.grading import FIRM_LINK, Grades
from shobdojal.queries.texts.terms import STOP_WORD, WORD, Term
from shobdojal.text import grammar
from shobdojal.text.bangla import statements as bangla
from shobdojal.text.bangla.roman.sounds import sound
from shobdojal.text.english import statements as english
from shobdojal.text.names import initials, is_letter, is_place
from shobdojal.text.quantities import TIME_DIMENSIONS
from shobdojal.text.stopwords import keys_of
from shobdojal.text.vocabulary import NOUN, VERB

ABBREVIATION_LETTERS = range(2, 6)
_LATIN_LETTERS, _BANGLA_LETTERS = 26, 36  # Each has a bit; Bangla's rarest share theirs.
_ALSO_WRITTEN = {"k": "cq", "s": "c", "j": "gz", "b": "v", "u": "w", "a": "ow", "i": "e", "e": "a", "f": "p"}

_CLOSED_CLASSES = {
    trait.PRONOUN: grammar.PRONOUNS.keys(),
    trait.COPULA: keys_of(english.COPULAS),
    trait.DETERMINER: keys_of(english.DETERMINERS),
    trait.QUESTION_WORD: grammar.QUESTION_WORDS,
    trait.NOR: keys_of(english.NOR),
    trait.NONE: keys_of(english.NEGATIVE_QUANTIFIERS),
    trait.PRECEDES: keys_of(bangla.CUES_BEFORE),
    trait.PRECEDES_PARTICIPLE: keys_of(bangla.NOT_BEFORE_A_PARTICIPLE),
}
_OF_KEY = {
    key: sum(bit for bit, others in _CLOSED_CLASSES.items() if key in others)
    for keys in _CLOSED_CLASSES.values()
    for key in keys
}
_OF_POS = {None: trait.NOUN, "n": trait.NOUN, "v": trait.VERB, "a": trait.ADJECTIVE}
_OF_ROLE = {WORD: trait.WORD, STOP_WORD: trait.STOP_WORD}
_ROLES = {"": role.NONE} | {name: number for number, name in enumerate(role.NAMES)}


class Descriptions:
    """A row for each distinct term of a collection, with all that is true of it in any text."""

    def __init__(self, collection: Collection, graph: Graph) -> None:
        self._rows = rows = blank_records(AlignedWord, len(collection.terms))
        of_terms = collection.of_terms
        rows["traits"], rows["after_infinitive"] = of_terms(_traits, np.int64), of_terms(_after_infinitive, np.int64)
        rows["weight"], rows["sorts"] = of_terms("weight", float), of_terms("sorts", np.int64)
        rows["key"], rows["identity"] = collection.key, collection.identity
        rows["case"] = of_terms(lambda term: _ROLES[term.case], np.int16)
        rows["marks"] = of_terms(lambda term: _ROLES[term.marks], np.int16)
        rows["marker"] = of_terms(_marker, np.int16)
        rows["giving"], rows["getting"] = np.transpose([_converses(term.concepts) for term in collection.terms])

        lemmas = [term.lemma for term in collection.terms]
        self.letters = np.frombuffer("".join(lemmas).encode("utf-32-le", "replace"), np.uint32)
        starts = starts_of(list(map(len, lemmas)))
        rows["spelling_start"], rows["spelling_stop"] = starts[:-1], starts[1:]
        rows["abbreviation"] = of_terms(_abbreviation, np.int64)
        rows["initials"] = of_terms(_own_initials, np.int64)
        rows["initials"] |= _english_initials(graph, of_terms("vector_row", np.int64))

        amounts = {number: Amount.of(term.quantity) for number, term in enumerate(collection.terms) if term.quantity}
        rows[list(Amount._fields)][list(amounts)] = list(amounts.values())

    def words(self, alignment: Alignment, grades: Grades) -> np.ndarray:
        """An `AlignedWord` for each term of the first texts, and then of the second ones."""
        collection, (one, other) = alignment.collection, alignment.sides
        words = self._rows.take(collection.term[np.append(one.place, other.place)])
        _add_matches(words[: len(one.place)], collection, one, other, grades)
        _add_matches(words[len(one.place) :], collection, other, one, grades)
        return words


def _add_matches(words: np.ndarray, collection: Collection, side: Side, other: Side, grades: Grades) -> None:
    """Opposites and listed rivals keep their partners, but no similarity."""
    similarity, partner, pairing, in_phrase = side.matches
    is_content, is_shared = collection.is_content[side.place], similarity >= FIRM_LINK
    weak = np.flatnonzero((partner >= 0) & ~is_shared)
    pairing, partners = pairing[weak], partner[weak]
    of_texts = (
        collection.is_bangla[side.texts] * trait.IN_BANGLA | collection.is_question[side.texts] * trait.IN_QUESTION
    )
    traits = words["traits"] | of_texts[side.pair] | is_content * trait.CONTENT
    traits |= (
        is_shared * trait.SHARED | (is_content & ~is_shared) * trait.LOOSE | (is_shared & in_phrase) * trait.IN_PHRASE
    )
    traits[weak[grades.opposed[pairing] & (other.matches.partner[partners] == weak)]] |= trait.OPPOSED
    words["traits"], words["clause"], words["similarity"] = traits, collection.clause[side.place], similarity
    words["section"] = collection.section[side.place]
    words["partner"] = np.maximum(partner - other.starts[side.pair], NOWHERE)
    words["similarity"][weak[grades.opposed[pairing] | (grades.sibling[pairing] > 1)]] = 0
    for name in ("cosine", "support", "sibling"):
        words[name][weak] = getattr(grades, name)[pairing]


@lru_cache(None)
def _named(name: str) -> int:
    """The trait of a cue or a tense, if it has one."""
    return getattr(trait, name.upper(), 0)


def _traits(term: Term) -> int:
    traits = _OF_KEY.get(term.key, 0) | _OF_POS.get(term.pos, 0) | _OF_ROLE.get(term.role, 0) | _named(term.tense)
    traits |= term.is_name * trait.NAME | term.is_actor * trait.ACTOR | (term.script == "bn") * trait.BANGLA
    traits |= is_letter(term.key) * trait.LETTER
    traits |= (term.pos == "v" and term.script == "bn" and term.key.startswith(term.lemma)) * trait.VERBAL_NOUN
    if term.denies:
        traits |= trait.NEGATIVE
    if term.cue:
        traits |= trait.CUE | _named(term.cue)
    if term.quantity:
        is_time = term.quantity.dimension in TIME_DIMENSIONS
        traits |= trait.QUANTITY | is_time * trait.TIME | (term.identity == "1") * trait.ONE
    if term.classes or term.identity != term.lemma:
        traits |= trait.FAMILIAR | is_place(term.identity) * trait.PLACE | bool(term.classes & VERB) * trait.MAY_BE_VERB
    if term.text.isascii():
        traits |= term.text[:1].isupper() * trait.CAPITALISED | term.text.islower() * trait.LOWER_CASE
        traits |= bool(term.script == "en" and term.classes & NOUN) * trait.MAY_BE_NOUN
    if term.concepts:
        traits |= (grammar.REPORT in term.concepts) * trait.REPORT | bool(term.concepts & grammar.MUTUAL) * trait.MUTUAL
    return traits


def _marker(term: Term) -> int:
    name = grammar.MARKERS.get(term.key) or grammar.MARKERS.get(term.lemma)
    if not name and term.concepts & grammar.CHANGES:
        name = "change"
    if not name and term.script != "en":
        typed = term.text if term.quantity else term.key[len(term.lemma) :]
        name = next((each for ending, each in bangla.MARKING_ENDINGS.items() if ending in typed), None)
    return int(getattr(marker, name.upper())) if name else marker.NONE


def _after_infinitive(term: Term) -> int:
    return _named(grammar.CUES_AFTER_INFINITIVE.get(term.key) or grammar.CUES_AFTER_INFINITIVE.get(term.lemma, ""))


@lru_cache(None)
def _converses(concepts: frozenset[str]) -> tuple[int, ...]:
    sides = grammar.CONVERSES.keys(), grammar.CONVERSES.values()
    return tuple(sum(1 << place for place, concept in enumerate(side) if concept in concepts) for side in sides)


def _letter_number(letter: str) -> int:
    """From 1."""
    return ord(letter) % 32 if letter.isascii() else _LATIN_LETTERS + 1 + ord(letter) % _BANGLA_LETTERS


def _abbreviation(term: Term) -> int:
    if not (term.text.isupper() if term.script == "en" else term.script == "bn"):
        return 0
    letters = initials(term.lemma if term.script == "bn" else term.key)
    if len(letters) not in ABBREVIATION_LETTERS or not (term.is_name or letters.isascii()):
        return 0
    return sum(_letter_number(letter) << LETTER_BITS * place for place, letter in enumerate(letters))


def _own_initials(term: Term) -> int:
    return _initials_of(term.lemma[:1])


@lru_cache(CACHED_WORDS)
def _initials_of(letter: str) -> int:
    """As it is written, and as it sounds."""
    heard = "" if letter.isascii() else sound(letter)[:1]
    return reduce(or_, (1 << _letter_number(each) for each in letter + heard + _ALSO_WRITTEN.get(heard, "")), 0)


def _english_initials(graph: Graph, rows: np.ndarray) -> np.ndarray:
    """Those of each word's translations."""
    translations, found = graph.translations, np.zeros(len(rows), np.int64)
    words = np.flatnonzero((rows >= 0) & (rows < len(translations.starts) - 1))
    starts, taken = take_rows(translations.starts, rows[words])
    letters = graph.arrays["word.name.text"][graph.arrays["word.name.starts"][translations.english[taken]]]
    np.bitwise_or.at(found, words[owners_of(starts)], 1 << letters.astype(np.int64) % 32)
    return found
