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

Form = tuple[str, str]  # A word's key and its lemma.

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
        numbering = new_numbering()
        parts = [[numbering[form] for form in _forms(term)] for term in collection.terms]
        starts, taken = take_rows(starts_of(list(map(len, parts))), collection.term)
        form = np.array([form for own in parts for form in own], np.int32)[taken]
        marks = collection.is_question.astype(np.uint16) * QUESTION
        of_terms = np.fromiter(map(_marks, collection.terms), np.uint16, len(parts))
        np.bitwise_or.at(marks, owners_of(collection.starts), of_terms[collection.term])
        return cls(starts[collection.starts], form, list(numbering), marks)


def _forms(term: Term) -> list[Form]:
    """A phrase is taken apart again. "All", "half" and "first" are read as amounts, but are words before that."""
    is_spelt = term.quantity and not any(map(str.isdigit, term.text))
    if term.quantity and is_spelt and (term.quantity.dimension == "share" or term.identity == "1"):
        return [(key, key) for key in word_key(term.text).split()]
    if "'" in term.key and len(keys := uncontracted(term.key)) > 1:
        return [(key, key) for key in keys]
    return [
        (part.key, part.identity if part.role == STOP_WORD and part.pos == "v" else part.lemma)
        for part in term.parts or (term,)
    ]


def _marks(term: Term) -> int:
    return _TENSES.get(term.tense, 0) | _IDENTITIES.get(term.identity, 0)
