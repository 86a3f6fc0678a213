"""The texts give different amounts or times for one thing."""

from __future__ import annotations

from math import floor, isnan, log10, nan
from typing import NamedTuple

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.conflicts.words import (
    NUMBER,
    TIME,
    AlignedWord,
    Text,
    blame_both,
    content_beside,
    count,
    has,
    marked_as,
    traits_in,
)
from shobdojal.text.quantities import DIMENSIONS, TIME_DIMENSIONS, TIMES, Quantity

ROUNDING = 0.05  # ৫ হাজার may stand for 5,120.
ROUGH_ROUNDING = 0.15  # And "about 50" for 54.
MOST_ROUNDED_DIGITS = 4  # A telephone number that ends in 0 is no round figure.
BEYOND_A_BOUND = 1.4  # "Over 20" may be said of 27, but not of 40.
CONVERSION = 0.025  # A month is 30 days, and a mile 1.6 km.

BARE = DIMENSIONS.index("")
_TAKA, _RUPEE = DIMENSIONS.index("taka"), DIMENSIONS.index("rupee")
_YEAR = DIMENSIONS.index("year")
_NO, _LIKELY, _SURE = range(3)


class Amount(NamedTuple):
    """A `Quantity` in the fields of an `AlignedWord`."""

    value: float
    figure: float  # NaN if it has none.
    choices: int  # A bit for each thing that a time may be: কাল is yesterday or tomorrow. 0 if it is no time.
    dimension: int
    value_digits: int
    figure_digits: int

    @classmethod
    def of(cls, quantity: Quantity) -> Amount:
        dimension, values, figure = quantity
        value, choices = values[0], int(dimension in TIME_DIMENSIONS)
        if dimension in TIMES:
            value, choices = 0, sum(1 << int(each) + 1 for each in values)
        elif dimension == "clock":
            value, choices = round(value % 12, 3), sum(1 << (each >= 12) for each in values)
        digits = _digits(value), _digits(figure or 0)
        return cls(value, nan if figure is None else figure, choices, DIMENSIONS.index(dimension), *digits)


def _digits(value: float) -> int:
    return len(f"{abs(value):.12g}".replace(".", "").partition("e")[0].strip("0"))


@jitable
def agree(one: AlignedWord, other: AlignedWord, is_rough: bool) -> bool:
    """Whether two quantities may be one. After "about", they are rough."""
    if one.dimension == other.dimension:
        if one.dimension == _YEAR and min(one.value, other.value) < 100:  # '৭১ সালে
            return one.value % 100 == other.value % 100
        if one.choices:
            return one.value == other.value and one.choices & other.choices != 0
        own, theirs, digits1, digits2 = one.value, other.value, one.value_digits, other.value_digits
    elif _may_replace(one, other):
        own, theirs, digits1, digits2 = one.figure, other.figure, one.figure_digits, other.figure_digits
        if one.choices or other.choices:
            return own == theirs
    else:
        return False
    gap, larger = abs(own - theirs), max(abs(own), abs(theirs))
    if gap <= larger * CONVERSION * (one.value * other.figure != other.value * one.figure):
        return True
    # A figure can be a rounded form only of one with more digits.
    fewest, rounder = min(digits1, digits2), own if digits1 < digits2 else theirs
    if digits1 == digits2 or fewest > MOST_ROUNDED_DIGITS:
        return False
    if is_rough:
        return gap <= larger * ROUGH_ROUNDING
    if min(own, theirs) <= 0 or larger < 1000 or max(digits1, digits2) <= 2:
        return False
    return gap <= larger * ROUNDING and gap < 10.0 ** (floor(log10(rounder)) + 1 - fewest)


@jitable
def is_within(bounded: AlignedWord, bound: int, exact: AlignedWord) -> bool:
    """Whether a round figure that is given as a `bound_of` an amount fits a more exact one."""
    low, high = (bounded.value, exact.value) if bound > 0 else (exact.value, bounded.value)
    is_rounder = bounded.dimension == exact.dimension and bounded.value_digits < exact.value_digits
    return bound != 0 and is_rounder and not bounded.choices and low <= high <= low * BEYOND_A_BOUND


@jitable
def _may_replace(one: AlignedWord, other: AlignedWord) -> bool:
    """Whether the two could answer one question. In India, টাকা is the rupee."""
    low, high = min(one.dimension, other.dimension), max(one.dimension, other.dimension)
    if low == high or (low == _TAKA and high == _RUPEE):
        return True
    return low == BARE and not isnan(one.figure + other.figure)


@jitable
def find_amounts(one: Text, other: Text) -> None:
    """Each quantity is in one conflict at most, and the sure ones come first."""
    is_found = False
    for wanted in (_SURE, _LIKELY):
        for at in range(len(one)):
            for near in range(len(other) if one[at].traits & trait.QUANTITY else 0):
                is_open = other[near].traits & trait.QUANTITY and not (one[at].blamed | other[near].blamed) & (
                    NUMBER | TIME
                )
                if is_open and _disagreement(one, at, other, near) == wanted:
                    kind = TIME if (one[at].traits | other[near].traits) & trait.TIME else NUMBER
                    blame_both(one, at, other, near, kind, wanted == _SURE)
                    is_found = True
    if not is_found:
        _find_exchanged(one, other)


@jitable
def _disagreement(one: Text, at: int, other: Text, near: int) -> int:
    own, theirs = one[at], other[near]
    is_time = (own.traits | theirs.traits) & trait.TIME != 0
    if own.traits & theirs.traits & trait.SHARED:
        marks = 1 << marked_as(one, at) | 1 << marked_as(other, near)
        if is_time and own.partner == near and marks == 1 << role.SOURCE | 1 << role.GOAL:  # From and until.
            return _SURE if count(one, trait.QUANTITY) == count(other, trait.QUANTITY) else _LIKELY
        return _NO
    if not (_may_replace(own, theirs) or own.figure == theirs.figure) or agree(own, theirs, False):
        return _NO
    if own.dimension != theirs.dimension and (_is_not_one(one, at) or _is_not_one(other, near)):
        return _NO
    is_anchored = _common_neighbours(one, at, other, near, 0) > 0
    if own.traits & theirs.traits & trait.LOOSE:
        is_alike = own.dimension == theirs.dimension
        if not is_anchored and ((own.traits | theirs.traits) & trait.ONE or (is_time and not is_alike)):
            return _NO
        is_all = count(one, trait.LOOSE) == count(other, trait.LOOSE) == 1
        return _SURE if is_anchored or (is_alike and own.dimension != BARE) or is_all else _LIKELY
    # The two count one word, though one of them is also given for another: 5 dead, 5 hurt; 5 dead, 9 hurt.
    if own.traits & trait.SHARED:
        is_moved = not _common_neighbours(one, at, other, own.partner, 0)
    else:
        is_moved = theirs.traits & trait.SHARED != 0 and not _common_neighbours(other, near, one, theirs.partner, 0)
    return _SURE if is_anchored and is_moved and not is_time else _NO


@jitable
def _is_not_one(text: Text, at: int) -> bool:
    """একটিও ... না counts nothing."""
    return has(text[at], trait.ONE) and traits_in(text) & trait.NEGATION != 0


@jitable
def _common_neighbours(one: Text, at: int, other: Text, near: int, ignored: int) -> int:
    """How many of the words beside one number are, in the other text, beside the other."""
    found = 0
    for step in (1, -1):
        own = content_beside(one, at, step)
        if own >= 0 and one[own].traits & (trait.SHARED | ignored) == trait.SHARED:
            found += one[own].partner in (content_beside(other, near, 1), content_beside(other, near, -1))
    return found


@jitable
def _find_exchanged(one: Text, other: Text) -> None:
    """Both texts have both numbers, each beside the word that the other has in the other text."""
    shared = trait.QUANTITY | trait.SHARED
    for early in range(len(one)):
        for late in range(early + 1, len(one) if has(one[early], shared) else 0):
            own, later = one[early], one[late]
            if not has(later, shared) or not _may_replace(own, later) or own.identity == later.identity:
                continue
            if _fits_better(one, early, other, later.partner) and _fits_better(one, late, other, own.partner):
                kind = TIME if own.traits & trait.TIME else NUMBER
                blame_both(one, early, other, later.partner, kind, True)
                return


@jitable
def _fits_better(one: Text, at: int, other: Text, near: int) -> bool:
    """Whether a number stands as that one does, and not as its own partner: by a "from", or by its neighbours."""
    partner, mark = one[at].partner, marked_as(one, at)
    if (mark == role.SOURCE) != (marked_as(other, partner) == role.SOURCE):
        return marked_as(other, near) == mark
    as_own = _common_neighbours(one, at, other, partner, trait.QUANTITY)
    return _common_neighbours(one, at, other, near, trait.QUANTITY) > as_own
