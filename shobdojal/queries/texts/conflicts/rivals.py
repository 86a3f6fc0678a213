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
    account_for,
    blame,
    content_beside,
    count,
    has,
    is_bangla,
)
from shobdojal.queries.texts.features import PairFeatures
from shobdojal.text.sorts import PERSON, THING

MOST_LOOSE = 4  # If both texts have more words of their own, only a clear replacement counts.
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


class Replacement(NamedTuple):
    """Two gaps that may fill one place, and the word of each that is most like the other's."""

    gap1: Gap
    gap2: Gap
    at: int
    near: int
    same_place: int  # How many of their neighbours and endings they share.
    merit: float  # 0 if nothing speaks for it.


@jitable
def find_rivals(one: Text, other: Text, features: PairFeatures) -> None:
    """The clearest replacement, which the fitted model is told of; and then any others that are clear too."""
    is_minor = min(count(one, trait.LOOSE), count(other, trait.LOOSE)) <= MOST_LOOSE
    found = _clearest(one, other)
    if found.merit:
        _describe(one[found.at], other[found.near], found, features)
    while found.merit:
        own, theirs = one[found.at], other[found.near]
        are_names = own.traits & theirs.traits & trait.NAME != 0
        is_clear = found.same_place + are_names + _are_of_a_sort(own, theirs) > 1
        if not (is_clear or is_minor):
            return
        features.replacements += is_clear
        _blame_replacement(one, other, found)
        found, is_minor = _clearest(one, other), False


@jitable
def _clearest(one: Text, other: Text) -> Replacement:
    gap1 = _next_gap(one, 0, other)
    best = Replacement(gap1, gap1, 0, 0, 0, 0.0)
    while gap1.words:
        gap2 = _next_gap(other, 0, one)
        while gap2.words:
            found = _replacement(one, gap1, other, gap2)
            if found.merit > best.merit:
                best = found
            gap2 = _next_gap(other, gap2.end + 1, one)
        gap1 = _next_gap(one, gap1.end + 1, other)
    return best


@jitable
def _blame_replacement(one: Text, other: Text, found: Replacement) -> None:
    gap1, gap2, own, theirs = found.gap1, found.gap2, one[found.at], other[found.near]
    is_paired, words = own.partner == found.near, max(gap1.words, gap2.words)
    if not own.traits & theirs.traits & trait.NAME:
        is_minimal = found.same_place > 1 and words == 1 and own.support * is_paired < LEAST_SUPPORT
        is_sure = own.sibling * is_paired > 1 or (is_minimal and _are_of_a_sort(own, theirs))
        _blame_gaps(one, gap1, other, gap2, 0, RIVAL, is_sure)
        return
    head1, head2 = one[gap1.head].traits, other[gap2.head].traits
    if (
        head1 & head2 & trait.PLACE
    ):  # They are rivals wherever they stand, since a text may put its place first or last.
        _blame_gaps(one, gap1, other, gap2, trait.PLACE, NAME, True)
        return
    is_sure = found.same_place + own.sibling * is_paired > 0 and gap1.names + gap2.names == gap1.words + gap2.words
    is_sure &= not (head1 | head2) & trait.PLACE or found.same_place > 1
    # A rare name may only be spelt otherwise in the other script.
    is_sure &= is_bangla(one) == is_bangla(other) or head1 & head2 & trait.FAMILIAR != 0
    _blame_gaps(one, gap1, other, gap2, trait.NAME if words > 2 else 0, NAME, is_sure)


@jitable
def _blame_gaps(one: Text, gap1: Gap, other: Text, gap2: Gap, traits: int, kind: int, is_sure: bool) -> None:
    """Their words that have these traits."""
    for text, gap in ((one, gap1), (other, gap2)):
        for at in range(gap.start, gap.end + 1):
            if has(text[at], trait.LOOSE | traits):
                blame(text, at, at, kind, is_sure)
                account_for(text[at])


@jitable
def _are_of_a_sort(word: AlignedWord, theirs: AlignedWord) -> bool:
    return word.sorts & theirs.sorts > THING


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
def _replacement(one: Text, gap1: Gap, other: Text, gap2: Gap) -> Replacement:
    at, near = _most_alike(one, gap1, other, gap2)
    own, theirs = one[at], other[near]
    same_place = _common_neighbours(one, gap1, gap2) + (own.case == theirs.case != 0)
    merit = same_place + 2 * (own.traits & theirs.traits & trait.NAME != 0) + _likeness(own, near, theirs)
    if _are_title_and_name(one, gap1, other, gap2):
        merit = 0.0
    are_nouns = own.traits & theirs.traits & trait.NOUN != 0
    return Replacement(gap1, gap2, at, near, same_place, 1 + merit + are_nouns if merit else 0.0)


@jitable
def _are_title_and_name(one: Text, gap1: Gap, other: Text, gap2: Gap) -> bool:
    """Before one surname, they tell of one person: "PM Modi" and "Narendra Modi"."""
    if gap1.after < 0 or not has(one[gap1.after], trait.SHARED | trait.NAME) or one[gap1.after].partner != gap2.after:
        return False
    own, theirs = one[gap1.end], other[gap2.end]
    title = theirs if own.traits & trait.NAME else own
    return (own.traits ^ theirs.traits) & trait.NAME != 0 and title.sorts & PERSON != 0 and not title.case


@jitable
def _describe(own: AlignedWord, theirs: AlignedWord, found: Replacement, features: PairFeatures) -> None:
    features.same_place, features.same_sort = found.same_place, _are_of_a_sort(own, theirs)
    features.replaced_weight = min(own.weight, theirs.weight)
    if own.partner == found.near:
        features.replaced_cosine, features.replaced_sibling = own.cosine, own.sibling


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
    return (word.partner == near) * (word.sibling + word.cosine) + _are_of_a_sort(word, theirs)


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
