"""Negations, denials and opposites. Each turns a claim round, so two of them cancel."""

from __future__ import annotations

from typing import NamedTuple

from shobdojal.queries.texts.conflicts.statements import Finding, Statement, span
from shobdojal.text.english.statements import NEGATIVE_QUANTIFIERS, NOR
from shobdojal.text.grammar import REPORT
from shobdojal.text.stopwords import keys_of

_NONE = keys_of(NEGATIVE_QUANTIFIERS)
DENIED_OPPOSITE = 0.85  # Less than 1: what did not rise need not have fallen.


class Negation(NamedTuple):
    cue: int
    complement: int
    is_shared: bool  # The other text has the complement, or its opposite.
    is_plain: bool  # "Not", rather than "fail".


def polarity(one: Statement, other: Statement) -> list[Finding]:
    (negations1, denial1), (negations2, denial2) = _turns(one), _turns(other)
    if not (negations1 or negations2 or denial1 or denial2):
        return [_opposed(one, place) for place in list(one.opposite)]
    if denial1 or denial2:
        negations1, negations2 = ([each for each in own if each.is_plain] for own in (negations1, negations2))
    shared1, shared2 = ([each for each in own if each.is_shared] for own in (negations1, negations2))
    turns = len(shared1) + len(shared2) + bool(denial1) + bool(denial2) + len(one.opposite)
    if turns % 2 == 0 and not _deny_apart(one, shared1, shared2):
        findings = [] if turns else _doubtful(one, negations1, negations2)
        _cancel(one, shared1, denial1)
        _cancel(other, shared2, denial2)
        return findings
    # A negation that has no shared complement may still be the other text's, in other words.
    is_sure = (len(negations1) + len(negations2) - len(shared1) - len(shared2)) % 2 == 0 or turns % 2 == 0
    if bool(denial1) != bool(denial2):
        return [_denial(one, denial1) if denial1 else _denial(other, denial2).turned()]
    if one.opposite and len(shared1) == len(shared2):
        return [_opposed(one, place) for place in list(one.opposite)]
    if len(shared1) >= len(shared2):
        return [_negation(one, shared1, shared2, is_sure)]
    return [_negation(other, shared2, shared1, is_sure).turned()]


def _turns(side: Statement) -> tuple[list[Negation], list[int]]:
    """A text's negations, and the words by which it denies the whole."""
    negations: list[Negation] = []
    denial, terms = [], side.terms
    for place, cue in side.cues:
        is_plain = cue == "negation"
        if place in side.opposite:
            continue
        if cue == "denial" or (cue == "discredit" and place in side.loose and _reports(side, place)):
            denial.append(place)
        elif is_plain or (cue == "lack" and place in side.loose):
            complement = side.complement(place)
            is_repeated = negations and is_plain and terms[place].key in (NOR, terms[negations[-1].cue].key)
            if complement is not None and not (is_repeated and _is_listed(side, negations[-1].cue, place)):
                is_shared = complement in side.partner or complement in side.opposite
                negations.append(Negation(place, complement, is_shared, is_plain))
    for negation in negations:  # "It is no rumour" denies nothing.
        if negation.is_plain and side.content_beside(negation.cue, -1 if side.is_bangla else 1) in denial:
            side.account_for(denial)
            return [each for each in negations if each is not negation], []
        if not negation.is_shared and (reports := _reports(side, negation.cue)):  # "The news has no basis."
            denial += *reports, negation.cue
    return [each for each in negations if each.cue not in denial], denial


def _reports(side: Statement, place: int) -> list[int]:
    """The words of a clause, which the other text lacks, that name a report of something: খবর, "video"."""
    terms, clause = side.terms, side.clause[place]
    return [
        near
        for near, term in enumerate(terms)
        if REPORT in term.concepts and side.clause[near] == clause and near not in side.partner
    ]


def _is_listed(side: Statement, earlier: int, later: int) -> bool:
    """Whether a second negation only goes on with the first: "neither ... nor", না আছে ... না আছে."""
    terms = side.terms
    is_echo = later + 1 < len(terms) and terms[later + 1].key == terms[earlier + 1].key
    return is_echo or terms[later].key == NOR or any(term.cue == "joiner" for term in terms[earlier:later])


def _deny_apart(one: Statement, negations1: list[Negation], negations2: list[Negation]) -> bool:
    """Whether each text denies a clause that the other affirms."""
    if len(negations1) != 1 or len(negations2) != 1:
        return False
    denied1, denied2, other = negations1[0].complement, negations2[0].complement, one.other
    if denied1 not in one.partner or denied2 not in other.partner:
        return False
    return one.clause[denied1] != one.clause[other.partner[denied2]] and (
        other.clause[denied2] != other.clause[one.partner[denied1]]
    )


def _cancel(side: Statement, negations: list[Negation], denial: list[int]) -> None:
    for cue, complement, _, _ in negations:
        partner = side.opposite.get(complement, side.partner.get(complement))
        if partner is not None:
            side.link([complement, cue], [partner], DENIED_OPPOSITE)
    side.account_for(denial)
    for place, partner in list(side.opposite.items()) if side.other.opposite and (negations or denial) else ():
        side.link([place], [partner], DENIED_OPPOSITE)


def _doubtful(one: Statement, negations1: list[Negation], negations2: list[Negation]) -> list[Finding]:
    """One text denies a word that the other lacks, in a clause that they share."""
    plain1, plain2 = ([each for each in own if each.is_plain] for own in (negations1, negations2))
    if bool(plain1) == bool(plain2):
        return []
    side, (cue, complement, _, _) = (one, plain1[0]) if plain1 else (one.other, plain2[0])
    shared = [
        place for place in side.partner if side.clause[place] == side.clause[cue] and side.terms[place].is_content
    ]
    if not shared:
        return []
    nearest = side.nearest[complement]
    claim = [nearest] if nearest >= 0 else side.other.loose[:2] or [side.partner[shared[-1]]]
    finding = Finding("negation", span(cue, complement), claim, False)
    return [finding if plain1 else finding.turned()]


def _opposed(one: Statement, place: int) -> Finding:
    return Finding("antonym", [place], [one.opposite[place]])


def _denial(side: Statement, cues: list[int]) -> Finding:
    other = side.other
    claim = [place for place in sorted(other.partner) if other.terms[place].is_content]
    predicates = [place for place in claim if other.terms[place].pos in ("v", "a")]
    return Finding("denial", cues, (predicates or claim or other.loose)[-1:])


def _negation(side: Statement, own: list[Negation], theirs: list[Negation], is_sure: bool) -> Finding:
    denied = {each.complement for each in theirs}
    cue, complement, _, is_plain = max(
        own, key=lambda each: (side.partner.get(each.complement) not in denied, each.is_plain)
    )
    claim = side.partner.get(complement, side.opposite.get(complement, 0))
    # Unless a verb or an adjective is denied, a word that the other text adds may hold the denial: "is off".
    is_predicate = is_plain and (side.terms[complement].pos in ("v", "a") or side.terms[cue].key in _NONE)
    is_sure &= is_predicate or not side.other.loose
    return Finding("negation", span(cue, complement), [claim], is_sure)
