"""How likely each sense is for each word, as sparse matrices of words by synsets."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
from scipy import sparse

from shobdojal.graph.schema import BANGLA, ENGLISH, RELATION_CODES
from shobdojal.graph.store.arrays import owners_of
from shobdojal.graph.store.graph import Graph
from shobdojal.text.english.lemmas import FUNCTION_WORDS

Sparse: TypeAlias = sparse.csr_array

USE_EXPONENT = 0.7  # Tagged corpora are small, so counts are trusted less than in full.
COMMON_TRANSLATION_BONUS = 0.2  # The exponent of an English word's frequency, up to that of an everyday word.
EVERYDAY_ZIPF = 4.5
MOST_TRANSLATION_VOTES = 2.0  # Against 1 for a synset link.
INDIRECT = 0.3  # What a broader synset, or a synonym's sense, counts for.


def matrix(rows: np.ndarray, columns: np.ndarray, weights: np.ndarray | float, shape: tuple[int, int]) -> Sparse:
    return Sparse((np.broadcast_to(np.float32(weights), len(rows)), (rows, columns)), shape=shape)


def scaled(rows: Sparse, factors: np.ndarray) -> Sparse:
    data = rows.data * np.repeat(factors, np.diff(rows.indptr))
    return Sparse((data.astype(np.float32), rows.indices, rows.indptr), shape=rows.shape)


def shares(rows: Sparse) -> Sparse:
    """Each row scaled to add up to 1."""
    return scaled(rows, 1 / np.maximum(rows.sum(axis=1), 1e-20))


def heaviest(rows: Sparse, count: int) -> Sparse:
    """Each row's largest entries; of equals, the lower column."""
    rows = rows.sorted_indices()
    owner = owners_of(rows.indptr)
    order = np.argsort(owner - rows.data / (2 * float(rows.data.max(initial=1))), kind="stable")
    kept = order[np.arange(len(order)) - rows.indptr[owner] < count]
    return matrix(owner[kept], rows.indices[kept], rows.data[kept], rows.shape)


def relation_matrix(graph: Graph, *types: str, both_ways: bool = False) -> Sparse:
    relations, synsets = graph.relations, len(graph.synset_ids)
    chosen = np.isin(relations.type, [RELATION_CODES[name] for name in types])
    joined = matrix(relations.start[chosen], relations.end[chosen], 1, (synsets, synsets))
    return (joined + joined.T if both_ways else joined).sign().tocsr()


def own_senses(graph: Graph, word_language: int, synset_language: int) -> Sparse:
    """English senses by how often they are used; Bangla ones, which have no counts, evenly."""
    senses = graph.senses
    chosen = (graph.word_language[senses.word] == word_language) & (
        graph.synset_language[senses.synset] == synset_language
    )
    weights = (senses.uses + 1 / senses.rank)[chosen] ** USE_EXPONENT if word_language == ENGLISH else 1
    return shares(
        matrix(senses.word[chosen], senses.synset[chosen], weights, (len(graph.word_names), len(graph.synset_ids)))
    )


def english_senses(graph: Graph) -> Sparse:
    """An inflected form, such as a dictionary's "floods", has those of its lemmas."""
    own = own_senses(graph, ENGLISH, ENGLISH)
    forms = [(word, graph.word_index(lemma)) for word, lemmas in graph.inflected_words.items() for lemma in lemmas]
    inflected, lemmas = np.array(forms, np.int32).reshape(-1, 2).T
    return own + shares(matrix(inflected, lemmas, 1, (own.shape[0], own.shape[0]))) @ own


def translation_weights(graph: Graph) -> Sparse:
    """Bangla words by English words. A row adds up to the votes that the word's translations got, within a limit."""
    table, words = graph.translations, len(graph.word_names)
    commonness = 10 ** (COMMON_TRANSLATION_BONUS * np.minimum(graph.word_zipf[table.english], EVERYDAY_ZIPF))
    votes = np.minimum(np.bincount(table.word, table.votes, words), MOST_TRANSLATION_VOTES)
    return scaled(shares(matrix(table.word, table.english, table.votes * commonness, (words, words))), votes)


def borrowed_senses(graph: Graph, translations: Sparse, english: Sparse, bangla: Sparse) -> Sparse:
    """The English synsets of each Bangla word: by its translations, its links, and its Bangla WordNet relatives."""
    has_sense = np.ones(english.shape[0])
    has_sense[[word for key in FUNCTION_WORDS if (word := graph.word_index(key)) is not None]] = 0
    links = relation_matrix(graph, "EQUIVALENT") + INDIRECT * relation_matrix(graph, "NARROWER_THAN")
    direct = translations @ scaled(english, has_sense) + own_senses(graph, BANGLA, ENGLISH) + bangla @ links
    of_synonyms = shares(Sparse(bangla.T @ direct))
    return direct + INDIRECT * (bangla @ of_synonyms)
