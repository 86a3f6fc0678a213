"""What the graph says of two words: that they are one thing, kin, rivals under one parent, or opposites."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import byte_dot, jitable, lean_kernel
from shobdojal.graph.schema import RELATION_TYPES
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import ByteVectors, Meanings, Weighted

MOST_SENSES = 6
RAREST_SENSES = 0.04  # The product of two senses' shares, each against its word's likeliest.
FURTHEST_KIND = 8  # Edges from a kind up to the word that may stand for it.
FURTHEST_PARENT = 2
STEPS_A_PAIR = 300

# The relations across which one word may stand for another.
_AKIN = """
SIMILAR_TO ALSO_SEE VERB_GROUP DERIVED_FROM PERTAINS_TO PARTICIPLE_OF ATTRIBUTE ENTAILS CAUSES PART_OF MEMBER_OF
"""
_SAME, _KIN, _SIBLING, _OPPOSED, _COSINE = range(5)
_HOW = np.select([np.isin(RELATION_TYPES, _AKIN.split()), np.equal(RELATION_TYPES, "ANTONYM")], [_KIN, _OPPOSED], -1)


class Kinship(NamedTuple):
    """For pairs of words, from 0 to 1, by how likely the two senses are that are so related."""

    same: np.ndarray  # One synset, or a translation.
    akin: np.ndarray  # One is derived from the other, or is like it, or is a part or a kind of it.
    sibling: np.ndarray
    opposed: np.ndarray
    cosine: np.ndarray  # Of their vectors.


class _Links(NamedTuple):
    """Rows of items, each with a value."""

    starts: np.ndarray
    item: np.ndarray
    value: np.ndarray


class WordRelations:
    """Words are rows of the graph's meanings."""

    def __init__(self, graph: Graph, meanings: Meanings) -> None:
        relations, translations = graph.relations, graph.translations
        self.vectors = ByteVectors(meanings.vectors.matrix, meanings.vectors.scale)
        self._tables = (
            self.vectors,
            meanings.senses,
            meanings.poles,
            meanings.affixes,
            _Links(relations.starts, relations.end, relations.type),
            _Links(*graph.ancestors),
            _Links(translations.starts, translations.english, translations.confidence),
        )

    def kinship(self, first: np.ndarray, second: np.ndarray) -> Kinship:
        found = np.zeros((len(first), len(Kinship._fields)))
        _relate.for_job(STEPS_A_PAIR * len(first))(*self._tables, first, second, found)
        return Kinship(*found.T)


@jitable
def cosine(vectors: ByteVectors, one: int, other: int) -> float:
    """0 for a row below 0."""
    if one < 0 or other < 0:
        return 0.0
    return byte_dot(vectors.matrix[one], vectors.matrix[other]) * np.float64(vectors.scale[one]) * vectors.scale[other]


@lean_kernel
def _relate(
    vectors: ByteVectors,
    senses: Weighted,
    poles: Weighted,
    affixes: Weighted,
    relations: _Links,
    ancestors: _Links,
    translations: _Links,
    first: np.ndarray,
    second: np.ndarray,
    kinships: np.ndarray,
) -> None:
    for pair in range(len(first)):
        one, other, found = first[pair], second[pair], kinships[pair]
        if one < 0 or other < 0:
            continue
        found[_COSINE] = cosine(vectors, one, other)
        found[_SAME] = max(_confidence(translations, one, other), _confidence(translations, other, one))
        found[_OPPOSED] = max(-_dot(poles, one, other), -_dot(affixes, one, other), 0.0)
        top1, top2 = _greatest(senses, one), _greatest(senses, other)
        for i in range(senses.starts[one], min(senses.starts[one + 1], senses.starts[one] + MOST_SENSES)):
            share1 = np.float64(senses.weight[i]) / top1
            for j in range(senses.starts[other], min(senses.starts[other + 1], senses.starts[other] + MOST_SENSES)):
                share = share1 * (np.float64(senses.weight[j]) / top2)
                how = _how(relations, ancestors, senses.item[i], senses.item[j]) if share >= RAREST_SENSES else -1
                if how >= 0:
                    found[how] = max(found[how], share if how == _OPPOSED else share**0.25)


@jitable
def _greatest(table: Weighted, row: int) -> float:
    greatest = 0.0
    for at in range(table.starts[row], table.starts[row + 1]):
        greatest = max(greatest, np.float64(table.weight[at]))
    return greatest


@jitable
def _dot(table: Weighted, one: int, other: int) -> float:
    total = 0.0
    for i in range(table.starts[one], table.starts[one + 1]):
        for j in range(table.starts[other], table.starts[other + 1]):
            if table.item[i] == table.item[j]:
                total += np.float64(table.weight[i]) * np.float64(table.weight[j])
    return total


@jitable
def _confidence(translations: _Links, bangla: int, english: int) -> float:
    if bangla + 1 < len(translations.starts):
        for at in range(translations.starts[bangla], translations.starts[bangla + 1]):
            if translations.item[at] == english:
                return np.float64(translations.value[at])
    return 0.0


@jitable
def _relation(relations: _Links, start: int, end: int) -> int:
    how = -1
    for at in range(relations.starts[start], relations.starts[start + 1]):
        if relations.item[at] == end:
            how = max(how, _HOW[relations.value[at]])
    return how


@jitable
def _how(relations: _Links, ancestors: _Links, one: int, other: int) -> int:
    """How two synsets are related, or -1."""
    if one == other:
        return _SAME
    how = max(_relation(relations, one, other), _relation(relations, other, one))
    if how >= 0:
        return how
    i, j = ancestors.starts[one], ancestors.starts[other]
    while i < ancestors.starts[one + 1] and j < ancestors.starts[other + 1]:
        above1, above2 = ancestors.item[i], ancestors.item[j]
        if above1 == above2:
            furthest = max(ancestors.value[i], ancestors.value[j])
            if above1 in (one, other):
                return _KIN if furthest <= FURTHEST_KIND else -1
            how = _SIBLING if furthest <= FURTHEST_PARENT else how
        i, j = i + (above1 <= above2), j + (above2 <= above1)
    return how
