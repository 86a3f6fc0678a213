"""Both texts have one amount, but say different things by it: by 8% and to 8%; over 50 and under 50."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import marker, role, trait
from shobdojal.queries.texts.conflicts.words import (
    NUMBER,
    Text,
    blame,
    blame_both,
    content_beside,
    count,
    has,
    is_bangla,
    marked_as,
)

_CHANGES = 1 << marker.CHANGE | 1 << marker.CHANGED_TO


@jitable
def find_other_readings(one: Text, other: Text) -> None:
    for at in range(0 if count(one, trait.OPPOSED) else len(one)):  # Opposites are named as such.
        near = one[at].partner
        if one[at].traits & (trait.QUANTITY | trait.SHARED | trait.TIME) != trait.QUANTITY | trait.SHARED:
            continue
        if bound_of(one, at) * bound_of(other, near) < 0 or _as_level(one, at) * _as_level(other, near) < 0:
            _blame_with_markers(one, at)
            _blame_with_markers(other, near)
        elif not _blame_included(one, at, other):
            _blame_included(other, near, one)


@jitable
def _blame_with_markers(text: Text, at: int) -> None:
    for near in range(max(at - 1, 0), min(at + (3 if is_bangla(text) else 1), len(text))):
        if near == at or text[near].marker or text[near].marks:
            blame(text, near, near, NUMBER, True)


@jitable
def bound_of(text: Text, at: int) -> int:
    """1 for "over" this amount, -1 for "under" it, and else 0. Bangla may say so after it: ৫০ জনের বেশি."""
    stop = at + 1
    if is_bangla(text) and stop < len(text):
        stop += 2 if text[stop].traits & trait.STOP_WORD and not text[stop].marker else 1
    found = 0
    for word in text[max(at - 1, 0) : stop]:
        found += int(word.marker == marker.AT_LEAST) - int(word.marker == marker.AT_MOST)
    return found


@jitable
def _as_level(text: Text, at: int) -> int:
    """1 if something has risen or fallen to this amount, -1 if by it, and 0 if the text does not say."""
    markers = quantities = 0
    for word in text:
        if word.clause == text[at].clause:
            markers |= 1 << word.marker
            quantities += word.traits & (trait.QUANTITY | trait.TIME) == trait.QUANTITY
    if not markers & _CHANGES or quantities > 1 or not text[at].dimension:
        return 0
    if not is_bangla(text):
        return int(marked_as(text, at) == role.GOAL) - int(marked_as(text, at) == role.AGENT)
    if text[at].case == role.PLACE or (at > 0 and text[at - 1].marker == marker.CHANGED_TO):
        return 1
    return -int(not text[at].case and not markers & 1 << marker.CHANGED_TO)


@jitable
def _blame_included(one: Text, at: int, other: Text) -> bool:
    """The other text counts what this one only includes: পুলিশসহ ২০ জন, and ২০ পুলিশ."""
    counted = content_beside(other, one[at].partner, 1)
    if not 0 <= counted <= one[at].partner + 2 or not has(other[counted], trait.SHARED) or other[counted].marker:
        return False
    own = other[counted].partner
    if one[own].marker != marker.INCLUDED or content_beside(one, at, 1) == own:
        return False
    blame_both(one, at, other, one[at].partner, NUMBER, True)
    blame_both(one, own, other, counted, NUMBER, True)
    return True
