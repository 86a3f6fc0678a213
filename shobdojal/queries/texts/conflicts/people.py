"""The texts are about different people, though neither puts a name in the place of the other's."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import marker, role, trait
from shobdojal.queries.texts.conflicts.words import (
    NOWHERE,
    RIVAL,
    Text,
    blame,
    blame_both,
    content_beside,
    count,
    first_marked,
    is_bangla,
    traits_in,
)
from shobdojal.queries.texts.grading import SAME_CONCEPT
from shobdojal.text.sorts import PERSON


@jitable
def find_persons(one: Text, other: Text) -> None:
    """Each text has a pronoun that the other lacks: "I" and "you". In one language, they must have one case."""
    own, theirs = _only_loose_pronoun(one), _only_loose_pronoun(other)
    if min(own, theirs) >= 0 and (one[own].case == other[theirs].case or is_bangla(one) != is_bangla(other)):
        is_plain = not (traits_in(one) | traits_in(other)) & (trait.LOOSE | trait.SOURCE)  # Neither quotes someone.
        blame_both(one, own, other, theirs, RIVAL, is_plain and one[own].identity != other[theirs].identity)


@jitable
def find_deputy(one: Text, other: Text) -> None:
    """A word before a shared one makes it a lesser office or round: "vice president", "semi-final"."""
    at = first_marked(one, marker.LESSER)
    if 0 <= at < len(one) - 1 and first_marked(other, marker.LESSER) < 0 and not one[at].traits & trait.SHARED:
        head = one[at + 1]
        if head.similarity >= SAME_CONCEPT and head.clause == one[at].clause:
            blame(one, at, at + 1, RIVAL, True)
            blame(other, head.partner, head.partner, RIVAL, True)


@jitable
def find_relative(one: Text, other: Text) -> None:
    """One text speaks of a person, and the other of someone who is that person's: "Shakib", "Shakib's brother"."""
    for at in range(0 if count(other, trait.LOOSE) else len(one)):
        owner = one[at]
        is_person = owner.sorts & PERSON or (owner.traits & trait.NAME and not owner.sorts)
        if owner.role == role.OWNER and is_person and owner.traits & (trait.SHARED | trait.PLACE) == trait.SHARED:
            head = content_beside(one, at, 1 if owner.case == role.OWNER or is_bangla(one) else -1)
            is_other = head >= 0 and one[head].traits & (trait.LOOSE | trait.NAME) == trait.LOOSE
            if is_other and one[head].sorts & PERSON and other[owner.partner].role != role.OWNER:
                blame(one, at, head, RIVAL, True)
                blame(other, owner.partner, owner.partner, RIVAL, True)


@jitable
def _only_loose_pronoun(text: Text) -> int:
    found, pronouns = NOWHERE, 0
    for at in range(len(text)):
        if text[at].traits & (trait.PRONOUN | trait.SHARED) == trait.PRONOUN:
            found, pronouns = at, pronouns + 1
    return found if pronouns == 1 else NOWHERE
