"""Two runs of words that have changed places, whatever their roles."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.conflicts.marking import differ_in_voice
from shobdojal.queries.texts.conflicts.words import (
    NOWHERE,
    Text,
    count,
    is_bangla,
    is_paired,
    traits_in,
)


@jitable
def exchanged_runs(one: Text, other: Text) -> tuple[int, int, int, int]:
    """The ends of two runs of words that have changed places, while what is around them has not."""
    nothing = NOWHERE, NOWHERE, NOWHERE, NOWHERE
    early, late = _first_moved(one, other, 1), _first_moved(one, other, -1)
    if early < 0 or is_bangla(one) != is_bangla(other) or differ_in_voice(one, other):
        return nothing
    early_end, late_start = _run_end(one, early, other, 1), _run_end(one, late, other, -1)
    start, stop = one[late].partner + 1, one[early].partner
    is_kept = False
    for word in one[early_end + 1 : late_start]:
        is_kept |= word.traits & trait.SHARED != 0 and start <= word.partner < stop
    if (one[early].traits | one[late].traits) & trait.QUANTITY:
        return nothing
    if not is_kept or _is_symmetric(one[early_end + 1 : late_start]) or _is_symmetric(other[start:stop]):
        return nothing
    is_split = one[early].clause != one[late].clause or other[start - 1].clause != other[stop].clause
    if is_split and traits_in(one[early_end + 1 : late_start]) & trait.SOURCE:  # "..., says the minister".
        return nothing
    for at in range(early, min(late + 2, len(one)) if is_bangla(one) else 0):
        word = one[at]
        if word.marks or (at in (early_end, late) and word.case and word.case == other[word.partner].case):
            return nothing
    return early, early_end, late_start, late


@jitable
def _first_moved(one: Text, other: Text, step: int) -> int:
    """From one end, the first shared word that a word beyond it has overtaken."""
    found, furthest = NOWHERE, len(other)
    for at in range(len(one) - 1, -1, -1) if step > 0 else range(0, len(one), 1):
        if one[at].traits & trait.CONTENT and is_paired(one, at, other):
            place = one[at].partner * step
            found, furthest = at if place > furthest else found, min(furthest, place)
    return found


@jitable
def _run_end(one: Text, at: int, other: Text, step: int) -> int:
    """Of the words from here on that stand side by side in both texts."""
    while 0 <= at + step < len(one) and one[at + step].partner == one[at].partner + step:
        if not (one[at + step].traits & trait.CONTENT and is_paired(one, at + step, other)):
            break
        at += step
    return at


@jitable
def _is_symmetric(between: Text) -> bool:
    if count(between, trait.QUANTITY) == len(between) == 2:  # A score, whose numbers have their own rule.
        return True
    for word in between:
        is_telling = word.traits & (trait.CONTENT | trait.CUE) or word.marks
        if is_telling and not (word.traits & (trait.JOINER | trait.COPULA | trait.MUTUAL) or word.marks == role.WITH):
            return False
    return True
