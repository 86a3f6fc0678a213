"""One text says that something happened, and the other that it may, should or will, or asks if it did."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import marker, role, trait
from shobdojal.queries.texts.conflicts.words import (
    MODALITY,
    NOWHERE,
    AlignedWord,
    Text,
    blame,
    blame_all,
    blame_both,
    claim,
    complement,
    count,
    first,
    has,
    is_bangla,
    traits_in,
)

_REVERSING = trait.NEGATION | trait.NEGATES | trait.DENIES


@jitable
def find_modality(one: Text, other: Text) -> None:
    for text in (one, other):
        for at in range(1, len(text)):
            if text[at - 1].traits & trait.INFINITIVE:
                text[at].traits |= text[at].after_infinitive
            if text[at - 1].marker == marker.ALMOST and not text[at].traits & trait.QUANTITY:
                text[at - 1].traits |= trait.ATTEMPTED | trait.PRECEDES
    traits1, traits2 = traits_in(one), traits_in(other)
    if traits1 & _REVERSING and traits2 & _REVERSING:
        return  # What cannot happen does not happen.
    if _blame_modal(one, other) or _blame_modal(other, one) or (traits1 | traits2) & trait.MODAL:
        return
    if (traits1 ^ traits2) & trait.IN_QUESTION:
        # If the other has a question word, only its mark is missing.
        asking, stating = (one, other) if traits1 & trait.IN_QUESTION else (other, one)
        if _asks_whether(asking) and not traits_in(stating) & trait.QUESTION_WORD:
            is_sure = not (traits1 | traits2) & trait.LOOSE
            blame_both(one, claim(one, 0), other, claim(other, 0), MODALITY, is_sure)
            blame_all(asking, trait.QUESTION_WORD, MODALITY, is_sure)
    elif not _blame_tense(one, other):
        _blame_tense(other, one)


@jitable
def _asks_whether(text: Text) -> bool:
    """To ask why or how is to take it that it happened."""
    found = True
    for word in text:
        found &= not word.traits & trait.QUESTION_WORD or word.marker == marker.WHETHER
    return found


@jitable
def _is_command(text: Text, their_subject: AlignedWord) -> bool:
    """ "Drink water" says what "you should drink water" does."""
    if is_bangla(text):
        return has(text[-1], trait.IMPERATIVE)
    is_unsaid = their_subject.traits & (trait.PRONOUN | trait.SHARED) == trait.PRONOUN
    return is_unsaid and has(text[0], trait.VERB) and not has(text[0], trait.PAST)


@jitable
def _is_no_modal(one: Text, at: int, near: int, other: Text) -> bool:
    """It bears on nothing shared, or gives a purpose (বেতনের দাবিতে বিক্ষোভ), or is the দাবি that means "claims"."""
    word, partner = one[at], one[near].partner
    if partner < 0 and (word.case == role.PLACE or not _shares_clause(one, at, trait.SHARED)):
        return True
    if has(word, trait.WANTED) and _is_command(other, one[max(at - 1, 0)]):
        return True
    if partner >= 0 and other[partner].role in (role.FOR, role.THAN):  # চেয়ে is also "asking for".
        return has(word, trait.WANTED)
    if word.case == role.PLACE:
        is_stated = False
        for later in one[at + 1 :]:
            is_predicate = later.traits & (trait.VERB | trait.ADJECTIVE) != 0 or has(word, trait.WANTED)
            is_stated |= is_predicate and has(later, trait.SHARED | trait.CONTENT) and not has(later, trait.ACTOR)
        return is_stated
    is_after_clause = one[at - 1].clause != word.clause or one[at - 1].traits & (trait.SOURCE | trait.PAST) != 0
    return at > 0 and is_after_clause and has(word, trait.REPORT | trait.BANGLA)


@jitable
def _blame_modal(one: Text, other: Text) -> bool:
    """The first modal word that the other text lacks, if it bears on what they share."""
    theirs = traits_in(other) & trait.ANY_MODAL
    for at in range(len(one)):
        cue = one[at].traits & trait.ANY_MODAL
        is_both = cue | theirs == trait.ABLE | trait.POSSIBLE  # As পারে is.
        is_shared = one[at].traits & trait.SHARED and not cue & one[at].after_infinitive  # হবে is not হয়েছে there.
        if not cue or cue & theirs or is_both or is_shared:
            continue
        near = complement(one, at)
        word = one[near]
        if near < 0 or _is_no_modal(one, at, near, other):
            continue
        is_foretold = (cue != trait.POSSIBLE and _future(other) >= 0) or count(other, trait.CONDITIONAL) > 0
        is_stated = not (theirs or other[0].traits & trait.IN_QUESTION or is_foretold)
        is_sure = cue & trait.MODAL != 0 and word.traits & trait.SHARED != 0 and is_stated
        stated = word.partner if word.partner >= 0 else claim(other, 0)
        blame(one, at, near, MODALITY, is_sure)
        blame(other, stated, stated, MODALITY, is_sure)
        return True
    return False


@jitable
def _blame_tense(one: Text, other: Text) -> bool:
    """One text foretells or supposes what the other reports."""
    if _future(other) >= 0 or _past(one) >= 0:
        return False
    future, past, supposed = _future(one), _past(other), first(one, trait.CONDITIONAL)
    if future >= 0 and past >= 0 and not count(other, trait.CONDITIONAL):
        for text, verb in ((one, future), (other, past)):  # An auxiliary is shown with its verb.
            main = NOWHERE if text[verb].traits & trait.CONTENT else complement(text, verb)
            blame(text, verb, main if main >= 0 else verb, MODALITY, True)
        return True
    if supposed >= 0 and not traits_in(other) & trait.CONDITIONAL:
        blame_both(one, supposed, other, past if past >= 0 else claim(other, 0), MODALITY, False)
        return True
    return False


@jitable
def _shares_clause(text: Text, at: int, traits: int) -> bool:
    """Whether a word of its clause has these traits."""
    found = False
    for word in text:
        found |= word.clause == text[at].clause and has(word, traits)
    return found


@jitable
def _tells(text: Text, at: int, tense: int) -> bool:
    """Whether this word gives the tense of a clause that the texts share."""
    is_telling = text[at].traits & (tense | trait.SOURCE | trait.LOOSE) == tense
    return is_telling and _shares_clause(text, at, trait.SHARED | trait.CONTENT)


@jitable
def _future(text: Text) -> int:
    for at in range(len(text)):
        if _tells(text, at, trait.FUTURE):
            return at
    for at in range(0 if is_bangla(text) else len(text)):
        if text[at].traits & (trait.VERB | trait.PAST):  # A headline's "PM to resign".
            is_foretold = at > 1 and text[at - 1].traits & trait.INFINITIVE
            return at if is_foretold and not traits_in(text[: at - 1]) & trait.STOP_WORD else NOWHERE
    return NOWHERE


@jitable
def _past(text: Text) -> int:
    for at in range(len(text)):
        is_present = at > 0 and text[at - 1].traits & (trait.COPULA | trait.PAST) == trait.COPULA  # "Is closed".
        if _tells(text, at, trait.PAST) and not (is_present or text[at].traits & trait.FUTURE):
            return at if is_bangla(text) or _future(text) < 0 else NOWHERE
    return NOWHERE
