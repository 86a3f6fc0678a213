"""Adding or replacing: where both texts put different things in the same place, they disagree."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from shobdojal.queries.texts.conflicts.statements import Finding, Likeness, Statement
from shobdojal.queries.texts.terms import WORD
from shobdojal.text.grammar import PRONOUNS
from shobdojal.text.names import is_place

MOST_LOOSE = 4  # If both texts have more words of their own, they are not one statement with a part replaced.
_START, _END = -1, -2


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


_NO_REPLACEMENT, _NO_LIKENESS = Replacement(), Likeness()


@dataclass(slots=True)
class Gap:
    """A run of words that the other text lacks."""

    places: list[int]
    head: int  # Its name, or else its rarest word.
    names: list[int]
    around: set[int]  # The shared words on either side, or the clause's ends; nothing if it is a whole clause.


def rivals(one: Statement, other: Statement) -> tuple[list[Finding], Replacement]:
    """The two gaps that most clearly fill one place."""
    if not 0 < min(len(one.loose), len(other.loose)) <= MOST_LOOSE:
        return [], _NO_REPLACEMENT
    best, theirs = None, _gaps(other)
    for gap1 in _gaps(one):
        around = {one.partner.get(near, near) for near in gap1.around}
        matched = [place for place in gap1.places if one.nearest[place] >= 0]
        for gap2 in theirs:
            eligible = gap1.names if gap1.names and gap2.names else gap1.places
            paired = matched and [at for at in matched if at in eligible and one.nearest[at] in gap2.places]
            place1 = max(paired, key=one.likeness.__getitem__) if paired else gap1.head
            place2 = one.nearest[place1] if paired else gap2.head
            term1, term2 = one.terms[place1], other.terms[place2]
            names = (place1 in gap1.names) + (place2 in gap2.names)
            same_place = len(around & gap2.around) + (term1.case == term2.case != "")
            if not (same_place or paired or names == 2):
                continue
            likeness = one.likeness[place1] if paired else _NO_LIKENESS
            nouns = (term1.pos in ("n", None)) + (term2.pos in ("n", None))
            merit = same_place + 2 * (names == 2) + likeness.sibling + likeness.cosine + (nouns == 2)
            if best is None or merit > best[0]:
                verbs, size = (term1.pos == "v") + (term2.pos == "v"), max(len(gap1.places), len(gap2.places))
                found = Replacement(same_place, names, nouns, verbs, *likeness, size, min(term1.weight, term2.weight))
                best = merit, found, gap1, gap2
    if best is None:
        return [], _NO_REPLACEMENT
    _, found, gap1, gap2 = best
    if found.names < 2:
        return [Finding("rival", gap1.places, gap2.places, found.replaced_sibling > 1)], found
    heads = one.terms[gap1.head], other.terms[gap2.head]
    # Two places, or names of one sort, are rivals wherever they stand, since a text may put its place first or last.
    is_sure = bool(found.same_place or found.replaced_sibling) and (gap1.names, gap2.names) == (
        gap1.places,
        gap2.places,
    )
    if all(is_place(head.identity) for head in heads):
        return [Finding("name", [gap1.head], [gap2.head])], found
    if one.is_bangla != other.is_bangla:  # A rare name may only be spelt otherwise in the other script.
        is_sure &= all(head.classes or head.identity != head.lemma for head in heads)
    places1, places2 = (gap.places if found.replaced_words <= 2 else gap.names for gap in (gap1, gap2))
    return [Finding("name", places1, places2, is_sure)], found


def persons(one: Statement, other: Statement) -> list[Finding]:
    """Each text has a pronoun that the other lacks, in the same case: "I" and "you"."""
    own, theirs = (
        [(at, term) for at, term in enumerate(side.terms) if term.key in PRONOUNS and at not in side.partner]
        for side in (one, other)
    )
    if len(own) != 1 or len(theirs) != 1 or own[0][1].case != theirs[0][1].case:
        return []
    return [Finding("rival", [own[0][0]], [theirs[0][0]], one.is_bangla == other.is_bangla)]


def _gaps(side: Statement) -> list[Gap]:
    terms, other = side.terms, side.other
    runs: list[tuple[int | None, list[int]]] = []
    for place in side.loose:
        if not (terms[place].quantity and any(other.terms[near].quantity for near in other.loose)):
            before = side.content_beside(place, -1)
            if runs and before == runs[-1][1][-1]:
                runs[-1][1].append(place)
            else:
                runs.append((before, [place]))
    gaps = []
    for before, places in runs:
        after = side.content_beside(places[-1], 1)
        around = set()
        for near, end in () if before is after is None else ((before, _START), (after, _END)):
            if near is None or near in side.partner:
                around.add(end if near is None else near)
        names = [place for place in places if terms[place].is_name or _is_capitalised(side, place)]
        head = places[0] if len(places) == 1 else max(names or places, key=lambda place: terms[place].weight)
        gaps.append(Gap(places, head, names, around))
    return gaps


def _is_capitalised(side: Statement, place: int) -> bool:
    """In the middle of a clause, and not because every word is."""
    terms = side.terms
    if not (terms[place].text[0].isupper() and terms[place].role == WORD and place):
        return False
    return side.clause[place] == side.clause[place - 1] and any(
        term.is_content and term.text.islower() for term in terms
    )
