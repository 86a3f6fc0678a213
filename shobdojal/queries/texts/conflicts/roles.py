"""Who did what to whom: two things that both texts name have changed places."""

from __future__ import annotations

from itertools import combinations, filterfalse
from typing import NamedTuple

from shobdojal.queries.texts.conflicts.statements import Finding, Statement
from shobdojal.queries.texts.terms import WORD, Term
from shobdojal.text import grammar
from shobdojal.text.english.statements import COPULAS, DETERMINERS
from shobdojal.text.stopwords import keys_of
from shobdojal.text.vocabulary import NOUN, VERB

MOST_PARTICIPANTS = 12
_COPULAS, _DETERMINERS = keys_of(COPULAS), keys_of(DETERMINERS)
_GETTING = frozenset(grammar.CONVERSES.values()) - {"lose"}
_CONVERSES = {*grammar.CONVERSES.items(), *(pair[::-1] for pair in grammar.CONVERSES.items())}
_RELATIVE = frozenset({"than", "beyond", "owner", "source"})


class Swap(NamedTuple):
    evidence: int  # From 2, it is sure.
    first: int
    second: int
    roles: tuple[str, str]


def roles(one: Statement, other: Statement) -> list[Finding]:
    """Also links converses, where the roles agree: "beat" and "lost to"."""
    places = [
        place
        for place, partner in sorted(one.partner.items())
        if _is_participant(one.terms[place]) and other.partner.get(partner) == place
    ][:MOST_PARTICIPANTS]
    if len(places) < 2:
        return []
    roles1, roles2 = _roles(one), _roles(other)
    swaps, is_retold = [], False
    changed = {place for place in places if roles1[place] != roles2[one.partner[place]]}
    for first, second in filterfalse(changed.isdisjoint, combinations(places, 2)):
        third, fourth = one.partner[first], one.partner[second]
        own, theirs = (roles1[first], roles1[second]), (roles2[third], roles2[fourth])
        if "with" in own + theirs or "" in own + theirs or not _in_one_clause(one, first, second):
            continue
        actors = sum(one.terms[at].is_actor or other.terms[one.partner[at]].is_actor for at in (first, second))
        order = _order(*own) * _order(*theirs)
        is_retold |= order > 0 and actors == 2
        is_exchanged = own == theirs[::-1]
        is_reversed = order < 0 or (order == 0 and _changes_subject(own, theirs) and _shares_verb(one))
        if order < 0 and "agent" in own + theirs and _shares_verb(one):  # Only the voice has changed.
            actors = 2
        if (is_exchanged or (is_reversed and actors == 2)) and not _are_joined(one, first, second):
            is_telling = is_exchanged and ("owner" not in own or actors == 2 or "subject" not in own)
            evidence = is_exchanged + is_reversed + is_telling + (actors == 2) - (actors == 1)
            evidence -= "near" in own + theirs and not (is_exchanged or _shares_verb(one))  # কাছে may be "by".
            swaps.append(Swap(evidence, first, second, own))
    swap = max(swaps, default=None)
    if swap and not _is_mutual(one):
        findings = [Finding("role", swap[1:3], [one.partner[at] for at in swap[1:3]], swap.evidence >= 2)]
    else:
        findings = _exchanged(one)
    is_relative = not swap or not _RELATIVE.isdisjoint(swap.roles)
    if findings and one.opposite and is_relative and not _converses(one):  # Older than, and younger than.
        for place, partner in list(one.opposite.items()):
            one.link([place], [partner])
        return []
    for place, near in _converses(one) if is_retold or swap else ():
        one.link([place], [near])
    return findings


def _is_participant(term: Term) -> bool:
    is_noun = term.pos in ("n", None) or bool(term.case) or (term.script == "en" and bool(term.classes & NOUN))
    return term.is_actor or (term.is_content and term.role == WORD and is_noun)


def _changes_subject(own: tuple[str, str], theirs: tuple[str, str]) -> bool:
    return [role == "subject" for role in (*own, *theirs)] in ([True, False, False, True], [False, True, True, False])


def _shares_verb(side: Statement) -> bool:
    verbs = (
        {term.identity for term in text.terms if term.pos == "v" and term.key not in _COPULAS}
        for text in (side, side.other)
    )
    return next(verbs) == next(verbs) != set()


def _are_joined(side: Statement, first: int, second: int) -> bool:
    """Whether the two are items of one list, in either text. Only the last item has an ending."""
    for text, places in ((side, (first, second)), (side.other, (side.partner[first], side.partner[second]))):
        start, stop = sorted(places)
        between = text.terms[start + 1 : stop]
        if 0 < len(between) < 3 and any(term.cue == "joiner" for term in between) and not text.terms[start].case:
            return True
    return False


def _in_one_clause(side: Statement, first: int, second: int) -> bool:
    other = side.other
    return side.clause[first] == side.clause[second] or (
        other.clause[side.partner[first]] == other.clause[side.partner[second]]
    )


def _is_mutual(side: Statement) -> bool:
    return any(not term.concepts.isdisjoint(grammar.MUTUAL) for term in side.terms if term.pos == "v")


def _order(one: str, other: str) -> int:
    return (other in grammar.OUTRANKS.get(one, ())) - (one in grammar.OUTRANKS.get(other, ()))


def _roles(side: Statement) -> list[str]:
    found = _roles_by_case(side) if side.is_bangla else _roles_by_order(side)
    concepts = {concept for term in side.terms if term.concepts for concept in term.concepts}
    agents = grammar.WINNERS if "lose" in concepts else grammar.GIVERS if concepts & _GETTING else ()
    return ["agent" if role in agents else role for role in found] if agents else found


def _roles_by_case(side: Statement) -> list[str]:
    terms = side.terms
    found = [term.case or "subject" for term in terms]
    for place in range(1, len(terms)):
        if terms[place].marks and side.clause[place] == side.clause[place - 1]:
            found[place - 1] = terms[place].marks
            if place > 1 and terms[place - 1].marks:  # An ending that was typed apart, and then a postposition.
                found[place - 2] = terms[place].marks
    return found


def _roles_by_order(side: Statement) -> list[str]:
    """A preposition gives the role. Without one, what comes before the verb is its subject."""
    terms, found = side.terms, []
    verbs = _english_verbs(side)
    role = "subject"
    for place, term in enumerate(terms):
        if place and side.clause[place] != side.clause[place - 1]:
            role = "subject"
        if term.marks:
            role = term.marks
        elif place in verbs:
            role = "" if term.key in _COPULAS else "object"
        found.append(term.case if term.case == "owner" else role)
    return found


def _english_verbs(side: Statement) -> set[int]:
    terms = side.terms
    places = [
        place
        for place, before in enumerate(terms[:-1], 1)
        if before.key not in _DETERMINERS and before.case != "owner" and not terms[place].is_name
    ]
    verbs = {at for at in places if terms[at].pos == "v" or terms[at].key in _COPULAS or terms[at].tense == "past"}
    # In a headline, a word that is mostly a noun may be the verb: "Police arrest protesters".
    return verbs or {at for at in places[:-1] if terms[at].classes & VERB and terms[at - 1].is_content}


def _converses(side: Statement) -> list[tuple[int, int]]:
    return [
        (place, near)
        for place, term in enumerate(side.terms)
        if term.concepts and place not in side.partner
        for near, word in enumerate(side.other.terms)
        if any((own, theirs) in _CONVERSES for own in term.concepts for theirs in word.concepts)
    ]


def _exchanged(one: Statement) -> list[Finding]:
    """Two runs of words have changed places, and what is around them has not."""
    other = one.other
    if one.is_bangla != other.is_bangla:
        return []
    shared = [at for at in sorted(one.partner) if one.terms[at].is_content and other.partner.get(one.partner[at]) == at]
    reordered = sorted(shared, key=one.partner.__getitem__)
    if reordered == shared:
        return []
    moved = [at for at, theirs in zip(shared, reordered, strict=True) if at != theirs]
    first, second = _run(one, moved[0], 1, shared), _run(one, moved[-1], -1, shared)
    between = one.terms[first[-1] + 1 : second[0]]
    theirs = other.terms[one.partner[second[-1]] + 1 : one.partner[first[0]]]
    if not between or not theirs or _is_symmetric(between) or _is_symmetric(theirs):
        return []
    kept = (one.partner.get(at, -1) for at in range(first[-1] + 1, second[0]))
    if not any(one.partner[second[-1]] < partner < one.partner[first[0]] for partner in kept):
        return []
    if one.is_bangla and any(
        one.terms[at].case == other.terms[one.partner[at]].case != "" for at in (first[-1], second[-1])
    ):
        return []
    if one.is_bangla and any(term.marks for term in one.terms[first[0] : second[-1] + 2]):
        return []
    places = [*first, *second]
    return [Finding("role", places, [one.partner[at] for at in places], False)]


def _run(side: Statement, start: int, step: int, shared: list[int]) -> list[int]:
    """The words from here on that stand side by side in both texts."""
    run = [start]
    while (near := run[-1] + step) in shared and side.partner[near] == side.partner[run[-1]] + step:
        run.append(near)
    return sorted(run)


def _is_symmetric(between: list[Term]) -> bool:
    telling = [term for term in between if term.is_content or term.marks or term.cue or term.key in _COPULAS]
    return all(
        term.cue == "joiner" or term.marks == "with" or term.key in _COPULAS or term.concepts & grammar.MUTUAL
        for term in telling
    )
