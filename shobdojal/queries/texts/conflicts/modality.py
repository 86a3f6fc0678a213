"""One text says that something happened, and the other that it may, should or will, or asks if it did."""

from __future__ import annotations

from shobdojal.queries.texts.conflicts.statements import Finding, Statement, span
from shobdojal.queries.texts.terms import STOP_WORD
from shobdojal.text.english.statements import COPULAS, TENSES
from shobdojal.text.grammar import CUES_AFTER_INFINITIVE, MODALS, QUESTION_WORDS, WEAK_MODALS
from shobdojal.text.stopwords import keys_of

_PRESENT_COPULAS = keys_of(COPULAS) - keys_of(TENSES["past"])


def modality(one: Statement, other: Statement) -> list[Finding]:
    modals1, modals2 = _modals(one), _modals(other)
    if _negates(one) and _negates(other):
        return []  # What cannot happen does not happen.
    for side, own, theirs in ((one, modals1, modals2), (other, modals2, modals1)):
        for place, cue in own.items():
            complement = side.complement(place)
            if {cue, *theirs.values()} == {"able", "possible"}:  # পারে is both.
                continue
            if cue in theirs.values() or place in side.partner or complement is None:
                continue
            if complement not in side.partner and side.nearest[complement] < 0 and not _shares_clause(side, place):
                continue
            claim = side.partner.get(complement, side.nearest[complement])
            is_foretold = cue != "possible" and _tenses(side.other)[0]
            is_sure = (
                cue in MODALS and complement in side.partner and not (theirs or side.other.is_question or is_foretold)
            )
            finding = Finding(
                "modality", span(place, complement), [claim] if claim >= 0 else _claim(side.other), is_sure
            )
            return [finding if side is one else finding.turned()]
    if not MODALS.isdisjoint((*modals1.values(), *modals2.values())):
        return []
    if one.is_question != other.is_question:
        if any(term.key in QUESTION_WORDS for term in (other if one.is_question else one).terms):
            return []  # Only the mark is missing.
        return [Finding("modality", _claim(one), _claim(other), not (one.loose or other.loose))]
    (future1, past1), (future2, past2) = _tenses(one), _tenses(other)
    if future1 and past2 and not (future2 or past1):
        return [Finding("modality", future1, past2)]
    if future2 and past1 and not (future1 or past2):
        return [Finding("modality", past1, future2)]
    supposed1, supposed2 = (
        [at for at, term in enumerate(each.terms) if term.tense == "conditional"] for each in (one, other)
    )
    if (supposed1 and not (supposed2 or future2 or past1)) or (supposed2 and not (supposed1 or future1 or past2)):
        return [Finding("modality", supposed1 or past1 or _claim(one), supposed2 or past2 or _claim(other), False)]
    return []


def _negates(side: Statement) -> bool:
    return "negation" in [term.cue for term in side.terms]


def _modals(side: Statement) -> dict[int, str]:
    found: dict[int, str] = {place: cue for place, cue in side.cues if cue in MODALS or cue in WEAK_MODALS}
    for place, cue in _after_infinitives(side):
        if cue in MODALS:
            found[place] = cue
    return found


def _after_infinitives(side: Statement) -> list[tuple[int, str]]:
    terms = side.terms
    return [
        (place, cue)
        for place in range(1, len(terms))
        if terms[place - 1].tense == "infinitive"
        and (cue := CUES_AFTER_INFINITIVE.get(terms[place].key) or CUES_AFTER_INFINITIVE.get(terms[place].lemma))
    ]


def _shares_clause(side: Statement, place: int) -> bool:
    """Whether the cue may bear on what the texts share. In দাবিতে বিক্ষোভ it only gives a reason."""
    return side.terms[place].case != "place" and any(side.clause[near] == side.clause[place] for near in side.partner)


def _tenses(side: Statement) -> tuple[list[int], list[int]]:
    """The verbs in the future and in the past, in the clauses that the texts share."""
    terms, clauses = side.terms, {side.clause[place] for place in side.partner if side.terms[place].is_content}
    verbs = [
        place
        for place, term in enumerate(terms)
        if term.tense and side.clause[place] in clauses and term.cue != "source" and place not in side.loose
    ]
    future = [place for place in verbs if terms[place].tense == "future"]
    if side.is_bangla:
        future += [place for place, cue in _after_infinitives(side) if cue == "future"]
        return future, [place for place in verbs if terms[place].tense == "past" and place not in future]
    first = next((place for place, term in enumerate(terms) if term.pos == "v" or term.tense == "past"), 0)
    if (
        first > 1
        and terms[first - 1].tense == "infinitive"
        and not any(term.role == STOP_WORD for term in terms[: first - 1])
    ):
        future += [first - 1, first]  # A headline's "PM to resign".
    past = [at for at in verbs if terms[at].tense == "past" and (at == 0 or terms[at - 1].key not in _PRESENT_COPULAS)]
    return future, [] if future else past


def _claim(side: Statement) -> list[int]:
    verbs = [place for place, term in enumerate(side.terms) if term.pos == "v" and term.is_content]
    words = [place for place, term in enumerate(side.terms) if term.is_content]
    return (verbs or words or [len(side.terms) - 1])[-1:]
