"""Negations, denials and opposites. Each reverses a claim, so two of them cancel."""

from __future__ import annotations

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import marker, role, trait
from shobdojal.queries.texts.conflicts.words import (
    ANTONYM,
    DENIAL,
    NEGATION,
    NOWHERE,
    AlignedWord,
    Text,
    account_for,
    blame,
    blame_all,
    blame_both,
    claim,
    complement,
    content_beside,
    count,
    first,
    first_marked,
    has,
    is_bangla,
    link,
    traits_in,
)

DENIED_OPPOSITE = 0.85  # Less than 1: what did not rise need not have fallen.
UNDOING_REACH = 3  # Terms: "lifts social media ban".
CLAUSE_BITS = 62
_PLAINLY_NEGATES = trait.NEGATES | trait.NEGATION  # "Not", rather than "fail".
_NEGATING = trait.NEGATES | trait.NEGATES_SHARED


@jitable
def find_polarity(one: Text, other: Text) -> None:
    _set_aside(one, other)
    if _blame_undoing(one, other) or _blame_undoing(other, one):
        return
    _link_absence(one, other)
    _link_absence(other, one)
    _note_reversals(one)
    _note_reversals(other)
    traits1, traits2 = traits_in(one), traits_in(other)
    if not (traits1 | traits2) & (trait.NEGATES | trait.DENIES):
        _blame_opposites(one, other)
        return
    denies1, denies2 = traits1 & trait.DENIES != 0, traits2 & trait.DENIES != 0
    if denies1 != denies2 and _denies_too(other if denies1 else one):
        denies1 = denies2 = True
    for text in (one, other):
        for word in text:
            if (denies1 or denies2) and not word.traits & trait.NEGATION:
                word.traits &= ~_NEGATING
    shared1, shared2 = count(one, trait.NEGATES_SHARED), count(other, trait.NEGATES_SHARED)
    opposites = count(one, trait.OPPOSED)
    reversals = shared1 + shared2 + denies1 + denies2 + opposites
    are_apart = not (denies1 or denies2) and _reverses_clause(one, other) and _reverses_clause(other, one)
    if reversals % 2 == 0 and not are_apart:
        if not reversals:
            _blame_doubtful(one, other)
            _blame_doubtful(other, one)
        _cancel(one, other)
        _cancel(other, one)
    elif denies1 != denies2:
        denying, denied = (one, other) if denies1 else (other, one)
        blame_all(denying, trait.DENIES, DENIAL, True)
        at = claim(denied, trait.SHARED)
        blame(denied, at, at, DENIAL, True)
    elif opposites and shared1 == shared2:
        _blame_opposites(one, other)
    else:
        # A negation that has no shared complement may still be the other text's, in other words.
        others = count(one, trait.NEGATES) + count(other, trait.NEGATES) - shared1 - shared2
        denying, denied = (one, other) if shared1 >= shared2 else (other, one)
        are_several = count(denying, trait.NEGATION) > 1 and count(denied, trait.NEGATION) > 0
        _blame_negation(denying, denied, (others % 2 == 0 or reversals % 2 == 0) and not are_several)


@jitable
def _set_aside(one: Text, other: Text) -> None:
    """Light verbs have too many uses to be opposites, and a negation on one word in both texts changes nothing."""
    for at in range(len(one)):
        word, theirs = one[at], other[one[at].partner]
        if word.traits & trait.OPPOSED and (_is_light_verb(word) or _is_light_verb(theirs)):
            word.traits, theirs.traits = word.traits & ~trait.OPPOSED, theirs.traits & ~trait.OPPOSED
        elif has(word, trait.NEGATION | trait.SHARED):
            step = -1 if is_bangla(one) else 1
            if (
                0 <= at + step < len(one)
                and has(one[at + step], trait.SHARED)
                and one[at + step].partner == word.partner + step
            ):
                word.traits, theirs.traits = word.traits | trait.IN_PHRASE, theirs.traits | trait.IN_PHRASE


@jitable
def _blame_undoing(one: Text, other: Text) -> bool:
    """One text lifts a ban or ends a strike, and the other only has it. If both end it, their words are linked."""
    at, imposed = first_marked(one, marker.UNDOING), first_marked(one, marker.RESTRAINT)
    if min(at, imposed) < 0 or not has(one[imposed], trait.SHARED) or one[at].clause != one[imposed].clause:
        return False
    if (at > imposed) != is_bangla(one) or abs(at - imposed) > UNDOING_REACH:
        return False
    near = first_marked(other, marker.UNDOING)
    if near >= 0:
        link(one, at, other, near, DENIED_OPPOSITE)
        return False
    is_reversed = (traits_in(one) | traits_in(other)) & (trait.NEGATION | trait.DENIAL)
    if is_reversed or one[at].traits & (trait.SHARED | trait.OPPOSED):
        return False
    blame(one, at, imposed, NEGATION, True)
    blame(other, one[imposed].partner, one[imposed].partner, NEGATION, True)
    return True


@jitable
def _is_light_verb(word: AlignedWord) -> bool:
    return word.traits & (trait.VERB | trait.CONTENT) == trait.VERB


@jitable
def _note_reversals(text: Text) -> None:
    """Mark a text's negations, and the words by which it denies the whole."""
    earlier = NOWHERE
    for at in range(len(text)):
        word = text[at]
        if word.traits & (trait.OPPOSED | trait.IN_PHRASE) or _denies_nothing(text, at):
            continue
        if word.traits & (trait.DENIAL | trait.SHARED) == trait.DENIAL or (
            has(word, trait.DISCREDIT | trait.LOOSE) and _mark_reports(text, at, 0)
        ):
            if _only_confirms(text, at):
                account_for(word)
            else:
                word.traits |= trait.DENIES
        elif word.traits & trait.NEGATION or has(word, trait.LACK | trait.LOOSE):
            word.bears_on = _denied_word(text, at)
            if word.bears_on >= 0 and not (earlier >= 0 and _goes_on(text, earlier, at)):
                is_shared = text[word.bears_on].traits & (trait.SHARED | trait.OPPOSED)
                word.traits |= _NEGATING if is_shared else trait.NEGATES
                earlier = at
    for at in range(earlier + 1):
        near = content_beside(text, at, -1 if is_bangla(text) else 1) if has(text[at], _PLAINLY_NEGATES) else NOWHERE
        if near >= 0 and text[near].traits & trait.DENIES:  # "It is no rumour" denies nothing.
            text[at].traits &= ~_NEGATING
            for word in text:
                if word.traits & trait.DENIES:
                    word.traits &= ~(trait.DENIES | trait.LOOSE)
            return
        if text[at].traits & _NEGATING == trait.NEGATES and _mark_reports(text, at, trait.DENIES):
            text[at].traits = text[at].traits & ~_NEGATING | trait.DENIES  # "The news has no basis."


@jitable
def _denies_nothing(text: Text, at: int) -> bool:
    """Nothing that the other text says, as in শুধু চাল নয়, ডালও; or in "sacked over a fake certificate"."""
    word = text[at]
    if word.traits & trait.NEGATION:
        only = first_marked(text, marker.ONLY)
        is_last = at + 1 == len(text) or text[at + 1].clause != word.clause
        is_one_of_more = 0 <= only < at and text[only].clause == word.clause and not has(text[only], trait.SHARED)
        return is_last and is_one_of_more and not has(text[at - 1], trait.VERB)
    after = content_beside(text, at, 1) if word.traits & trait.DENIAL else NOWHERE
    if after < 0 or word.case == role.PLACE:  # গুজবে, "on a rumour", gives a cause.
        return after >= 0
    is_noun = text[after].traits & (trait.NOUN | trait.VERBAL_NOUN) != 0
    if not is_noun or text[after].traits & (trait.LOOSE | trait.REPORT | trait.CUE | trait.NAME) != trait.LOOSE:
        return False
    before = content_beside(text, at, -1)
    if is_bangla(text):
        return before < 0 or not text[before].traits & (trait.SHARED | trait.REPORT)
    return after == at + 1 and has(word, trait.ADJECTIVE)


@jitable
def _only_confirms(text: Text, at: int) -> bool:
    """In "he has not died, the news is fake" the denial bears the negation out. In "..., তা নয়" it takes it back."""
    if not (traits_in(text) & trait.REPORT or max(content_beside(text, at, 1), content_beside(text, at, -1)) >= 0):
        return False
    for cue in range(at):
        if text[cue].traits & trait.NEGATION and text[cue].clause < text[at].clause:
            denied = complement(text, cue)
            if denied >= 0 and text[denied].traits & (trait.SHARED | trait.OPPOSED):
                return True
    return False


@jitable
def _denies_too(text: Text) -> bool:
    """Where the other text has "fake", a word such as "edited" is a denial."""
    at = first(text, trait.DISCREDIT | trait.LOOSE)
    if at >= 0:
        text[at].traits |= trait.DENIES
    return at >= 0


@jitable
def _denied_word(text: Text, cue: int) -> int:
    """Its complement, or an opposite that makes one expression with it: জ্ঞান ফেরেনি, and "unconscious"."""
    near = complement(text, cue)
    if near >= 0 and text[near].traits & (trait.LOOSE | trait.OPPOSED) == trait.LOOSE:
        beyond = content_beside(text, near, 1 if near > cue else -1)
        if beyond >= 0 and text[beyond].traits & trait.OPPOSED:
            return beyond
    return near


@jitable
def _mark_reports(text: Text, at: int, traits: int) -> bool:
    """Whether the clause names a report that the other text does not. Such words get these traits."""
    is_found = False
    for word in text:
        if word.traits & (trait.REPORT | trait.SHARED) == trait.REPORT and word.clause == text[at].clause:
            word.traits |= traits
            is_found = True
    return is_found


@jitable
def _goes_on(text: Text, earlier: int, later: int) -> bool:
    """Whether a second negation only goes on with the first: "neither ... nor", না আছে ... না আছে."""
    if text[later].traits & trait.NOR:
        return True
    if not text[later].traits & trait.NEGATION or text[later].key != text[earlier].key:
        return False
    is_echo = later + 1 < len(text) and text[later + 1].key == text[earlier + 1].key
    return is_echo or traits_in(text[earlier:later]) & trait.JOINER != 0


@jitable
def _reverses_clause(one: Text, other: Text) -> bool:
    """Whether a clause of the first has an odd number of reversals. Those of two clauses do not cancel."""
    odd = 0  # A bit for each clause.
    for word in one:
        if word.traits & (trait.NEGATES_SHARED | trait.OPPOSED):
            odd ^= 1 << (word.clause - one[0].clause) % CLAUSE_BITS
    for theirs in other:
        if theirs.traits & trait.NEGATES_SHARED:
            odd ^= 1 << (one[other[theirs.bears_on].partner].clause - one[0].clause) % CLAUSE_BITS
    return odd != 0


@jitable
def _cancel(one: Text, other: Text) -> None:
    is_reversed = traits_in(one) & (trait.NEGATES_SHARED | trait.DENIES)
    for at in range(len(one)):
        word = one[at]
        if word.traits & trait.NEGATES_SHARED:
            for near in range(min(at, word.bears_on), max(at, word.bears_on) + 1):
                link(one, near, other, one[word.bears_on].partner, DENIED_OPPOSITE)
        elif word.traits & trait.DENIES:
            account_for(word)
        elif word.traits & trait.OPPOSED and is_reversed:
            link(one, at, other, word.partner, DENIED_OPPOSITE)


@jitable
def _blame_opposites(one: Text, other: Text) -> None:
    for at in range(len(one)):
        if one[at].traits & trait.OPPOSED:
            blame_both(one, at, other, one[at].partner, ANTONYM, True)


@jitable
def _blame_doubtful(one: Text, other: Text) -> None:
    """One text denies a word that the other lacks, in a clause that they share."""
    cue, denied = first(one, _PLAINLY_NEGATES), NOWHERE
    if cue < 0 or count(other, _PLAINLY_NEGATES):
        return
    nearest = one[one[cue].bears_on].partner
    if nearest < 0 and has(one[cue], trait.PRECEDES_PARTICIPLE) and content_beside(one, cue, 1) >= 0:
        return  # কোচিং না করেই only tells how.
    if nearest >= 0 and other[nearest].traits & (trait.NEGATIVE | trait.LACK):  # চিনি না, and অচেনা.
        link(one, cue, other, nearest, DENIED_OPPOSITE)
        link(one, one[cue].bears_on, other, nearest, DENIED_OPPOSITE)
        return
    for word in one:
        if has(word, trait.SHARED | trait.CONTENT) and word.clause == one[cue].clause:
            denied = word.partner
    if denied >= 0:
        denied = nearest if nearest >= 0 else claim(other, trait.LOOSE) if count(other, trait.LOOSE) else denied
        blame(one, cue, one[cue].bears_on, NEGATION, False)
        blame(other, denied, denied, NEGATION, False)


@jitable
def _may_hold_denial(text: Text, denied: int) -> bool:
    """Whether it adds a predicate. In Bangla that follows the denied word, or is a verb or stands before one."""
    found = False
    for at in range(len(text)):
        is_predicate = not is_bangla(text) or at > denied or traits_in(text[at : at + 2]) & trait.VERB != 0
        found |= is_predicate and text[at].traits & (trait.LOOSE | trait.QUANTITY) == trait.LOOSE
    return found


@jitable
def _link_absence(one: Text, other: Text) -> None:
    """টিকিট নেই, and টিকিট শেষ."""
    at, near = first_marked(one, marker.ABSENCE), first_marked(other, marker.UNDOING)
    is_unmatched = min(at, near) >= 0 and not (one[at].traits | other[near].traits) & (trait.SHARED | trait.OPPOSED)
    if is_unmatched and not (other[near].traits & trait.LACK or traits_in(other) & trait.NEGATION):
        link(one, at, other, near, DENIED_OPPOSITE)
        one[at].traits |= trait.IN_PHRASE


@jitable
def _blame_negation(one: Text, other: Text, is_sure: bool) -> None:
    """Of several, a plain one whose word the other text does not also deny."""
    cue, best = NOWHERE, -1
    for at in range(len(one)):
        if one[at].traits & trait.NEGATES_SHARED:
            merit = 2 + (one[at].traits & trait.NEGATION != 0)
            for theirs in other:
                if theirs.traits & trait.NEGATES_SHARED and theirs.bears_on == one[one[at].bears_on].partner:
                    merit %= 2
            if merit > best:
                cue, best = at, merit
    word, denied = one[cue], one[one[cue].bears_on]
    # Unless a verb or an adjective is denied, a word that the other text adds may hold the denial: "is off".
    is_predicate = denied.traits & (trait.VERB | trait.ADJECTIVE) != 0 or word.traits & trait.NONE != 0
    is_sure &= (is_predicate and word.traits & trait.NEGATION != 0) or not _may_hold_denial(other, denied.partner)
    blame(one, cue, word.bears_on, NEGATION, is_sure)
    blame(other, denied.partner, denied.partner, NEGATION, is_sure)
