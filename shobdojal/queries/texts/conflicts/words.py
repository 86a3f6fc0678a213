"""A word of an aligned text as the rules see it, and the steps that they all take through a text."""

from __future__ import annotations

from collections.abc import Sequence

from shobdojal.graph.kernels import jitable
from shobdojal.graph.records import record
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.results import CONFLICT_KINDS

REACH = 6  # Terms between a cue and its complement.
NOWHERE = -1

# A bit for each kind of conflict.
NEGATION, NUMBER, ANTONYM, NAME, ROLE, TIME, MODALITY, DENIAL, RIVAL = (1 << at for at in range(len(CONFLICT_KINDS)))


@record
class AlignedWord:
    """Words are named by their places in their texts."""

    traits: int
    after_infinitive: int  # The traits that it gains there.
    initials: int  # The letters that may stand for it in an abbreviation.
    weight: float

    # Its `Amount`, if it is a quantity.
    value: float
    figure: float
    choices: int
    dimension: int
    value_digits: int
    figure_digits: int

    case: int  # The role that its own ending gives it.
    marks: int  # The role that this adposition gives to a noun.
    marker: int
    giving: int  # The converses that it tells from the giver's side, a bit each.
    getting: int
    key: int
    identity: int
    spelling_start: int  # Its lemma, among the collection's letters.
    spelling_stop: int
    abbreviation: int  # Its letters, packed, if it may be one.
    sorts: int  # The sorts of thing that it is, a bit each.

    # Of its place in this pair.
    clause: int
    section: int  # It changes at each colon.
    partner: int  # Its best match in the other text, however weak.
    similarity: float
    cosine: float  # These three say how like a weak partner it is.
    support: float
    sibling: float

    # What the rules note.
    role: int
    part: int
    bears_on: int
    blamed: int  # The kinds of conflict that it is a part of.
    surely_blamed: int  # And those of them on which the fitted model has no say.


Text = Sequence[AlignedWord]


@jitable
def has(word: AlignedWord, traits: int) -> bool:
    """All of them."""
    return word.traits & traits == traits


@jitable
def count(text: Text, traits: int) -> int:
    """The words that have all of them."""
    found = 0
    for word in text:
        found += word.traits & traits == traits
    return found


@jitable
def first(text: Text, traits: int) -> int:
    for at in range(len(text)):
        if text[at].traits & traits == traits:
            return at
    return NOWHERE


@jitable
def traits_in(text: Text) -> int:
    """Those that any of its words has."""
    found = 0
    for word in text:
        found |= word.traits
    return found


@jitable
def is_bangla(text: Text) -> bool:
    return text[0].traits & trait.IN_BANGLA != 0


@jitable
def first_marked(text: Text, marker: int) -> int:
    for at in range(len(text)):
        if text[at].marker == marker:
            return at
    return NOWHERE


@jitable
def is_paired(one: Text, at: int, other: Text) -> bool:
    return one[at].traits & trait.SHARED != 0 and other[one[at].partner].partner == at


@jitable
def marked_as(text: Text, at: int) -> int:
    """The role that an adposition gives to a run of quantities."""
    step = 1 if is_bangla(text) else -1
    near = at + step
    while 0 <= near < len(text) and text[near].clause == text[at].clause:
        if not text[near].traits & trait.QUANTITY:
            return text[near].marks
        near += step
    return role.NONE


@jitable
def content_beside(text: Text, at: int, step: int) -> int:
    """The nearest content word of its clause in one direction, short of an "and"."""
    near = at + step
    while 0 <= near < len(text) and text[near].clause == text[at].clause and not text[near].traits & trait.JOINER:
        if text[near].traits & trait.CONTENT:
            return near
        near += step
    return NOWHERE


@jitable
def complement(text: Text, cue: int) -> int:
    """The word that a cue bears on. English puts it after the cue, and Bangla mostly before."""
    traits = text[cue].traits
    is_forward = not traits & (trait.BANGLA | trait.IN_BANGLA) or traits & trait.PRECEDES != 0
    if traits & trait.PRECEDES_PARTICIPLE and 0 < cue < len(text) - 1:
        # A light verb leaves the meaning to the word before: কোচিং না করে.
        is_forward = has(text[cue + 1], trait.VERB | trait.CONTENT) and not text[cue - 1].traits & trait.VERB
    function_word = NOWHERE  # In "he is not here" only such a word is left to deny.
    for step in (1, -1) if is_forward else (-1, 1):
        near = cue + step
        while 0 <= near < len(text) and abs(near - cue) <= REACH and text[near].clause == text[cue].clause:
            traits = text[near].traits
            if traits & trait.CONTENT and (traits & trait.SHARED or not traits & trait.CUE):
                return near
            if traits & trait.SHARED and function_word < 0:
                function_word = near
            near += step
    return function_word


@jitable
def account_for(word: AlignedWord) -> None:
    word.traits &= ~(trait.LOOSE | trait.OPPOSED)


@jitable
def link(one: Text, at: int, other: Text, near: int, similarity: float) -> None:
    """These two words say the same. One that had a firm partner keeps it."""
    for word, partner in ((one[at], near), (other[near], at)):
        account_for(word)
        if not word.traits & trait.SHARED:
            word.traits |= trait.SHARED
            word.partner, word.similarity = partner, similarity


@jitable
def blame(text: Text, start: int, end: int, kind: int, is_sure: bool) -> None:
    """The words from one place to another, in either order, are a part of a conflict: খেলা হবে না."""
    for at in range(max(min(start, end), 0), max(start, end) + 1):
        text[at].blamed |= kind
        text[at].surely_blamed |= kind * is_sure


@jitable
def blame_both(one: Text, at: int, other: Text, near: int, kind: int, is_sure: bool) -> None:
    blame(one, at, at, kind, is_sure)
    blame(other, near, near, kind, is_sure)


@jitable
def blame_all(text: Text, traits: int, kind: int, is_sure: bool) -> None:
    for at in range(len(text)):
        if has(text[at], traits):
            blame(text, at, at, kind, is_sure)


@jitable
def claim(text: Text, traits: int) -> int:
    """Of the content words with these traits, the last verb, or else the last adjective, or else the last."""
    for wanted in (trait.VERB, trait.ADJECTIVE, 0):
        for at in range(len(text) - 1, -1, -1):
            if has(text[at], wanted | traits | trait.CONTENT):
                return at
    return len(text) - 1
