"""Applying the rules to those pairs of an alignment that are close enough to disagree."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.queries.lexicon.finder import Lexicon
from shobdojal.queries.texts.alignment import Alignment, Side
from shobdojal.queries.texts.collection import MAX_WORDS
from shobdojal.queries.texts.conflicts.amounts import amounts
from shobdojal.queries.texts.conflicts.leftovers import LeftoverLinker
from shobdojal.queries.texts.conflicts.modality import modality
from shobdojal.queries.texts.conflicts.polarity import polarity
from shobdojal.queries.texts.conflicts.rivals import Likeness, Replacement, rivals
from shobdojal.queries.texts.conflicts.roles import roles
from shobdojal.queries.texts.conflicts.statements import Finding, Statement
from shobdojal.queries.texts.grading import FIRM_LINK, Grader
from shobdojal.queries.texts.results import CONFLICT_KINDS, Conflict
from shobdojal.queries.texts.terms import NUMBER

# Texts can contradict each other only if one has this share of its content in the other, in some form.
LEAST_SHARED = 0.4
# Most conflicts are certain only while neither text adds more words than this. Past it, texts tend to be reworded.
MOST_ADDED = 1
_STRONG = frozenset({"negation", "denial", "number", "time"})
RULE_FEATURES = (*CONFLICT_KINDS, "doubted_negation", "unexplained", "unexplained_words", "most_unexplained_words", *Replacement._fields)


class Disputes(NamedTuple):
    """What the rules found, by pair."""

    certain: dict[int, list[Conflict]]
    likely: dict[int, list[Conflict]]  # These count if the model finds that the texts do not say the same.
    features: dict[str, np.ndarray]


class ConflictFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._link_leftovers = LeftoverLinker(lexicon)

    def __call__(self, alignment: Alignment, grader: Grader) -> Disputes:
        """This also mends the alignment: opposites lose their link, and the rules add theirs."""
        collection, sides = alignment.collection, alignment.sides
        one, other = sides
        pairs = _close_pairs(alignment)
        weak = np.flatnonzero((one.matches.partner >= 0) & (one.matches.similarity < FIRM_LINK))
        partners = one.matches.partner[weak]
        grades = grader.grades(one.matches.unit[weak], other.matches.unit[partners])
        is_excluded = grades.opposed | (grades.sibling > 1)
        one.matches.similarity[weak[is_excluded]] = other.matches.similarity[partners[is_excluded]] = 0

        weak_starts = np.searchsorted(weak, one.starts).tolist()
        weak_places = (weak - one.starts[one.pair[weak]]).tolist()
        is_opposed, evidence = grades.opposed.tolist(), np.transpose(grades[1:4]).tolist()
        asks = list(zip(*(collection.is_question[side.texts[pairs]].tolist() for side in sides), strict=True))
        readers = _StatementReader(alignment, one, other), _StatementReader(alignment, other, one)
        disputes, rows = Disputes({}, {}, {}), []
        for pair, asked in zip(pairs.tolist(), asks, strict=True):
            first, second = (reader.read(pair) for reader in readers)
            first.other, second.other = second, first
            likenesses = {}
            for at in range(weak_starts[pair], weak_starts[pair + 1]):
                place = weak_places[at]
                likenesses[place] = Likeness(*evidence[at])
                if is_opposed[at] and place in first.loose and first.nearest[place] not in second.opposite:
                    first.opposite[place], second.opposite[first.nearest[place]] = first.nearest[place], place
            rows.append(self._judge(first, second, likenesses, asked, pair, disputes))
            for reader, statement in zip(readers, (first, second), strict=True):
                reader.write_links(pair, statement)
                del statement.other  # Or each pair would wait for the garbage collector.
        table = np.zeros((len(RULE_FEATURES), len(one.texts)))
        table[["unexplained" in name for name in RULE_FEATURES]] = MAX_WORDS
        table[:, pairs] = np.reshape(rows, (-1, len(RULE_FEATURES))).T
        disputes.features.update(zip(RULE_FEATURES, table, strict=True))
        return disputes

    def _judge(
        self,
        one: Statement,
        other: Statement,
        likenesses: dict[int, Likeness],
        asks: tuple[bool, bool],
        pair: int,
        disputes: Disputes,
    ) -> list[float]:
        """Record the pair's conflicts, and return its `RULE_FEATURES`."""
        self._link_leftovers(one, other)
        findings = roles(one, other) + amounts(one, other) + polarity(one, other) + modality(one, other, asks)
        is_doubted = False
        for finding in findings:
            is_doubted |= finding.kind == "negation" and not finding.is_sure
            if finding.is_sure:
                one.account_for(finding.places1)
                other.account_for(finding.places2)
        replaced, replacement = rivals(one, other, likenesses)
        shared = min(one.shared(), other.shared())
        unexplained, added = _unexplained(one, other, findings + replaced)
        for finding in findings + replaced:
            is_replacement = finding in replaced
            room = (finding.kind == "name") if is_replacement else shared / 2 + 1
            if unexplained <= room and (shared or finding.is_sure or one.partner):
                is_certain = finding.is_sure and not unexplained and (added <= MOST_ADDED or finding.kind in _STRONG)
                conflict = Conflict(finding.kind, one.shown(finding.places1), other.shown(finding.places2))
                (disputes.certain if is_certain else disputes.likely).setdefault(pair, []).append(conflict)
        strength = dict.fromkeys(CONFLICT_KINDS, 0)
        for finding in findings + replaced:
            strength[finding.kind] = max(strength[finding.kind], 1 + finding.is_sure)
        return [*strength.values(), is_doubted, unexplained / (unexplained + shared + 1), unexplained, added, *replacement]


def _unexplained(one: Statement, other: Statement, findings: list[Finding]) -> list[int]:
    """How many words each text has that the other lacks and no finding is about; the fewer first."""
    left1 = set(one.loose).difference(*(finding.places1 for finding in findings))
    left2 = set(other.loose).difference(*(finding.places2 for finding in findings))
    return sorted((len(left1), len(left2)))


def _close_pairs(alignment: Alignment) -> np.ndarray:
    is_close = np.zeros(len(alignment.is_same), bool)
    for side in alignment.sides:
        collection = alignment.collection
        is_content = collection.is_content[side.place]
        content = side.total(is_content)
        # One word may be wanting, since that may be the very word in dispute.
        # An amount counts as half shared, since two that disagree have no link.
        likeness = np.maximum(side.matches.similarity / FIRM_LINK, (collection.role[side.place] == NUMBER) / 2)
        shared = side.total(is_content * np.minimum(likeness, 1))
        is_close |= shared >= np.minimum(LEAST_SHARED * (content + 1), content - 1)
    return np.flatnonzero(is_close & ~alignment.is_same)


class _StatementReader:
    """Takes the texts of one side out of an alignment's arrays."""

    def __init__(self, alignment: Alignment, side: Side, other: Side) -> None:
        collection = alignment.collection
        self._matches = side.matches
        self._starts, self._other_starts = side.starts.tolist(), other.starts.tolist()
        self._is_bangla = collection.is_bangla[side.texts].tolist()
        self._terms = collection.of_terms(lambda term: term, object)[collection.term[side.place]]
        self._clause = collection.clause[side.place]
        self._nearest = np.maximum(side.matches.partner - other.starts[side.pair], -1)

    def read(self, pair: int) -> Statement:
        span = slice(self._starts[pair], self._starts[pair + 1])
        terms, clause, nearest = self._terms[span].tolist(), self._clause[span].tolist(), self._nearest[span].tolist()
        return Statement(terms, clause, nearest, self._matches.similarity[span].tolist(), self._is_bangla[pair])

    def write_links(self, pair: int, statement: Statement) -> None:
        for place, partner, grade in statement.new_links:
            at = self._starts[pair] + place
            self._matches.partner[at], self._matches.similarity[at] = self._other_starts[pair] + partner, grade
