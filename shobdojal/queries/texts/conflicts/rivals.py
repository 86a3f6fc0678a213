"""Adding or replacing: where both texts put different things in the same place, they disagree."""

from __future__ import annotations

from typing import NamedTuple

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import trait
from shobdojal.queries.texts.conflicts.words import (
    NAME,
    NOWHERE,
    RIVAL,
    AlignedWord,
    Text,
    blame,
    blame_both,
    content_beside,
    count,
    has,
    is_bangla,
    traits_in,
)
from shobdojal.queries.texts.features import PairFeatures
from shobdojal.text.sorts import THING

MOST_LOOSE = 4  # If both texts have more words of their own, they are not one statement with a part replaced.
LEAST_SUPPORT = 0.2  # From here the graph says that one word may stand for the other.
_LOOSE_QUANTITY = trait.LOOSE | trait.QUANTITY


class Gap(NamedTuple):
    """A run of words that the other text lacks."""

    start: int
    end: int
    words: int
    names: int
    head: int  # Its name, or else its rarest word.
    before: int  # The content word on either side, or `NOWHERE` at the end of a clause.
    after: int


@jitable
def find_rivals(one: Text, other: Text, features: PairFeatures) -> None:
    """The two gaps that most clearly fill one place. The fitted model is told what they are like."""
    if not 0 < min(count(one, trait.LOOSE), count(other, trait.LOOSE)) <= MOST_LOOSE:
        return
    best, gap1 = 0.0, _next_gap(one, 0, other)
    best1 = best2 = gap1
    while gap1.words:
        gap2 = _next_gap(other, 0, one)
        while gap2.words:
            merit = _merit(one, gap1, other, gap2, best, features)
            if merit > best:
                best, best1, best2 = merit, gap1, gap2
            gap2 = _next_gap(other, gap2.end + 1, one)
        gap1 = _next_gap(one, gap1.end + 1, other)
    if not best:
        return
    is_minimal = features.same_place > 1 and features.replaced_words == 1 and features.replaced_support < LEAST_SUPPORT
    kind, is_sure, named = RIVAL, features.replaced_sibling > 1 or (is_minimal and features.same_sort > 0), 0
    if features.names == 2:
        kind, heads = NAME, one[best1.head].traits & other[best2.head].traits
        if heads & trait.PLACE:  # They are rivals wherever they stand, since a text may put its place first or last.
            blame_both(one, best1.head, other, best2.head, NAME, True)
            return
        is_sure = features.same_place + features.replaced_sibling > 0
        is_sure &= best1.names + best2.names == best1.words + best2.words
        is_sure &= not (one[best1.head].traits | other[best2.head].traits) & trait.PLACE or features.same_place > 1
        # A rare name may only be spelt otherwise in the other script.
        is_sure &= is_bangla(one) == is_bangla(other) or heads & trait.FAMILIAR != 0
        named = trait.NAME if features.replaced_words > 2 else 0
    for text, gap in ((one, best1), (other, best2)):
        for at in range(gap.start, gap.end + 1):
            if has(text[at], trait.LOOSE | named):
                blame(text, at, at, kind, is_sure)


@jitable
def _next_gap(text: Text, start: int, other: Text) -> Gap:
    """It has no words if there is none. Two texts' loose quantities are left to their own rule."""
    skipped = trait.QUANTITY if count(other, _LOOSE_QUANTITY) else 0
    while start < len(text) and text[start].traits & (trait.LOOSE | skipped) != trait.LOOSE:
        start += 1
    at, end, head, words, names = start, start, start, 0, 0
    while 0 <= at < len(text) and text[at].traits & (trait.LOOSE | skipped) == trait.LOOSE:
        is_name = text[at].traits & trait.NAME != 0
        if (is_name, text[at].weight) > (names > 0, text[head].weight):
            head = at
        end, words, names = at, words + 1, names + is_name
        at = content_beside(text, at, 1)
    return Gap(start, end, words, names, head, content_beside(text, start, -1) if words else NOWHERE, at)


@jitable
def _merit(one: Text, gap1: Gap, other: Text, gap2: Gap, best: float, features: PairFeatures) -> float:
    """How clearly two gaps fill one place. If that beats the best so far, they are described in the features."""
    at, near = _most_alike(one, gap1, other, gap2)
    own, theirs = one[at], other[near]
    names = int(own.traits & trait.NAME != 0) + int(theirs.traits & trait.NAME != 0)
    nouns = int(own.traits & trait.NOUN != 0) + int(theirs.traits & trait.NOUN != 0)
    same_place = _common_neighbours(one, gap1, gap2) + (own.case == theirs.case != 0)
    likeness = _likeness(own, near, theirs)
    if not (same_place or likeness or names == 2):
        return 0.0
    merit = 1 + same_place + 2 * (names == 2) + likeness + (nouns == 2)
    if merit > best:
        features.same_place, features.names, features.nouns = same_place, names, nouns
        features.verbs = int(own.traits & trait.VERB != 0) + int(theirs.traits & trait.VERB != 0)
        features.things = (own.sorts & THING) + (theirs.sorts & THING)
        features.same_sort = own.sorts & theirs.sorts > THING
        is_paired = own.partner == near
        features.replaced_cosine, features.replaced_support = own.cosine * is_paired, own.support * is_paired
        features.replaced_sibling = own.sibling * is_paired
        features.replaced_words, features.replaced_weight = max(gap1.words, gap2.words), min(own.weight, theirs.weight)
    return merit


@jitable
def _most_alike(one: Text, gap1: Gap, other: Text, gap2: Gap) -> tuple[int, int]:
    """A word of each gap, and names if both have any. Unless some are alike, the heads."""
    eligible = trait.LOOSE | (trait.NAME if gap1.names and gap2.names else 0)
    best, found = 0.0, (gap1.head, gap2.head)
    for at in range(gap1.start, gap1.end + 1):
        for near in range(gap2.start, gap2.end + 1):
            likeness = _likeness(one[at], near, other[near])
            if likeness > best and has(one[at], eligible) and has(other[near], eligible):
                best, found = likeness, (at, near)
    return found


@jitable
def _likeness(word: AlignedWord, near: int, theirs: AlignedWord) -> float:
    return (word.partner == near) * (word.sibling + word.cosine) + (word.sorts & theirs.sorts > THING)


@jitable
def _common_neighbours(one: Text, gap1: Gap, gap2: Gap) -> int:
    """The shared words, or ends of a clause, that are beside both. A gap that is a whole clause has none."""
    if gap1.before == gap1.after or gap2.before == gap2.after:
        return 0
    found = int(gap1.before == gap2.before == NOWHERE) + int(gap1.after == gap2.after == NOWHERE)
    for near in (gap1.before, gap1.after):
        if near >= 0 and one[near].traits & trait.SHARED:
            found += one[near].partner in (gap2.before, gap2.after)
    return found


@jitable
def find_persons(one: Text, other: Text) -> None:
    """Each text has a pronoun that the other lacks, in the same case: "I" and "you"."""
    own, theirs = _only_loose_pronoun(one), _only_loose_pronoun(other)
    if own >= 0 and theirs >= 0 and one[own].case == other[theirs].case:
        is_plain = not (traits_in(one) | traits_in(other)) & (trait.LOOSE | trait.SOURCE)  # Neither quotes someone.
        blame_both(one, own, other, theirs, RIVAL, is_plain and is_bangla(one) == is_bangla(other))


@jitable
def _only_loose_pronoun(text: Text) -> int:
    found, pronouns = NOWHERE, 0
    for at in range(len(text)):
        if text[at].traits & (trait.PRONOUN | trait.SHARED) == trait.PRONOUN:
            found, pronouns = at, pronouns + 1
    return found if pronouns == 1 else NOWHERE
