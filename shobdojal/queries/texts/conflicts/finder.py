"""Applying the rules to those pairs of an alignment that are close enough to disagree."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

import numpy as np

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.conflicts.amounts import amounts
from shobdojal.queries.texts.conflicts.leftovers import LeftoverLinker
from shobdojal.queries.texts.conflicts.modality import modality
from shobdojal.queries.texts.conflicts.polarity import polarity
from shobdojal.queries.texts.conflicts.rivals import Replacement, persons, rivals
from shobdojal.queries.texts.conflicts.roles import roles
from shobdojal.queries.texts.conflicts.screening import screened
from shobdojal.queries.texts.conflicts.statements import Finding, Likeness, Statement
from shobdojal.queries.texts.features import features
from shobdojal.queries.texts.grading import FIRM_LINK, Grader
from shobdojal.queries.texts.model import fitted_model
from shobdojal.queries.texts.results import CONFLICT_KINDS, Conflict
from shobdojal.queries.texts.terms import Term

RULE_FEATURES = ("fewest_unexplained", "most_unexplained", "denied_rival", *CONFLICT_KINDS, *Replacement._fields)
# A modal word may belong to what a text adds, so its conflict is certain only up to this many added words.
MOST_ADDED = 2
_NO_STRENGTH = dict.fromkeys(CONFLICT_KINDS, 0)

Rule = Callable[[Statement, Statement], list[Finding]]


class Disputes(NamedTuple):
    """What the rules found, by pair."""

    certain: dict[int, list[Conflict]]
    likely: dict[int, list[Conflict]]  # These count if the model finds that the texts do not say the same.
    features: dict[str, np.ndarray]


class ConflictFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._link_leftovers = LeftoverLinker(lexicon)

    def __call__(self, alignment: Alignment, grader: Grader, hopeless_below: float = 0) -> Disputes:
        """This also mends the alignment: opposites lose their link, and the rules add theirs.

        The rules pass over a pair that the model, without them, scores under `hopeless_below`.
        """
        screening, statements = screened(alignment), _Statements(alignment, grader)
        is_turned = screening.polarity | statements.has_opposites
        wanted = screening.roles, screening.amounts, is_turned, screening.modality, screening.persons
        is_wanted = screening.is_close & (np.any(wanted, 0) | screening.loose.all(0))
        table = np.zeros((len(RULE_FEATURES), len(is_wanted)))
        table[:2] = np.sort(screening.loose, 0)
        if hopeless_below:
            unjudged = features(alignment) | _named(table, screening.shared)
            is_wanted &= fitted_model().probability(unjudged) >= hopeless_below
        pairs, disputes, rows = np.flatnonzero(is_wanted), Disputes({}, {}, {}), []
        for pair, applies in zip(pairs.tolist(), np.transpose(wanted)[pairs].tolist(), strict=True):
            one, other = statements.read(pair)
            self._link_leftovers(one, other)
            rules = compress((roles, amounts, polarity, modality, persons), applies)
            rows.append(_judge(one, other, [found for rule in rules for found in rule(one, other)], pair, disputes))
            statements.finish(pair, one, other)
        table[:, pairs] = np.reshape(rows, (-1, len(RULE_FEATURES))).T
        return disputes._replace(features=_named(table, screening.shared))


def _named(table: np.ndarray, shared: np.ndarray) -> dict[str, np.ndarray]:
    return dict(zip(RULE_FEATURES, table, strict=True), unexplained_share=table[0] / (table[0] + shared + 1))


def _judge(one: Statement, other: Statement, findings: list[Finding], pair: int, disputes: Disputes) -> list[float]:
    """Look for rivals among the words that are left, record the pair's conflicts, and return its `RULE_FEATURES`."""
    for finding in findings:
        if finding.is_sure:
            one.account_for(finding.places1)
            other.account_for(finding.places2)
    replaced, replacement = rivals(one, other)
    # To deny one thing and affirm its rival may be to say the same: "not asleep" and "awake".
    is_denied = bool(findings and replaced) and any(each.kind == "negation" and not each.is_sure for each in findings)
    findings += replaced
    left1, left2 = set(one.loose), set(other.loose)
    for finding in findings:
        left1.difference_update(finding.places1)
        left2.difference_update(finding.places2)
    fewest, most = sorted((len(left1), len(left2)))
    strength = _NO_STRENGTH.copy()
    for kind, places1, places2, is_sure in findings:
        strength[kind] = max(strength[kind], 1 + is_sure)
        # Texts contradict each other only if one says little that the other does not.
        is_near = fewest <= (kind == "name") or (kind not in ("name", "rival") and fewest <= one.shared() / 2 + 1)
        if is_near and (one.partner or (is_sure and kind != "name")):
            is_certain = is_sure and not fewest and (most <= MOST_ADDED or kind != "modality")
            conflict = Conflict(kind, one.shown(places1), other.shown(places2))
            (disputes.certain if is_certain else disputes.likely).setdefault(pair, []).append(conflict)
    if is_denied:
        strength["negation"] = strength["rival"] = 0
    return [fewest, most, is_denied, *strength.values(), *replacement]


class _Statements:
    """Takes pairs of texts out of an alignment's arrays, and puts the rules' links back."""

    def __init__(self, alignment: Alignment, grader: Grader) -> None:
        one, other = alignment.sides
        weak = np.flatnonzero((one.matches.partner >= 0) & (one.matches.similarity < FIRM_LINK))
        partners = one.matches.partner[weak]
        grades = grader.grades(one.matches.unit[weak], other.matches.unit[partners])
        is_excluded = grades.opposed | (grades.sibling > 1)
        one.matches.similarity[weak[is_excluded]] = other.matches.similarity[partners[is_excluded]] = 0
        self.has_opposites = np.bincount(one.pair[weak], grades.opposed, len(one.texts)) > 0
        self._weak_starts = np.searchsorted(weak, one.starts).tolist()
        self._weak = np.column_stack([weak - one.starts[one.pair[weak]], grades.opposed, *grades[1:4]])
        self._sides = _SideReader(alignment, one, other), _SideReader(alignment, other, one)

    def read(self, pair: int) -> tuple[Statement, Statement]:
        one, other = self._sides[0].read(pair), self._sides[1].read(pair)
        one.other, other.other = other, one
        for at, is_opposed, *evidence in self._weak[self._weak_starts[pair] : self._weak_starts[pair + 1]].tolist():
            place, nearest = int(at), one.nearest[int(at)]
            one.likeness[place] = Likeness(*evidence)
            if is_opposed and place in one.loose and nearest not in other.opposite:
                one.opposite[place], other.opposite[nearest] = nearest, place
        return one, other

    def finish(self, pair: int, one: Statement, other: Statement) -> None:
        if one.new_links or other.new_links:
            self._sides[0].write_links(pair, one)
            self._sides[1].write_links(pair, other)
        del one.other, other.other  # Or each pair would wait for the garbage collector.


def _is_romanised(term: Term) -> bool:
    return term.script == "bn" and term.text.isascii()


class _SideReader:
    def __init__(self, alignment: Alignment, side: Side, other: Side) -> None:
        collection = alignment.collection
        self._matches = side.matches
        self._starts, self._other_starts = side.starts.tolist(), other.starts.tolist()
        terms = collection.term[side.place]
        has_romanised = side.total(collection.of_terms(_is_romanised, bool)[terms]) > 0
        traits = collection.is_bangla[side.texts], collection.is_question[side.texts], has_romanised
        self._traits = np.column_stack(traits)
        self._terms = collection.term_array[terms]
        self._clause = collection.clause[side.place]
        self._nearest = np.maximum(side.matches.partner - other.starts[side.pair], -1)
        self._is_firm = side.matches.similarity >= FIRM_LINK

    def read(self, pair: int) -> Statement:
        span = slice(self._starts[pair], self._starts[pair + 1])
        terms, clause, nearest = self._terms[span].tolist(), self._clause[span].tolist(), self._nearest[span].tolist()
        partner = dict(compress(enumerate(nearest), self._is_firm[span].tolist()))
        return Statement(terms, clause, nearest, partner, *self._traits[pair].tolist())

    def write_links(self, pair: int, statement: Statement) -> None:
        for place, partner, grade in statement.new_links:
            at = self._starts[pair] + place
            self._matches.partner[at], self._matches.similarity[at] = self._other_starts[pair] + partner, grade
