"""The role of each word of one text, from its ending, its adposition or its place."""

from __future__ import annotations

from collections.abc import Iterable

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.conflicts.words import (
    Text,
    has,
    is_bangla,
    traits_in,
)
from shobdojal.text import grammar
from shobdojal.text.sorts import THING


def role_bits(names: Iterable[str]) -> int:
    return sum(1 << role.NAMES.index(name) for name in names)


_GIVERS, _WINNERS = role_bits(grammar.GIVERS), role_bits(grammar.WINNERS)
_TARGETS = role_bits(("place", "goal", "against"))
_LOSING = 1 << list(grammar.CONVERSES).index("win")


@jitable
def note_roles(text: Text) -> None:
    if is_bangla(text):
        _note_roles_by_case(text)
    else:
        _note_roles_by_order(text)
    getting = 0
    for word in text:
        getting |= word.getting
    agents = _WINNERS if getting & _LOSING else _GIVERS if getting else 0
    givers = 0
    for word in text:
        if agents >> word.role & 1:
            word.role, givers = role.AGENT, givers + 1
    for word in text:  # Failing those, what one gets is the giver's: পুলিশের হামলার শিকার.
        if agents == _GIVERS and not givers and word.role == role.OWNER and has(word, trait.ACTOR | trait.IN_BANGLA):
            word.role = role.AGENT


@jitable
def _note_roles_by_case(text: Text) -> None:
    has_actor = False
    for word in text:
        has_actor |= word.traits & (trait.ACTOR | trait.PLACE) == trait.ACTOR and not word.case
    for at in range(len(text)):
        word = text[at]
        # Beside an actor without an ending, a thing without one is what is acted on: রেফারি কার্ড দেখালেন.
        word.role = (
            word.case if word.case else role.NONE if has_actor and not word.traits & trait.ACTOR else role.SUBJECT
        )
        if at and word.traits & trait.VERB and has(text[at - 1], trait.ACTOR) and text[at - 1].role == role.OWNER:
            text[at - 1].role = role.OBJECT if word.traits & trait.CONTENT else role.OWNER  # -দের marks both.
        if word.marks and at and word.clause == text[at - 1].clause:
            text[at - 1].role = word.marks
            if at > 1 and text[at - 1].marks:  # An ending that was typed apart, and then a postposition.
                text[at - 2].role = word.marks
    _note_doer(text)


@jitable
def _note_doer(text: Text) -> None:
    """In a headline without a verb, the owner of an act on someone does it: ইরানে ইসরায়েলের হামলা."""
    if traits_in(text) & trait.VERB or text[-1].sorts & THING or text[-1].case:
        return
    has_target = False
    for word in text:
        if has_target and word.role == role.OWNER and has(word, trait.ACTOR):
            word.role = role.SUBJECT
            return
        has_target |= has(word, trait.ACTOR) and _TARGETS >> word.role & 1 != 0


@jitable
def _note_roles_by_order(text: Text) -> None:
    """A preposition gives the role. Without one, what comes before the verb is its subject."""
    verbs = trait.VERB | trait.COPULA | trait.PAST
    is_headline = True  # There a word that is mostly a noun may be the verb: "Police arrest protesters".
    for at in range(len(text)):
        is_headline &= not (text[at].traits & verbs and _may_be_verb(text, at))
    current = role.SUBJECT
    for at in range(len(text)):
        word = text[at]
        if at and word.clause != text[at - 1].clause:
            current = role.SUBJECT
        is_guessed = is_headline and word.traits & trait.MAY_BE_VERB and text[at - 1].traits & trait.CONTENT
        if word.traits & trait.SOURCE and at and word.clause != text[at - 1].clause:  # "..., says the minister".
            current = role.SUBJECT
        elif word.marks:
            current = role.THAN if at and text[at - 1].marks == role.THAN else word.marks  # "Than in air".
        elif _may_be_verb(text, at) and (word.traits & verbs or (is_guessed and at + 1 < len(text))):
            current = role.NONE if word.traits & trait.COPULA else role.OBJECT
        word.role = role.OWNER if word.case == role.OWNER else current


@jitable
def _may_be_verb(text: Text, at: int) -> bool:
    before = text[at - 1]
    is_after_preposition = before.marks and not before.traits & trait.INFINITIVE
    is_noun = before.traits & trait.DETERMINER or before.case == role.OWNER or text[at].traits & trait.NAME
    return at > 0 and not (is_noun or is_after_preposition)


@jitable
def roles_in(text: Text) -> int:
    found = 0
    for word in text:
        found |= 1 << word.role
    return found


@jitable
def differ_in_voice(one: Text, other: Text) -> bool:
    """Then a change of order is only to be expected."""
    return (roles_in(one) ^ roles_in(other)) & 1 << role.AGENT != 0
