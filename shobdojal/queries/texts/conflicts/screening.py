"""Which pairs of an alignment each rule needs to see. The rules are plain Python, and most pairs need none."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from shobdojal.queries.texts.alignment import Alignment
from shobdojal.queries.texts.grading import FIRM_LINK
from shobdojal.queries.texts.terms import NUMBER, Term
from shobdojal.text.grammar import CUES_AFTER_INFINITIVE, MODALS, PRONOUNS, TURNING, WEAK_MODALS

# Texts can contradict each other only if one has this share of its content in the other, in some form.
LEAST_SHARED = 0.5
MOST_LOOSE = (3, 30)  # And if it has no more words of its own than shared ones, within these bounds.


class Screening(NamedTuple):
    """For each pair."""

    is_close: np.ndarray
    loose: np.ndarray  # How many content words each text has that the other lacks; a row a side.
    shared: np.ndarray
    roles: np.ndarray
    amounts: np.ndarray
    polarity: np.ndarray
    modality: np.ndarray
    persons: np.ndarray


def screened(alignment: Alignment) -> Screening:
    collection, sides = alignment.collection, alignment.sides
    terms = [collection.term[side.place] for side in sides]
    is_firm = [side.matches.similarity >= FIRM_LINK for side in sides]
    is_content = [collection.is_content[side.place] for side in sides]

    def totals(values: list[np.ndarray]) -> np.ndarray:
        return np.array([side.total(own) for side, own in zip(sides, values, strict=True)])

    def having(test: str | Callable[[Term], bool]) -> np.ndarray:
        passes = collection.of_terms(test, bool)
        return totals([passes[own] for own in terms]) > 0

    content, shared = totals(is_content), totals(list(map(np.logical_and, is_content, is_firm)))
    # An amount or a name counts as half shared, since two that disagree have no link.
    halves = (collection.is_name | (collection.role == NUMBER)) / 2
    likeness = [np.clip(side.matches.similarity / FIRM_LINK, halves[side.place], 1) for side in sides]
    alike = totals(list(map(np.multiply, is_content, likeness)))
    # One word may be wanting, since that may be the very word in dispute.
    is_close = (alike >= np.minimum(LEAST_SHARED * (content + 1), content - 1)).any(0) & ~alignment.is_same
    is_close &= (content - shared).min(0) <= np.clip(shared.min(0), *MOST_LOOSE)
    first, second = (collection.is_question[side.texts] for side in sides)
    is_pronoun = collection.of_terms(_is_pronoun, bool)
    return Screening(
        is_close,
        content - shared,
        shared.min(0),
        _may_change_roles(alignment, terms, is_firm),
        np.logical_and(*having("quantity")),
        np.logical_or(*having(_turns)),
        having(_may_be_modal).any(0) | (first != second),
        np.logical_and(*totals([is_pronoun[own] & ~firm for own, firm in zip(terms, is_firm, strict=True)])),
    )


def _is_pronoun(term: Term) -> bool:
    return term.key in PRONOUNS


def _turns(term: Term) -> bool:
    return term.cue in TURNING


def _may_be_modal(term: Term) -> bool:
    is_cue = term.cue in MODALS or term.cue in WEAK_MODALS or term.key in CUES_AFTER_INFINITIVE
    return is_cue or term.tense in ("future", "conditional", "infinitive")


def _may_change_roles(alignment: Alignment, terms: list[np.ndarray], is_firm: list[np.ndarray]) -> np.ndarray:
    """Whether the shared words differ in order or in case, or an adposition is not shared."""
    collection, one = alignment.collection, alignment.sides[0]
    case, marks = collection.of_terms("case", "U6"), collection.of_terms("marks", bool)
    shared = np.flatnonzero(is_firm[0])
    partner = one.matches.partner[shared]
    is_changed = (case[terms[0][shared]] != case[terms[1][partner]]) | (np.diff(partner, prepend=0) < 0)
    changes = np.bincount(one.pair[shared], is_changed, len(one.texts))
    for side, own, firm in zip(alignment.sides, terms, is_firm, strict=True):
        changes = changes + side.total(marks[own] & ~firm)
    return changes > 0
