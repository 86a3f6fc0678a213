"""Links that no comparison of two single words can make: amounts, abbreviations and compounds."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.conflicts.amounts import BARE, agree, is_within
from shobdojal.queries.texts.conflicts.counting import bound_of
from shobdojal.queries.texts.conflicts.words import NOWHERE, AlignedWord, Text, account_for, has, link
from shobdojal.queries.texts.grading import SAME_CONCEPT

SHORTEST_PART = 3
LONGEST_SUM = 7  # Terms.
LETTER_BITS = 6  # Of each letter of a packed abbreviation.


@jitable
def link_leftovers(one: Text, other: Text, letters: np.ndarray) -> None:
    for at in range(len(one)):
        if one[at].traits & (trait.LOOSE | trait.OPPOSED) != trait.LOOSE or one[at].sibling > 1:  # A listed rival.
            continue
        if one[at].traits & trait.QUANTITY:
            _link_amount(one, at, other)
        elif not (one[at].abbreviation and _link_abbreviation(one, at, other)):
            _link_compound(one, at, other, letters)


@jitable
def account_for_repeats(one: Text, other: Text) -> None:
    """A text may say twice what the other says once."""
    for word in one:
        if word.traits & (trait.LOOSE | trait.QUANTITY) == trait.LOOSE:
            for theirs in other:
                if theirs.identity == word.identity:
                    account_for(word)


@jitable
def _link_amount(one: Text, at: int, other: Text) -> None:
    for near in range(len(other)):
        if other[near].traits & trait.LOOSE and other[near].traits & trait.QUANTITY:
            hedges = one[max(at - 1, 0)].traits | other[max(near - 1, 0)].traits
            is_taken = _has_its_like(one, at, other[near]) or _has_its_like(other, near, one[at])
            is_bounded = not bound_of(other, near) and is_within(one[at], bound_of(one, at), other[near])
            if not is_taken and (is_bounded or agree(one[at], other[near], hedges & trait.HEDGE != 0)):
                link(one, at, other, near, SAME_CONCEPT)
                return
            if _link_sum(one, at, other, near):
                return


@jitable
def _link_sum(one: Text, at: int, other: Text, near: int) -> bool:
    """Five people may be "two soldiers and three civilians", but not "two killed and three hurt"."""
    is_joined = False
    for later in range(near + 1, min(near + LONGEST_SUM, len(other))):
        word = other[later]
        if has(word, trait.SHARED | trait.CONTENT):
            break
        is_joined |= word.traits & trait.JOINER != 0
        are_counts = one[at].dimension == other[near].dimension == word.dimension == BARE
        if is_joined and are_counts and has(word, trait.QUANTITY) and other[near].value + word.value == one[at].value:
            link(one, at, other, near, SAME_CONCEPT)
            link(one, at, other, later, SAME_CONCEPT)
            return True
    return False


@jitable
def _has_its_like(text: Text, at: int, theirs: AlignedWord) -> bool:
    """Whether a bare number yields to another in the same unit as theirs. In "45 balls, 72 runs", 45 are no runs."""
    found = False
    for word in text:
        if word.marks == role.SOURCE:  # The two ends of a range share one unit.
            return False
        found |= has(word, trait.LOOSE | trait.QUANTITY) and word.dimension == theirs.dimension
    return found and text[at].dimension == BARE != theirs.dimension


@jitable
def _link_abbreviation(one: Text, at: int, other: Text) -> bool:
    """To a run of content words that start with its letters, and are all loose but one."""
    for start in range(len(other)):
        letters, stop, loose, shared = one[at].abbreviation, start, 0, 0
        while letters and stop < len(other):
            word = other[stop]
            if word.traits & trait.CONTENT:
                if not word.initials >> (letters % (1 << LETTER_BITS)) & 1:
                    break
                loose, shared = loose + (word.traits & trait.LOOSE != 0), shared + (word.traits & trait.LOOSE == 0)
                letters >>= LETTER_BITS
            stop += 1
        if not letters and loose >= 2 and shared <= 1:
            for near in range(start, stop):
                if other[near].traits & trait.CONTENT:
                    link(one, at, other, near, SAME_CONCEPT)
            return True
    return False


@jitable
def _link_compound(one: Text, at: int, other: Text, letters: np.ndarray) -> None:
    """To the loose words that it starts or ends with. স্বাস্থ্যমন্ত্রী is a মন্ত্রী, but no শিক্ষা মন্ত্রী."""
    whole, earlier = one[at], NOWHERE
    for near in range(len(other)):
        part = other[near]
        if part.traits & (trait.LOOSE | trait.OPPOSED) != trait.LOOSE or not _may_be_part(part, whole):
            continue
        size = part.spelling_stop - part.spelling_start
        is_start = _same_letters(letters, part.spelling_start, whole.spelling_start, size)
        if is_start or _same_letters(letters, part.spelling_start, whole.spelling_stop - size, size):
            if not is_start and earlier < 0 and near and other[near - 1].traits & trait.LOOSE:
                return
            link(one, at, other, near, SAME_CONCEPT)
            earlier = near


@jitable
def _may_be_part(part: AlignedWord, whole: AlignedWord) -> bool:
    size, least = part.spelling_stop - part.spelling_start, SHORTEST_PART + (part.traits & trait.BANGLA == 0)
    are_names = part.traits & whole.traits & trait.NAME != 0
    return (
        size >= least
        and whole.spelling_stop - whole.spelling_start - size > are_names
        and not whole.traits & (trait.NEGATIVE | trait.LACK | trait.DENIAL)
    )


@jitable
def _same_letters(letters: np.ndarray, one: int, other: int, size: int) -> bool:
    at = 0
    while at < size and letters[one + at] == letters[other + at]:
        at += 1
    return at == size
