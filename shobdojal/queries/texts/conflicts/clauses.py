"""Two words have changed statements: "father killed, son hurt"; or the speaker and the one spoken of have."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import trait
from shobdojal.queries.texts.conflicts.words import ROLE, Text, blame_both, has, is_paired
from shobdojal.queries.texts.features import PairFeatures

LONGEST = 30  # Terms. Any longer text has too many clauses to be sure of.
LIST_REACH = 3  # Two words that are so near across an "and" or a comma may be items of a list.
SURE_SWAP = 3


@jitable
def find_exchanged_clauses(one: Text, other: Text, features: PairFeatures) -> None:
    if max(len(one), len(other)) > LONGEST or not (_number_parts(one) and _number_parts(other)):
        return
    for early in range(len(one)):
        for late in range(early + 1, len(one) if _is_single(one, early, other) else 0):
            if _is_single(one, late, other) and _have_changed_parts(one, early, late, other):
                features.swap = SURE_SWAP
                for at in (early, late):
                    blame_both(one, at, other, one[at].partner, ROLE, True)
                return


@jitable
def _number_parts(text: Text) -> bool:
    """A part ends with its clause, at an "and", or at a word such as "says". Returns whether there are several."""
    part = 0
    for at in range(len(text)):
        if at and (text[at].clause != text[at - 1].clause or text[at].traits & (trait.JOINER | trait.SOURCE)):
            part += 1
        text[at].part = part
    return part > 0


@jitable
def _is_single(one: Text, at: int, other: Text) -> bool:
    """Whether it is content that each text has once. A repeated word may be linked to either use."""
    uses = 0
    for word in one:
        uses += word.identity == one[at].identity
    return uses == 1 and has(one[at], trait.CONTENT) and is_paired(one, at, other)


@jitable
def _have_changed_parts(one: Text, early: int, late: int, other: Text) -> bool:
    own1, own2, their1, their2 = one[early], one[late], other[one[early].partner], other[one[late].partner]
    if own1.part == own2.part or their1.part == their2.part or (own1.traits ^ own2.traits) & trait.ACTOR:
        return False
    if (own1.traits | own2.traits) & trait.QUANTITY:  # They have a rule of their own.
        return False
    left1 = left2 = 0  # The words that each has left to the other.
    for at in range(len(one)):
        if at != early and at != late and _is_single(one, at, other):
            own, theirs = one[at].part, other[one[at].partner].part
            if (own == own1.part and theirs == their1.part) or (own == own2.part and theirs == their2.part):
                return False
            left1 += own == own1.part and theirs == their2.part
            left2 += own == own2.part and theirs == their1.part
    if _is_quoted(one, early, late) and _is_quoted(other, own1.partner, own2.partner):
        return left1 + left2 > 0 and own1.traits & trait.ACTOR != 0
    is_listed = late - early < 2 or own1.partner - own2.partner < 2 or _is_list(one[early : late + 1])
    return left1 > 0 and left2 > 0 and not is_listed


@jitable
def _is_quoted(text: Text, one: int, other: int) -> bool:
    """Whether a colon, or a word such as "says", stands between the two or right after them."""
    found = text[one].section != text[other].section
    for word in text[min(one, other) : max(one, other) + 2]:
        found |= word.traits & (trait.SOURCE | trait.REPORT) != 0
    return found


@jitable
def _is_list(span: Text) -> bool:
    """Whether it may be "A and the B", or "A, B and C"."""
    is_short = len(span) <= LIST_REACH + 1 and span[0].clause == span[-1].clause
    return span[-1].part - span[0].part > 1 or (is_short and span[1].part > span[0].part)
