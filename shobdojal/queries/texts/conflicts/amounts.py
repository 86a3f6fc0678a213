"""The texts give different amounts or times for one thing."""

from __future__ import annotations

from itertools import combinations, product

from shobdojal.queries.texts.conflicts.statements import Finding, Statement
from shobdojal.queries.texts.results import ConflictKind
from shobdojal.text.quantities import TIME_DIMENSIONS, Quantity

MOST_AMOUNTS = 24  # Of one text; those that the other lacks come first.


def amounts(one: Statement, other: Statement) -> list[Finding]:
    given1, given2 = _quantities(one), _quantities(other)
    if not (given1 and given2):
        return []
    findings = []
    for (place1, own), (place2, theirs) in product(given1.items(), given2.items()):
        if place1 in one.partner and place2 in other.partner:
            is_time = one.partner[place1] == place2 and own.dimension in TIME_DIMENSIONS
            if is_time and {_marked(one, place1), _marked(other, place2)} == {"source", "goal"}:  # From and until.
                findings.append(Finding("time", [place1], [place2], len(given1) == len(given2)))
            continue
        is_replaced = own.may_replace(theirs)
        if not (is_replaced or (own.figure is not None and own.figure == theirs.figure)) or own.agrees(theirs):
            continue
        is_time = not TIME_DIMENSIONS.isdisjoint((own.dimension, theirs.dimension))
        is_anchored = not _anchors(one, place1).isdisjoint(_words_beside(other, place2))
        if place1 in one.loose and place2 in other.loose:
            is_alike = own.dimension == theirs.dimension != ""
            is_article = "1" in (one.terms[place1].identity, other.terms[place2].identity) and not is_anchored
            if not is_article and (is_anchored or own.dimension == theirs.dimension or not is_time):
                is_sure = is_anchored or is_alike or len(one.loose) == len(other.loose) == 1
                findings.append(Finding("time" if is_time else "number", [place1], [place2], is_sure))
        elif not is_time and _is_moved(one, place1, place2):
            findings.append(Finding("number", [place1], [place2]))
    return _each_once(findings) or _exchanged(one, given1)


def _quantities(side: Statement) -> dict[int, Quantity]:
    given = [(place, term.quantity) for place, term in enumerate(side.terms) if term.quantity]
    return dict(sorted(given, key=lambda each: each[0] in side.partner)[:MOST_AMOUNTS])


def _marked(side: Statement, place: int) -> str:
    nearest = (side.terms[near] for near in side.beside(place, 1 if side.is_bangla else -1))
    return next((term.marks for term in nearest if not term.quantity), "")


def _words_beside(side: Statement, place: int) -> set[int]:
    return {near for step in (1, -1) if (near := side.content_beside(place, step)) is not None}


def _anchors(side: Statement, place: int) -> set[int]:
    """The words beside a number, by their places in the other text."""
    return {side.partner[near] for near in _words_beside(side, place) if near in side.partner}


def _is_moved(one: Statement, place1: int, place2: int) -> bool:
    """Whether the two count one word, though one of them is also given for another: 5 dead, 5 hurt; 5 dead, 9 hurt."""
    for side, place, theirs in ((one, place1, place2), (one.other, place2, place1)):
        if place in side.partner:
            anchors, other = _anchors(side, place), side.other
            return bool(anchors & _words_beside(other, theirs)) and not anchors & _words_beside(
                other, side.partner[place]
            )
    return False


def _each_once(findings: list[Finding]) -> list[Finding]:
    kept: list[Finding] = []
    for finding in sorted(findings, key=lambda each: not each.is_sure):
        if all(finding.places1 != each.places1 and finding.places2 != each.places2 for each in kept):
            kept.append(finding)
    return kept


def _exchanged(one: Statement, given: dict[int, Quantity]) -> list[Finding]:
    """Both texts have both numbers, each beside the word that the other has in the other text."""
    other = one.other
    for first, second in combinations([place for place in given if place in one.partner], 2):
        if given[first].dimension != given[second].dimension or given[first] == given[second]:
            continue
        own1, own2 = _anchors(one, first), _anchors(one, second)
        theirs1, theirs2 = (_words_beside(other, one.partner[place]) for place in (first, second))
        if len(own1 & theirs2) > len(own1 & theirs1) and len(own2 & theirs1) > len(own2 & theirs2):
            kind: ConflictKind = "time" if given[first].dimension in TIME_DIMENSIONS else "number"
            return [Finding(kind, [first], [one.partner[second]]), Finding(kind, [second], [one.partner[first]])]
    return []
