"""One shared thing has a role in one text that rules out its role in the other: to and from; chosen and replaced."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import marker, role, trait
from shobdojal.queries.texts.conflicts.words import (
    NEGATION,
    ROLE,
    Text,
    blame,
    count,
    first_marked,
    has,
    is_bangla,
    is_paired,
)


@jitable
def find_directions(one: Text, other: Text) -> None:
    for at in range(len(one)):
        near = one[at].partner
        if not (has(one[at], trait.CONTENT) and is_paired(one, at, other)) or one[at].role == other[near].role:
            continue
        is_replaced = one[at].role == role.INSTEAD and (one[at].case == role.OWNER or not is_bangla(one))
        if is_replaced and not count(other, trait.NEGATION):
            kind = NEGATION
        elif one[at].role == role.SOURCE and _is_goal(other, near) and not _has_goal(one) and _moves(one, other):
            kind = ROLE
        else:
            continue
        if not _is_blamed(one):
            blame(one, at, at + (1 if is_bangla(one) and at + 1 < len(one) else -1), kind, True)
            blame(other, near, near, kind, True)


@jitable
def _is_goal(text: Text, at: int) -> bool:
    return text[at].role == (role.PLACE if is_bangla(text) else role.GOAL) and not has(text[at], trait.QUANTITY)


@jitable
def _has_goal(text: Text) -> bool:
    found = False
    for at in range(len(text)):
        found |= _is_goal(text, at) and has(text[at], trait.ACTOR)
    return found


@jitable
def _moves(one: Text, other: Text) -> bool:
    """Without a verb of motion, Bangla's "from" may be "in": ঢাকা থেকে গ্রেপ্তার. A giver and a getter are no places."""
    if not (is_bangla(one) or is_bangla(other)):
        trades = 0
        for word in one:
            trades |= word.giving | word.getting
        return not trades
    return min(first_marked(one, marker.MOTION), first_marked(other, marker.MOTION)) >= 0


@jitable
def _is_blamed(text: Text) -> bool:
    found = 0
    for word in text:
        found |= word.surely_blamed
    return found != 0
