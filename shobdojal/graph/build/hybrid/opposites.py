"""Which words are opposites, as a column for each pair of antonyms: the sign says on which side a word is."""

from __future__ import annotations

import numpy as np
from scipy import sparse

from shobdojal.graph.build.hybrid.matrices import Sparse, SynsetRelations, matrix, scaled
from shobdojal.graph.store.graph import Graph
from shobdojal.text.bangla import word_building

DERIVED_ANTONYM = 0.1


def poles(graph: Graph, senses: Sparse, relations: SynsetRelations) -> Sparse:
    """For two opposed synsets, the root of a word's share on one side less that on the other; then opposed words."""
    antonyms = relations.antonyms
    pairs = sparse.triu(antonyms, k=1).tocoo()
    # A satellite adjective is on its head's side, and a derived word somewhat so.
    to_heads = scaled(relations.similar, np.diff(antonyms.indptr) == 0)
    sides = (matrix(side, np.arange(pairs.nnz), 1, (antonyms.shape[0], pairs.nnz)) for side in pairs.coords)
    reach = to_heads + DERIVED_ANTONYM * relations.derived
    one, other = ((senses @ (side + reach @ side)).sqrt() for side in sides)
    listed = graph.antonyms
    once = listed.word < listed.other
    words = _opposed(listed.word[once], listed.other[once], np.sqrt(listed.confidence[once]), senses.shape[0])
    return Sparse(sparse.hstack((one - other, words)))


def affixes(keys: list[str], rows: int) -> Sparse:
    """The words that a negative affix sets apart."""
    bangla = {key: word for word, key in enumerate(keys) if not key.isascii()}
    prefixes = word_building.NEGATIVE_PREFIXES + word_building.NEGATIVE_PREFIXES_BEFORE_A_VOWEL
    negative = [key for key in bangla if key.startswith(prefixes) or key.endswith(word_building.NEGATIVE_SUFFIXES)]
    found = {
        (bangla[key], bangla[other])
        for key in negative
        for other in word_building.opposites_by_affix(key)
        if other in bangla
    }
    one, other = np.array(sorted(found), np.int32).reshape(-1, 2).T
    return _opposed(one, other, np.ones(len(one)), rows)


def _opposed(one: np.ndarray, other: np.ndarray, weights: np.ndarray, rows: int) -> Sparse:
    columns, shape = np.arange(len(one)), (rows, len(one))
    return matrix(one, columns, weights, shape) - matrix(other, columns, weights, shape)
