"""Adding or replacing: where both texts put different things in the same place, they disagree."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from shobdojal.queries.texts.conflicts.statements import Finding, Statement
from shobdojal.queries.texts.terms import WORD, Term

MOST_GAPS = 4


class Likeness(NamedTuple):
    """Of two words that were paired for want of better."""

    cosine: float = 0.0
    support: float = 0.0
    sibling: float = 0.0


class Replacement(NamedTuple):
    """What the fitted model is told of the words that stand in each other's place."""

    same_place: float = 0.0  # How many of their neighbours and endings they share.
    names: float = 0.0
    nouns: float = 0.0
    verbs: float = 0.0
    replaced_cosine: float = 0.0
    replaced_support: float = 0.0
    replaced_sibling: float = 0.0
    replaced_words: float = 0.0
    replaced_weight: float = 0.0


def rivals(one: Statement, other: Statement, likenesses: Mapping[int, Likeness]) -> tuple[list[Finding], Replacement]:
    """`likenesses` is by the places of the first text."""
    best: tuple[float, Replacement, list[int], list[int]] | None = None
    gaps1, gaps2 = _gaps(one), _gaps(other)
    if not (gaps1 and gaps2) or min(len(gaps1), len(gaps2)) > MOST_GAPS:
        return [], Replacement()
    for gap1, gap2 in product(gaps1, gaps2):
        paired = [place for place in gap1 if one.nearest[place] in gap2]
        place1 = max(paired, key=lambda at: likenesses[at].cosine) if paired else _head(one, gap1)
        place2 = one.nearest[place1] if paired else _head(other, gap2)
        terms = one.terms[place1], other.terms[place2]
        names = sum(_is_name(side, place) for side, place in ((one, place1), (other, place2)))
        same_place = len({one.partner.get(near, near) for near in _around(one, gap1)} & _around(other, gap2))
        same_place += terms[0].case == terms[1].case != ""
        likeness = likenesses[place1] if paired else Likeness()
        if not (same_place or paired or names == 2):
            continue
        nouns, verbs = sum(map(_is_noun, terms)), sum(term.pos == "v" for term in terms)
        size, weight = max(len(gap1), len(gap2)), min(term.weight for term in terms)
        merit = same_place + 2 * (names == 2) + likeness.sibling + likeness.cosine + (nouns == 2)
        if best is None or merit > best[0]:
            found = Replacement(same_place, names, nouns, verbs, *likeness, size, weight)
            best = (merit, found, gap1, gap2) if size <= 2 or names < 2 else (merit, found, [place1], [place2])
    if best is None:
        return [], Replacement()
    _, found, gap1, gap2 = best
    are_names = all(_is_name(side, place) for side, gap in ((one, gap1), (other, gap2)) for place in gap)
    is_sure = found.replaced_sibling > 1 or (are_names and found.same_place > 0)
    return [Finding("name" if found.names == 2 else "rival", gap1, gap2, is_sure)], found


def _gaps(side: Statement) -> list[list[int]]:
    """The runs of words that the other text lacks."""
    gaps: list[list[int]] = []
    has_rival_amount = any(side.other.terms[place].quantity for place in side.other.loose)
    for place in side.loose:
        if side.terms[place].quantity and has_rival_amount:
            continue
        if gaps and side.content_beside(place, -1) == gaps[-1][-1]:
            gaps[-1].append(place)
        else:
            gaps.append([place])
    return gaps


def _head(side: Statement, gap: list[int]) -> int:
    return max(gap, key=lambda place: (_is_name(side, place), side.terms[place].weight))


def _around(side: Statement, gap: list[int]) -> set[int]:
    """The shared words on either side of a gap. The start of a text is -1 and its end -2, unless the gap is a clause."""
    before, after = side.content_beside(gap[0], -1), side.content_beside(gap[-1], 1)
    if before is None and after is None:
        return set()
    ends = {-1 if before is None else before, -2 if after is None else after}
    return {near for near in ends if near < 0 or near in side.partner}


def _is_name(side: Statement, place: int) -> bool:
    terms = side.terms
    is_capitalised = place > 0 and terms[place].text[0].isupper() and side.clause[place] == side.clause[place - 1]
    is_capitalised &= terms[place].role == WORD
    return terms[place].is_name or (is_capitalised and any(term.is_content and term.text.islower() for term in terms))


def _is_noun(term: Term) -> bool:
    return term.pos in ("n", None)
