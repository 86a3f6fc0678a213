"""Who did what to whom: two things that both texts name have changed places."""

from __future__ import annotations

from itertools import combinations

from shobdojal.queries.texts.conflicts.statements import Finding, Statement
from shobdojal.queries.texts.terms import WORD, Term
from shobdojal.text import grammar
from shobdojal.text.english.statements import COPULAS
from shobdojal.text.stopwords import keys_of

MOST_PARTICIPANTS = 12
_COPULAS = keys_of(COPULAS)
_GETTING = frozenset(grammar.CONVERSES.values()) - {"lose"}
_CONVERSES = {*grammar.CONVERSES.items(), *(pair[::-1] for pair in grammar.CONVERSES.items())}
_PERSONS = frozenset(person for person, _ in grammar.PRONOUNS.values())


def roles(one: Statement, other: Statement) -> list[Finding]:
    """Also links converses, where the roles agree: "beat" and "lost to"."""
    places = [
        place
        for place, partner in sorted(one.partner.items())
        if _is_participant(one.terms[place])
        and _is_participant(other.terms[partner])
        and other.partner.get(partner) == place
    ][:MOST_PARTICIPANTS]
    if len(places) < 2:
        return []
    roles1, roles2 = _roles(one), _roles(other)
    swaps, is_retold = [], False
    for first, second in combinations(places, 2):
        third, fourth = one.partner[first], one.partner[second]
        own, theirs = (roles1[first], roles1[second]), (roles2[third], roles2[fourth])
        if own == theirs or one.terms[first].identity == one.terms[second].identity:
            continue
        order = _order(*own) * _order(*theirs)
        is_retold |= order > 0
        is_exchanged = own == theirs[::-1] and "with" not in own and "" not in own
        if (order < 0 or is_exchanged) and _in_one_clause(one, first, second):
            is_alike = _is_actor(one.terms[first]) == _is_actor(one.terms[second])
            is_sure = (is_exchanged and (order < 0 or "place" not in own or is_alike)) or (order < 0 and is_alike)
            swaps.append((is_exchanged + (order < 0) + is_alike, is_sure, first, second, own))
    if not swaps or _is_mutual(one):
        if is_retold:
            _link_converses(one)
        return _exchanged(one)
    _, is_sure, first, second, own = max(swaps)
    if one.opposite and ("than" in own or (set(own) <= {"owner", "subject"} and not _converses(one))):
        # Taller than and shorter than, or north of and south of.
        for place, partner in list(one.opposite.items()):
            one.link([place], [partner])
        return []
    _link_converses(one)
    return [Finding("role", [first, second], [one.partner[first], one.partner[second]], is_sure)]


def _is_participant(term: Term) -> bool:
    if term.identity in _PERSONS:
        return True
    return term.is_content and term.role == WORD and (term.is_name or term.pos in ("n", None) or bool(term.case))


def _is_actor(term: Term) -> bool:
    return term.is_name or term.identity in _PERSONS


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
    concepts = frozenset().union(*(term.concepts for term in side.terms))
    agents = grammar.WINNERS if "lose" in concepts else grammar.GIVERS if concepts & _GETTING else ()
    return ["agent" if role in agents else role for role in found]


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
    verbs = {place for place, term in enumerate(terms) if term.pos == "v" or term.key in _COPULAS or term.tense}
    if not verbs:  # In a headline, a word that is mostly a noun may be the verb: "Police arrest protesters".
        verbs = {
            place for place in range(1, len(terms) - 1) if terms[place].may_be_verb and terms[place - 1].is_content
        }
    return verbs


def _converses(side: Statement) -> list[tuple[int, int]]:
    return [
        (place, near)
        for place, term in enumerate(side.terms)
        if term.concepts and place not in side.partner
        for near, word in enumerate(side.other.terms)
        if any((own, theirs) in _CONVERSES for own in term.concepts for theirs in word.concepts)
    ]


def _link_converses(side: Statement) -> None:
    for place, near in _converses(side):
        side.link([place], [near])


def _exchanged(one: Statement) -> list[Finding]:
    """Two runs of words have changed places, and what is around them has not."""
    other = one.other
    if one.is_bangla != other.is_bangla:
        return []
    shared = [at for at in sorted(one.partner) if one.terms[at].is_content and other.partner.get(one.partner[at]) == at]
    rank = {partner: place for place, partner in enumerate(sorted(one.partner[at] for at in shared))}
    moved = [(at, rank[one.partner[at]] - place) for place, at in enumerate(shared)]
    later, earlier = [at for at, shift in moved if shift > 0], [at for at, shift in moved if shift < 0]
    if not later:
        return []
    first, second = _run(one, later[0], 1, shared), _run(one, earlier[-1], -1, shared)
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
    if any(term.marks for at in (*first, *second) for term in [one.terms[at]]):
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
