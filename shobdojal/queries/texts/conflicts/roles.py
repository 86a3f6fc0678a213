"""Who did what to whom: two things that both texts name have changed places."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.queries.texts.conflicts import role, trait
from shobdojal.queries.texts.conflicts.marking import differ_in_voice, note_roles, role_bits, roles_in
from shobdojal.queries.texts.conflicts.word_order import exchanged_runs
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
from shobdojal.text.sorts import REGION

FURTHEST_APART = 40  # Terms between two things that may change places.
SURE_EVIDENCE = 2


_OUTRANKS = np.array([role_bits(grammar.OUTRANKS.get(name, ())) for name in role.NAMES])
_RELATIVE = role_bits(("than", "beyond", "owner", "source"))
_TELLING = role_bits(("source", "against", "than", "for", "instead"))  # These seldom stand for another role.
_NO_SWAP = -9


@jitable
def find_roles(one: Text, other: Text, features: PairFeatures) -> None:
    """Also links converses, where the roles agree: "beat" and "lost to"."""
    _note_actors(one, other)
    _note_actors(other, one)
    note_roles(one)
    note_roles(other)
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
    is_relative = is_swapped and roles_in(one[early : late + 2]) & _RELATIVE != 0
    is_sure = best >= SURE_EVIDENCE
    early_end, late_start = early, late
    runs = exchanged_runs(one, other)
    if not is_swapped or count(one, trait.MUTUAL | trait.VERB):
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
    if differ_in_voice(one, other):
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
def _note_actors(one: Text, other: Text) -> None:
    """Many names are common words too. Either text may show that one is a person, as Bangla does with -কে."""
    for at in range(len(one)):
        word = one[at]
        is_object = word.case == role.OBJECT or (at + 1 < len(one) and one[at + 1].marks == role.OBJECT)
        if word.traits & trait.SHARED and (is_object or word.traits & trait.ACTOR):
            word.traits |= trait.ACTOR
            other[word.partner].traits |= trait.ACTOR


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
