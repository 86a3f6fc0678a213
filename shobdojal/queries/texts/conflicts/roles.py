"""Who did what to whom: two things that both texts name have changed places."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.conflicts.words import (
    NOWHERE,
    ROLE,
    AlignedWord,
    Text,
    blame_both,
    count,
    has,
    is_bangla,
    is_paired,
    link,
    traits_in,
)
from shobdojal.queries.texts.features import PairFeatures
from shobdojal.queries.texts.grading import SAME_CONCEPT
from shobdojal.text import grammar
from shobdojal.text.sorts import REGION, THING

FURTHEST_APART = 40  # Terms between two things that may change places.
SURE_EVIDENCE = 2


def _bits(names: Iterable[str]) -> int:
    return sum(1 << role.NAMES.index(name) for name in names)


_OUTRANKS = np.array([_bits(grammar.OUTRANKS.get(name, ())) for name in role.NAMES])
_GIVERS, _WINNERS = _bits(grammar.GIVERS), _bits(grammar.WINNERS)
_RELATIVE = _bits(("than", "beyond", "owner", "source"))
_TELLING = _bits(("source", "against", "than", "for", "instead"))  # These seldom stand for another role.
_TARGETS = _bits(("place", "goal", "against"))
_LOSING = 1 << list(grammar.CONVERSES).index("win")
_NO_SWAP = -9


@jitable
def find_roles(one: Text, other: Text, features: PairFeatures) -> None:
    """Also links converses, where the roles agree: "beat" and "lost to"."""
    _note_actors(one, other)
    _note_actors(other, one)
    _note_roles(one)
    _note_roles(other)
    best, early, late, is_retold = _NO_SWAP, NOWHERE, NOWHERE, False
    for at in range(len(one)):
        for later in range(at + 1, min(at + FURTHEST_APART, len(one)) if is_paired(one, at, other) else 0):
            if not is_paired(one, later, other) or _are_one_person(one[at], one[later]):
                continue
            evidence = _reattachment(one, at, later, other)
            if _takes_part(one, at, other) and _takes_part(one, later, other):
                evidence = max(evidence, _swap(one, at, later, other))
                _note_ranks(one[at], one[later], other, features)
                is_retold |= _is_subject_of_one(one, at, other) or _is_subject_of_one(one, later, other)
            if evidence > _NO_SWAP and evidence >= best and not _stand_apart(one, at, later, other):
                best, early, late = evidence, at, later
    is_swapped = early >= 0
    has_converses = (is_retold or is_swapped) and _link_converses(one, other)
    is_relative = is_swapped and _roles_in(one[early : late + 2]) & _RELATIVE != 0
    is_sure = best >= SURE_EVIDENCE
    early_end, late_start = early, late
    runs = _exchanged_runs(one, other)
    if not is_swapped or _is_mutual(one):
        is_sure, best = False, _NO_SWAP
        early, early_end, late_start, late = runs
    if early < 0 or (has_converses and not is_sure):
        return
    is_cancelled = is_relative and not has_converses and traits_in(one) & trait.OPPOSED  # Older than, younger than.
    if not is_cancelled:
        features.swap, features.exchanged_runs = max(best + 1, 0), runs[0] >= 0
    for at in range(len(one)):
        if is_cancelled and one[at].traits & trait.OPPOSED:
            link(one, at, other, one[at].partner, SAME_CONCEPT)
        elif not is_cancelled and (early <= at <= early_end or late_start <= at <= late):
            blame_both(one, at, other, one[at].partner, ROLE, is_sure)


@jitable
def _note_ranks(own1: AlignedWord, own2: AlignedWord, other: Text, features: PairFeatures) -> None:
    """Weaker signs than a swap, for the fitted model. Each is 1 for two things, and up to 3 for two actors."""
    their1, their2 = other[own1.partner], other[own2.partner]
    strength = 1 + int(has(own1, trait.ACTOR)) + int(has(own2, trait.ACTOR))
    rank = strength * _order(own1, own2) * _order(their1, their2)
    subject = strength * _subject(own1, own2) * _subject(their1, their2)
    features.kept_ranks, features.turned_ranks = max(features.kept_ranks, rank), max(features.turned_ranks, -rank)
    features.kept_subject = max(features.kept_subject, subject)
    features.turned_subject = max(features.turned_subject, -subject)


@jitable
def _roles_in(text: Text) -> int:
    found = 0
    for word in text:
        found |= 1 << word.role
    return found


@jitable
def _differ_in_voice(one: Text, other: Text) -> bool:
    """Then a change of order is only to be expected."""
    return (_roles_in(one) ^ _roles_in(other)) & 1 << role.AGENT != 0


@jitable
def _is_subject_of_one(one: Text, at: int, other: Text) -> bool:
    return (one[at].role == role.SUBJECT) != (other[one[at].partner].role == role.SUBJECT)


@jitable
def _are_one_person(word: AlignedWord, later: AlignedWord) -> bool:
    return has(word, trait.PRONOUN) and word.identity == later.identity


@jitable
def _takes_part(one: Text, at: int, other: Text) -> bool:
    """Where English has a verb, Bangla often has a noun that only names the act: আটক করা, "detained"."""
    own, theirs = one[at], other[one[at].partner]
    is_act = is_bangla(one) != is_bangla(other) and (own.traits | theirs.traits) & trait.VERB != 0
    return (_is_thing(own) or _is_thing(theirs)) and not (is_act and not (own.traits | theirs.traits) & trait.ACTOR)


@jitable
def _is_thing(word: AlignedWord) -> bool:
    is_noun = word.traits & (trait.NOUN | trait.MAY_BE_NOUN) != 0 or word.case != role.NONE
    return word.traits & trait.ACTOR != 0 or (has(word, trait.CONTENT | trait.WORD) and is_noun)


@jitable
def _swap(one: Text, early: int, late: int, other: Text) -> int:
    """The evidence that two things have changed places."""
    own1, own2, their1, their2 = one[early], one[late], other[one[early].partner], other[one[late].partner]
    own = 1 << _marking(own1) | 1 << _marking(own2)
    roles = 1 << own1.role | 1 << own2.role | 1 << their1.role | 1 << their2.role
    if (_marking(own1) == _marking(their1) and _marking(own2) == _marking(their2)) or roles & 1 << role.WITH:
        return _NO_SWAP
    is_exchanged = _marking(own1) == _marking(their2) and _marking(own2) == _marking(their1)
    if roles & 1 << role.NONE and not is_exchanged:
        return _NO_SWAP
    actors = int(has(own1, trait.ACTOR)) + int(has(own2, trait.ACTOR))
    order = _order(own1, own2) * _order(their1, their2)
    has_one_verb = _has_verbs_of(one, other) and _has_verbs_of(other, one) and not traits_in(one) & trait.OPPOSED
    changes_subject = _subject(own1, own2) * _subject(their1, their2) < 0
    # Of two countries or towns, the one that is marked as a place is acted on: ইরানে হামলা.
    is_target = roles & 1 << role.PLACE != 0 and own1.sorts & own2.sorts & REGION != 0
    is_target &= not roles & 1 << role.SOURCE  # But goods go from one to the other.
    is_reversed = order < 0 or (order == 0 and changes_subject and (has_one_verb or is_target))
    if order < 0 and roles & 1 << role.AGENT and (has_one_verb or actors):  # Only the voice has changed.
        actors = 2
    if not (is_exchanged or (is_reversed and actors == 2)):
        passed = 1 << own1.role & 1 << their2.role | 1 << own2.role & 1 << their1.role  # From one to the other.
        is_passed = passed & _TELLING != 0 and own1.role != own2.role and their1.role != their2.role
        if is_passed or (order == 0 and changes_subject and actors == 2):
            return SURE_EVIDENCE - 1
        return 0 if order < 0 else _NO_SWAP
    is_telling = is_exchanged and (actors == 2 or own != 1 << role.OWNER | 1 << role.SUBJECT)
    is_doubtful = roles & 1 << role.NEAR != 0 and not (is_exchanged or has_one_verb)  # কাছে may be "by".
    is_doubtful |= (
        not is_exchanged and _share_a_phrase(one, early, late) and _share_a_phrase(other, own1.partner, own2.partner)
    )
    return int(is_exchanged) + is_reversed + is_telling + (actors == 2) - (actors == 1) - is_doubtful


@jitable
def _share_a_phrase(text: Text, one: int, other: int) -> bool:
    """Whether no English verb stands between the two, so that one may only describe the other: "Kelly of Kross"."""
    return not (
        is_bangla(text) or traits_in(text[min(one, other) + 1 : max(one, other)]) & (trait.VERB | trait.MAY_BE_VERB)
    )


@jitable
def _reattachment(one: Text, early: int, late: int, other: Text) -> int:
    """The evidence that two words have exchanged the words that they lean on: মজিদের ছাগল, কাশেমের খেত."""
    own1, own2 = one[early], one[late]
    if own1.partner < own2.partner or own1.case != own2.case or not own1.traits & own2.traits & trait.CONTENT:
        return _NO_SWAP
    head1, head2 = _head(one, early), _head(one, late)
    if head1 == head2 or head1 != _head(other, own2.partner) or head2 != _head(other, own1.partner):
        return _NO_SWAP
    if _differ_in_voice(one, other):
        return _NO_SWAP
    are_owners = own1.role == own2.role == role.OWNER
    return int(are_owners) + int(are_owners or own1.traits & own2.traits & trait.ADJECTIVE != 0)


@jitable
def _head(text: Text, at: int) -> tuple[int, int]:
    """The identity and the case of the next word, past an ending that was typed apart."""
    at += 1 + int(at + 1 < len(text) and text[at + 1].marks == role.OWNER and is_bangla(text))
    return (text[at].identity, text[at].case) if at < len(text) else (NOWHERE, role.NONE)


@jitable
def _stand_apart(one: Text, early: int, late: int, other: Text) -> bool:
    """Whether the order of the two says nothing, since they are in a list or in different statements."""
    their1, their2 = one[early].partner, one[late].partner
    are_listed = _are_listed(one, early, late) or _are_listed(other, their1, their2)
    return are_listed or (_are_apart(one, early, late) and _are_apart(other, their1, their2))


@jitable
def _marking(word: AlignedWord) -> int:
    """Its role, where all the words that nothing marks have one."""
    return role.SUBJECT if word.role == role.NONE else word.role


@jitable
def _are_apart(text: Text, one: int, other: int) -> bool:
    """Whether the two stand in different statements. A speaker can change places only with another actor."""
    between = text[min(one, other) + 1 : max(one, other)]
    dividers = trait.JOINER | (0 if text[one].traits & text[other].traits & trait.ACTOR else trait.SOURCE)
    return text[one].clause != text[other].clause or traits_in(between) & dividers != 0


@jitable
def _order(one: AlignedWord, other: AlignedWord) -> int:
    return int(_OUTRANKS[one.role] >> other.role & 1) - int(_OUTRANKS[other.role] >> one.role & 1)


@jitable
def _subject(one: AlignedWord, other: AlignedWord) -> int:
    return int(one.role == role.SUBJECT) - int(other.role == role.SUBJECT)


@jitable
def _has_verbs_of(one: Text, other: Text) -> bool:
    """Whether the other has verbs, and this text has them all."""
    verbs = 0
    for verb in other:
        if verb.traits & (trait.VERB | trait.COPULA) == trait.VERB:
            is_found = False
            for word in one:
                is_found |= word.identity == verb.identity
            if not is_found:
                return False
            verbs += 1
    return verbs > 0


@jitable
def _are_listed(text: Text, one: int, other: int) -> bool:
    """Whether the two are items of one list. Only the last item has an ending."""
    start, stop = min(one, other), max(one, other)
    return stop - start <= 3 and traits_in(text[start + 1 : stop]) & trait.JOINER != 0 and not text[start].case


@jitable
def _is_mutual(text: Text) -> bool:
    found = False
    for word in text:
        found |= has(word, trait.MUTUAL | trait.VERB)
    return found


@jitable
def _note_actors(one: Text, other: Text) -> None:
    """Many names are common words too. Either text may show that one is a person, as Bangla does with -কে."""
    for at in range(len(one)):
        word = one[at]
        is_object = word.case == role.OBJECT or (at + 1 < len(one) and one[at + 1].marks == role.OBJECT)
        if word.traits & trait.SHARED and (is_object or word.traits & trait.ACTOR):
            word.traits |= trait.ACTOR
            other[word.partner].traits |= trait.ACTOR


@jitable
def _note_roles(text: Text) -> None:
    if is_bangla(text):
        _note_roles_by_case(text)
    else:
        _note_roles_by_order(text)
    getting = 0
    for word in text:
        getting |= word.getting
    agents = _WINNERS if getting & _LOSING else _GIVERS if getting else 0
    givers = 0
    for word in text:
        if agents >> word.role & 1:
            word.role, givers = role.AGENT, givers + 1
    for word in text:  # Failing those, what one gets is the giver's: পুলিশের হামলার শিকার.
        if agents == _GIVERS and not givers and word.role == role.OWNER and has(word, trait.ACTOR | trait.IN_BANGLA):
            word.role = role.AGENT


@jitable
def _note_roles_by_case(text: Text) -> None:
    has_actor = False
    for word in text:
        has_actor |= word.traits & (trait.ACTOR | trait.PLACE) == trait.ACTOR and not word.case
    for at in range(len(text)):
        word = text[at]
        # Beside an actor without an ending, a thing without one is what is acted on: রেফারি কার্ড দেখালেন.
        word.role = (
            word.case if word.case else role.NONE if has_actor and not word.traits & trait.ACTOR else role.SUBJECT
        )
        if at and word.traits & trait.VERB and has(text[at - 1], trait.ACTOR) and text[at - 1].role == role.OWNER:
            text[at - 1].role = role.OBJECT if word.traits & trait.CONTENT else role.OWNER  # -দের marks both.
        if word.marks and at and word.clause == text[at - 1].clause:
            text[at - 1].role = word.marks
            if at > 1 and text[at - 1].marks:  # An ending that was typed apart, and then a postposition.
                text[at - 2].role = word.marks
    _note_doer(text)


@jitable
def _note_doer(text: Text) -> None:
    """In a headline without a verb, the owner of an act on someone does it: ইরানে ইসরায়েলের হামলা."""
    if traits_in(text) & trait.VERB or text[-1].sorts & THING or text[-1].case:
        return
    has_target = False
    for word in text:
        if has_target and word.role == role.OWNER and has(word, trait.ACTOR):
            word.role = role.SUBJECT
            return
        has_target |= has(word, trait.ACTOR) and _TARGETS >> word.role & 1 != 0


@jitable
def _note_roles_by_order(text: Text) -> None:
    """A preposition gives the role. Without one, what comes before the verb is its subject."""
    verbs = trait.VERB | trait.COPULA | trait.PAST
    is_headline = True  # There a word that is mostly a noun may be the verb: "Police arrest protesters".
    for at in range(len(text)):
        is_headline &= not (text[at].traits & verbs and _may_be_verb(text, at))
    current = role.SUBJECT
    for at in range(len(text)):
        word = text[at]
        if at and word.clause != text[at - 1].clause:
            current = role.SUBJECT
        is_guessed = is_headline and word.traits & trait.MAY_BE_VERB and text[at - 1].traits & trait.CONTENT
        if word.traits & trait.SOURCE and at and word.clause != text[at - 1].clause:  # "..., says the minister".
            current = role.SUBJECT
        elif word.marks:
            current = role.THAN if at and text[at - 1].marks == role.THAN else word.marks  # "Than in air".
        elif _may_be_verb(text, at) and (word.traits & verbs or (is_guessed and at + 1 < len(text))):
            current = role.NONE if word.traits & trait.COPULA else role.OBJECT
        word.role = role.OWNER if word.case == role.OWNER else current


@jitable
def _may_be_verb(text: Text, at: int) -> bool:
    before = text[at - 1]
    is_after_preposition = before.marks and not before.traits & trait.INFINITIVE
    is_noun = before.traits & trait.DETERMINER or before.case == role.OWNER or text[at].traits & trait.NAME
    return at > 0 and not (is_noun or is_after_preposition)


@jitable
def _link_converses(one: Text, other: Text) -> bool:
    is_found = False
    for at in range(len(one)):
        word = one[at]
        for near in range(len(other) if word.giving | word.getting and not word.traits & trait.SHARED else 0):
            if word.giving & other[near].getting or word.getting & other[near].giving:
                link(one, at, other, near, SAME_CONCEPT)
                is_found = True
    return is_found


@jitable
def _exchanged_runs(one: Text, other: Text) -> tuple[int, int, int, int]:
    """The ends of two runs of words that have changed places, while what is around them has not."""
    nothing = NOWHERE, NOWHERE, NOWHERE, NOWHERE
    early, late = _first_moved(one, other, 1), _first_moved(one, other, -1)
    if early < 0 or is_bangla(one) != is_bangla(other) or _differ_in_voice(one, other):
        return nothing
    early_end, late_start = _run_end(one, early, other, 1), _run_end(one, late, other, -1)
    start, stop = one[late].partner + 1, one[early].partner
    is_kept = False
    for word in one[early_end + 1 : late_start]:
        is_kept |= word.traits & trait.SHARED != 0 and start <= word.partner < stop
    if (one[early].traits | one[late].traits) & trait.QUANTITY:
        return nothing
    if not is_kept or _is_symmetric(one[early_end + 1 : late_start]) or _is_symmetric(other[start:stop]):
        return nothing
    is_split = one[early].clause != one[late].clause or other[start - 1].clause != other[stop].clause
    if is_split and traits_in(one[early_end + 1 : late_start]) & trait.SOURCE:  # "..., says the minister".
        return nothing
    for at in range(early, min(late + 2, len(one)) if is_bangla(one) else 0):
        word = one[at]
        if word.marks or (at in (early_end, late) and word.case and word.case == other[word.partner].case):
            return nothing
    return early, early_end, late_start, late


@jitable
def _first_moved(one: Text, other: Text, step: int) -> int:
    """From one end, the first shared word that a word beyond it has overtaken."""
    found, furthest = NOWHERE, len(other)
    for at in range(len(one) - 1, -1, -1) if step > 0 else range(0, len(one), 1):
        if one[at].traits & trait.CONTENT and is_paired(one, at, other):
            place = one[at].partner * step
            found, furthest = at if place > furthest else found, min(furthest, place)
    return found


@jitable
def _run_end(one: Text, at: int, other: Text, step: int) -> int:
    """Of the words from here on that stand side by side in both texts."""
    while 0 <= at + step < len(one) and one[at + step].partner == one[at].partner + step:
        if not (one[at + step].traits & trait.CONTENT and is_paired(one, at + step, other)):
            break
        at += step
    return at


@jitable
def _is_symmetric(between: Text) -> bool:
    if count(between, trait.QUANTITY) == len(between) == 2:  # A score, whose numbers have their own rule.
        return True
    for word in between:
        is_telling = word.traits & (trait.CONTENT | trait.CUE) or word.marks
        if is_telling and not (word.traits & (trait.JOINER | trait.COPULA | trait.MUTUAL) or word.marks == role.WITH):
            return False
    return True
