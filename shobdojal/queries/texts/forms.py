"""What relatedness reads of a collection's texts: their single words, and a few marks of grammar."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from shobdojal.files.inputs import new_numbering
from shobdojal.graph.store.arrays import owners_of, starts_of, take_rows
from shobdojal.queries.texts.terms import NOT, STOP_WORD, Term
from shobdojal.text import grammar
from shobdojal.text.english.contractions import uncontracted
from shobdojal.text.keys import word_key

if TYPE_CHECKING:
    from shobdojal.queries.texts.collection import Collection

Form = tuple[str, str, str]  # A word's key, its lemma, and the phrase that it stands in, if any.

# A text's marks are bits: whether it asks, has a negation, and which tenses and persons it has.
QUESTION = 1
_TENSES = {"past": 2, "future": 4}
_PERSONS = sorted({person for person, _ in grammar.PRONOUNS.values()})
_IDENTITIES = {identity: 8 << place for place, identity in enumerate([NOT, *_PERSONS])}


class TextForms(NamedTuple):
    starts: np.ndarray  # Of each text's words.
    form: np.ndarray  # For each word, its place in `forms`.
    forms: list[Form]
    marks: np.ndarray

    @classmethod
    def of(cls, collection: Collection) -> TextForms:
        numbering, terms = new_numbering(), collection.terms
        used, use = np.unique(_phrases(collection) * len(terms) + collection.term, return_inverse=True)
        parts = [
            [numbering[form] for form in _forms(terms[term], terms[phrase].key if phrase >= 0 else "")]
            for phrase, term in (divmod(each, len(terms)) for each in used.tolist())
        ]
        starts, taken = take_rows(starts_of(list(map(len, parts))), use)
        form = np.array([form for own in parts for form in own], np.int32)[taken]
        marks = collection.is_question.astype(np.uint16) * QUESTION
        of_terms = np.fromiter(map(_marks, terms), np.uint16, len(terms))
        np.bitwise_or.at(marks, owners_of(collection.starts), of_terms[collection.term])
        return cls(starts[collection.starts], form, list(numbering), marks)


def _phrases(collection: Collection) -> np.ndarray:
    """For each term of each text, the longest phrase that it is in, or -1."""
    units, phrases = collection.units, np.full(len(collection.term), -1)
    sizes, first = units.stop - units.start, collection.starts[owners_of(units.starts)] + units.start
    for size in range(2, sizes.max(initial=0) + 1):
        phrases[first[sizes == size, None] + np.arange(size)] = units.term[sizes == size, None]
    return phrases


def _forms(term: Term, phrase: str) -> list[Form]:
    """A joined term is taken apart again. "All", "half" and "first" are read as amounts, but are words before that."""
    is_spelt = term.quantity and not any(map(str.isdigit, term.text))
    if term.quantity and is_spelt and (term.quantity.dimension == "share" or term.identity == "1"):
        return [(key, key, phrase) for key in word_key(term.text).split()]
    if "'" in term.key and len(keys := uncontracted(term.key)) > 1:
        return [(key, key, phrase) for key in keys]
    if term.parts and not term.quantity:
        phrase = phrase or term.key
    return [
        (part.key, part.identity if part.role == STOP_WORD and part.pos == "v" else part.lemma, phrase)
        for part in term.parts or (term,)
    ]


def _marks(term: Term) -> int:
    return _TENSES.get(term.tense, 0) | _IDENTITIES.get(term.identity, 0)
