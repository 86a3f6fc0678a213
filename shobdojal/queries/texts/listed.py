"""What the thesaurus, the tables of concepts and the list of places say of two terms."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.graph.store.arrays import starts_of
from shobdojal.queries.lexicon.finder import CACHED_WORDS
from shobdojal.queries.texts.terms import Term
from shobdojal.text import grammar
from shobdojal.text.names import initials, regions_of
from shobdojal.text.thesaurus import nearly_the_same, opposite_of

SAME, NEARLY, OPPOSITE, RIVAL, WITHIN = (1 << place for place in range(5))
MOST_INITIALS = 5
_HOW_BITS = 5
_HOW = (1 << _HOW_BITS) - 1


class Listings(NamedTuple):
    """A row for each term. An entry is the number of a meaning, and in its last bits how the term is related to it."""

    starts: np.ndarray
    entry: np.ndarray

    @classmethod
    def of(cls, terms: Sequence[Term]) -> Listings:
        rows = [_entries(term.meanings, term.concepts, _name(term)) for term in terms]
        return cls(starts_of(list(map(len, rows))), np.fromiter(chain.from_iterable(rows), np.int64))


@jitable
def listed_as(listings: Listings, one: int, other: int) -> int:
    """The bits of all the ways in which one term is related to a meaning of the other."""
    how = 0
    for i in range(listings.starts[one], listings.starts[one + 1]):
        for j in range(listings.starts[other], listings.starts[other + 1]):
            own, theirs = listings.entry[i], listings.entry[j]
            if own >> _HOW_BITS == theirs >> _HOW_BITS:
                how |= theirs & _HOW if own & SAME else own & _HOW if theirs & SAME else 0
    return how


def _name(term: Term) -> str:
    """Initials are one name in either script: এফবি and fb."""
    if term.is_name and term.identity != term.lemma:
        return term.identity
    letters = initials(term.text.lower() if term.is_romanised else term.lemma)
    return letters if letters.isascii() and len(letters) <= MOST_INITIALS else ""


@lru_cache(CACHED_WORDS)
def _entries(meanings: tuple[int, ...], concepts: frozenset[str], name: str) -> list[int]:
    named = [(concept, SAME) for concept in concepts - {grammar.REPORT}]
    named += [(other, OPPOSITE) for concept in concepts for other in grammar.OPPOSITES_OF.get(concept, ())]
    named += [(other, RIVAL) for concept in concepts for other in grammar.RIVALS_OF.get(concept, ())]
    named += [(name, SAME), *((region, WITHIN) for region in regions_of(name))] if name else []
    numbered = [(~crc32(each.encode(errors="replace")), how) for each, how in named]
    numbered += [each for meaning in meanings for each in ((meaning, SAME), (opposite_of(meaning), OPPOSITE))]
    numbered += [
        (other, NEARLY) for other in {each for own in meanings for each in nearly_the_same(own)} - set(meanings)
    ]
    return [number << _HOW_BITS | how for number, how in numbered]
