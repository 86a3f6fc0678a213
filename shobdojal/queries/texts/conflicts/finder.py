"""Applying the rules to each pair of aligned texts that is close enough to disagree."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from shobdojal.graph.kernels import jitable
from shobdojal.graph.records import record_kernel
from shobdojal.queries.texts.conflicts import trait
from shobdojal.queries.texts.conflicts.amounts import find_amounts
from shobdojal.queries.texts.conflicts.clauses import find_exchanged_clauses
from shobdojal.queries.texts.conflicts.counting import find_other_readings
from shobdojal.queries.texts.conflicts.directions import find_directions
from shobdojal.queries.texts.conflicts.leftovers import account_for_repeats, link_leftovers
from shobdojal.queries.texts.conflicts.letters import find_letters
from shobdojal.queries.texts.conflicts.modality import find_modality
from shobdojal.queries.texts.conflicts.people import find_deputy, find_persons, find_relative
from shobdojal.queries.texts.conflicts.polarity import find_polarity
from shobdojal.queries.texts.conflicts.rivals import find_rivals
from shobdojal.queries.texts.conflicts.roles import find_roles
from shobdojal.queries.texts.conflicts.words import (
    ANTONYM,
    DENIAL,
    MODALITY,
    NAME,
    NEGATION,
    NUMBER,
    RIVAL,
    ROLE,
    TIME,
    Text,
    account_for,
    count,
    has,
)
from shobdojal.queries.texts.features import PairFeatures, TextFeatures, note_pair, note_text
from shobdojal.queries.texts.grading import FIRM_LINK

# Texts can contradict each other only if one has this share of its content in the other, in some form.
LEAST_SHARED = 0.5
FEW_LOOSE, MANY_LOOSE = 3, 30  # And if it has no more words of its own than shared ones, within these bounds.
LONGEST_PLAIN = 14  # Terms. In longer texts it takes a parser to be sure what bears on what.
_SHARED_CONTENT = trait.SHARED | trait.CONTENT


@record_kernel
def examine_pairs(
    words: Text,
    starts: np.ndarray,
    letters: np.ndarray,
    of_texts: Sequence[TextFeatures],
    of_pairs: Sequence[PairFeatures],
    kinds: np.ndarray,
) -> None:
    """Mend each pair's links, blame its words, and give its features and its likely and certain kinds of conflict.

    The first texts of all the pairs come before the second ones.
    """
    for first in range(len(of_pairs)):
        second, features = first + len(of_pairs), of_pairs[first]
        one, other = words[starts[first] : starts[first + 1]], words[starts[second] : starts[second + 1]]
        if _may_disagree(one, other):
            link_leftovers(one, other, letters)
            link_leftovers(other, one, letters)
            account_for_repeats(one, other)
            account_for_repeats(other, one)
            find_roles(one, other, features)
            find_exchanged_clauses(one, other, features)
            find_directions(one, other)
            find_directions(other, one)
            find_amounts(one, other)
            find_other_readings(one, other)
            find_polarity(one, other)
            find_modality(one, other)
            find_persons(one, other)
            for own, theirs in ((one, other), (other, one)):
                find_deputy(own, theirs)
                find_relative(own, theirs)
            find_letters(one, other)
            _prepare_for_rivals(one)
            _prepare_for_rivals(other)
            find_rivals(one, other, features)
        note_pair(one, other, features)
        kinds[0, first], kinds[1, first] = _conflicts(one, other, features, of_texts[first], of_texts[second])
        note_text(one, of_texts[first])
        note_text(other, of_texts[second])


@jitable
def _may_disagree(one: Text, other: Text) -> bool:
    shared = min(count(one, _SHARED_CONTENT), count(other, _SHARED_CONTENT))
    loose = min(count(one, trait.LOOSE), count(other, trait.LOOSE))
    return loose <= min(max(shared, FEW_LOOSE), MANY_LOOSE) and (_is_mostly_matched(one) or _is_mostly_matched(other))


@jitable
def _is_mostly_matched(text: Text) -> bool:
    """An amount, a name or an opposite counts as half matched, since two that disagree have no link."""
    content, matched = 0, 0.0
    for word in text:
        if word.traits & trait.CONTENT:
            least = 0.5 if word.traits & (trait.NAME | trait.QUANTITY | trait.OPPOSED) else 0.0
            content, matched = content + 1, matched + min(max(word.similarity / FIRM_LINK, least), 1)
    return matched >= min(LEAST_SHARED * (content + 1), content - 1)  # The one that is wanting may be in dispute.


@jitable
def _prepare_for_rivals(text: Text) -> None:
    """A word in a sure conflict is explained. A capital in the middle of a clause makes a name, unless all have one."""
    has_lower_case = count(text, trait.CONTENT | trait.LOWER_CASE) > 0
    for at in range(len(text)):
        word = text[at]
        if word.surely_blamed:
            account_for(word)
        if has_lower_case and at and has(word, trait.CAPITALISED | trait.WORD) and word.clause == text[at - 1].clause:
            word.traits |= trait.NAME


@jitable
def _blame_of(text: Text) -> tuple[int, int, int]:
    """Its kinds of conflict, the sure ones, and how many loose words are in none."""
    kinds = sure = unexplained = 0
    for word in text:
        kinds, sure = kinds | word.blamed, sure | word.surely_blamed
        unexplained += word.traits & trait.LOOSE != 0 and not word.blamed
    return kinds, sure, unexplained


@jitable
def _conflicts(
    one: Text, other: Text, features: PairFeatures, own: TextFeatures, theirs: TextFeatures
) -> tuple[int, int]:
    """The likely and the certain kinds. Texts contradict each other only if one says little that the other does not."""
    (kinds1, sure1, left1), (kinds2, sure2, left2) = _blame_of(one), _blame_of(other)
    kinds, sure, fewest, most = kinds1 & kinds2, sure1 | sure2, min(left1, left2), max(left1, left2)
    shared = min(count(one, _SHARED_CONTENT), count(other, _SHARED_CONTENT))
    own.unexplained, theirs.unexplained = left1, left2
    _note_kinds(kinds, sure, features)

    if fewest:
        kinds &= ~RIVAL
    if fewest > 1:
        kinds &= ~NAME
    if fewest > shared / 2 + 1:
        kinds = 0
    if not count(one, trait.SHARED):
        kinds &= sure & ~NAME
    if kinds & sure:  # Beside a sure conflict, a doubtful one is mostly its side effect.
        kinds &= sure
    if most:  # A modal word or a role may belong to what a text adds.
        sure &= ~(MODALITY | ROLE)
    if features.reworded:  # Another word may take other roles: "beat", "lost to".
        sure &= ~ROLE
    if min(len(one), len(other)) > LONGEST_PLAIN:
        sure &= ~(MODALITY | ROLE | NAME | RIVAL)
    return kinds, 0 if fewest else kinds & sure


@jitable
def _note_kinds(kinds: int, sure: int, features: PairFeatures) -> None:
    if kinds & ~sure & NEGATION and kinds & (RIVAL | NAME):  # They may say the same: "not asleep", "awake".
        kinds &= ~(NEGATION | RIVAL)
    features.negation = _strength(kinds, sure, NEGATION)
    features.number = _strength(kinds, sure, NUMBER)
    features.antonym = _strength(kinds, sure, ANTONYM)
    features.name = _strength(kinds, sure, NAME)
    features.role = _strength(kinds, sure, ROLE)
    features.time = _strength(kinds, sure, TIME)
    features.modality = _strength(kinds, sure, MODALITY)
    features.denial = _strength(kinds, sure, DENIAL)
    features.rival = _strength(kinds, sure, RIVAL)


@jitable
def _strength(kinds: int, sure: int, kind: int) -> int:
    return int(kinds & kind != 0) + int(kinds & sure & kind != 0)
