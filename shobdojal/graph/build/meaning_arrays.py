"""Works out the arrays that `Meanings` reads."""

from __future__ import annotations

import numpy as np
from scipy import sparse

from shobdojal.graph.build import sense_shares
from shobdojal.graph.build.meaning_vectors import (
    alike_synsets,
    blocks,
    derived_synsets,
    fill_unseen,
    lengths,
    specialised,
    to_unit,
)
from shobdojal.graph.build.sense_shares import Sparse, heaviest, matrix, relation_matrix, shares
from shobdojal.graph.schema import BANGLA
from shobdojal.graph.store.arrays import Arrays, owners_of
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import base_space
from shobdojal.text.bangla.word_building import opposites_by_affix

DIMENSIONS_WITHOUT_A_SPACE = 256
OWN_VECTOR = 0.5  # Against 1 or more for the vectors of a word's senses.
BANGLA_SENSES = 0.15  # The Bangla synsets' vectors matter where a word has little else.
AGREEMENT = 3.0  # A borrowed sense's share is multiplied by exp(this × its cosine with the word and its translations).
TRUSTED_EVIDENCE = 0.6  # Below this sum of confidences, borrowed senses count for less against the word's own vector.
SENSES_KEPT = 16
KIN_KEPT = 48
DERIVED_ANTONYM = 0.1


def meaning_arrays(graph: Graph, keys: list[str]) -> Arrays:
    vectors, of_words, base_rows = _base_vectors(graph)
    words, rows = len(keys), of_words.shape[0]
    english, bangla = sense_shares.english_senses(graph), sense_shares.own_senses(graph, BANGLA, BANGLA)
    translations = sense_shares.translation_weights(graph)
    translated = translations @ of_words[:words]

    # A Bangla synset's direction is its words' translations'.
    synsets = to_unit(Sparse(english.T @ of_words[:words] + bangla.T @ (translated + of_words[:words])) @ vectors)
    borrowed = sense_shares.borrowed_senses(graph, translations, english, bangla)
    trust = np.where(graph.word_language == BANGLA, np.minimum(borrowed.sum(axis=1) / TRUSTED_EVIDENCE, 1), 1)
    borrowed = heaviest(shares(borrowed), 3 * SENSES_KEPT)
    _favour_agreeing(borrowed, synsets, translated + of_words[:words], vectors)
    senses = sense_shares.scaled(shares(heaviest(english + shares(borrowed), SENSES_KEPT)), trust)
    fill_unseen(synsets)

    from_senses = _padded(senses + BANGLA_SENSES * bangla, rows)
    # A word whose translations have no senses, such as a name, has their vectors instead.
    senseless = np.diff(senses.indptr) == 0
    from_vectors = OWN_VECTOR * of_words + _padded(sense_shares.scaled(shares(translated), senseless), rows)
    arrays = _word_vectors(from_senses, specialised(graph, synsets), from_vectors, vectors)

    kinship = _kinship(graph)
    tables = {
        "senses": senses,
        "kin": sense_shares.scaled(shares(heaviest(senses @ kinship, KIN_KEPT)), trust).sqrt(),
        "bangla_kin": shares(heaviest(bangla @ kinship, KIN_KEPT)).sqrt(),
        "poles": _poles(graph, senses),
        "affixes": _affixes(keys),
    }
    for name, table in tables.items():
        table = _padded(table, rows).sorted_indices()
        arrays[f"{name}.starts"] = table.indptr.astype(np.int64)
        arrays[f"{name}.item"] = table.indices.astype(np.int32)
        arrays[f"{name}.weight"] = table.data.astype(np.float32)
    arrays["grounded"] = (np.diff(from_senses.indptr)[:words] > 0) | (np.diff(translated.indptr) > 0)
    arrays["grounded"][list(graph.inflected_words)] = False  # Its lemma is.
    arrays["base_rows"] = base_rows
    return {f"meaning.{name}": array for name, array in arrays.items()}


def _base_vectors(graph: Graph) -> tuple[np.ndarray, Sparse, np.ndarray]:
    """The base space's unit vectors; which of them each row of meanings has; and the other way round."""
    space, words = base_space(graph), len(graph.word_names)
    if space is None:
        return (
            np.zeros((0, DIMENSIONS_WITHOUT_A_SPACE), np.float32),
            Sparse((words, 0), dtype=np.float32),
            np.zeros(0, np.int32),
        )
    rows = np.full(len(space), -1, np.int32)
    rows[space.word_rows[space.word_rows >= 0]] = np.flatnonzero(space.word_rows >= 0)
    extra = np.flatnonzero(rows < 0)
    rows[extra] = words + np.arange(len(extra))
    vectors = space.unit_vectors(np.arange(len(space)))
    return vectors, matrix(rows, np.arange(len(space)), 1, (words + len(extra), len(space))), rows


def _padded(table: Sparse, rows: int) -> Sparse:
    return Sparse(sparse.vstack((table, Sparse((rows - table.shape[0], table.shape[1]), dtype=np.float32))))


def _favour_agreeing(senses: Sparse, synsets: np.ndarray, contexts: Sparse, vectors: np.ndarray) -> None:
    """Of a translation's senses, those near the word and its other translations are the likelier to be meant."""
    owner = owners_of(senses.indptr)
    for block in blocks(senses.nnz):
        words, places = np.unique(owner[block], return_inverse=True)
        cosines = np.einsum("ij,ij->i", to_unit(contexts[words] @ vectors)[places], synsets[senses.indices[block]])
        senses.data[block] *= np.exp(AGREEMENT * cosines)


def _word_vectors(from_senses: Sparse, synsets: np.ndarray, from_vectors: Sparse, vectors: np.ndarray) -> Arrays:
    """In bytes, since only the direction matters."""
    packed = np.empty((from_senses.shape[0], synsets.shape[1]), np.int8)
    scale = np.empty(len(packed))
    for block in blocks(len(packed)):
        summed = from_senses[block] @ synsets + from_vectors[block] @ vectors
        summed *= (127 / np.maximum(np.abs(summed).max(axis=1), 1e-12))[:, None]
        packed[block] = np.rint(summed, out=summed)
        scale[block] = 1 / np.maximum(lengths(summed), 1)
    return {"matrix": packed, "scale": scale}


def _kinship(graph: Graph) -> Sparse:
    """What each synset shares its weight with: itself, its parents and grandparents, and its like and derived ones."""
    up = relation_matrix(graph, "HYPERNYM", "INSTANCE_OF")
    itself = sparse.eye_array(up.shape[0], dtype=np.float32)
    return Sparse(
        itself + 0.5 * up + 0.25 * (up @ up) + 0.5 * shares(alike_synsets(graph)) + 0.3 * shares(derived_synsets(graph))
    )


def _poles(graph: Graph, senses: Sparse) -> Sparse:
    """A column for each pair of antonyms, with the root of the word's share on one side less that on the other."""
    antonyms = relation_matrix(graph, "ANTONYM", both_ways=True)
    pairs = sparse.triu(antonyms, k=1).tocoo()
    # A satellite adjective is on its head's side, and a derived word somewhat so.
    to_heads = sense_shares.scaled(relation_matrix(graph, "SIMILAR_TO", both_ways=True), np.diff(antonyms.indptr) == 0)
    reach = senses + senses @ (to_heads + DERIVED_ANTONYM * derived_synsets(graph))
    one, other = (
        (reach @ matrix(side, np.arange(pairs.nnz), 1, (antonyms.shape[0], pairs.nnz))).sqrt() for side in pairs.coords
    )
    return Sparse(one - other)


def _affixes(keys: list[str]) -> Sparse:
    """A column for each pair of words that a negative affix sets apart, with 1 for one and -1 for the other."""
    bangla = {key: word for word, key in enumerate(keys) if not key.isascii()}
    found = {
        (word, bangla[other]) for key, word in bangla.items() for other in opposites_by_affix(key) if other in bangla
    }
    pairs = np.array(sorted(found), np.int32).reshape(-1, 2)
    columns = np.repeat(np.arange(len(pairs)), 2)
    return matrix(pairs.ravel(), columns, np.tile([1, -1], len(pairs)), (len(keys), len(pairs)))
