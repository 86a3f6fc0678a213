"""Choosing among a word's senses, by how common each is and how near it lies to the words of the sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import INSTANCE_OF
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import Meanings
from shobdojal.queries.lexicon.synsets import LIKELY
from shobdojal.queries.lexicon.tagging.sentences import LONGEST_SENTENCE

MOST_SENSES = 12  # Of one word in one part of speech.

MEASURES = ("uses", "place", "instance", "context")

_GAPS = np.abs(np.arange(LONGEST_SENTENCE) - np.arange(LONGEST_SENTENCE)[:, None])
_NEARNESS = np.where(_GAPS, 1 / np.sqrt(np.maximum(_GAPS, 1)), 0).astype(np.float32)


class Candidates(NamedTuple):
    rows: list[int]  # Of the senses, commonest first.
    measures: np.ndarray  # For each, all `MEASURES` but the context.
    vectors: np.ndarray


class SenseMeasures:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._meanings = Meanings(graph)
        self._confidence, self._offensive = graph.senses.confidence.data, graph.senses.offensive.data
        self.no_vector = np.zeros(self._meanings.vectors.dimensions, np.float32)

    def likely(self, rows: list[int]) -> list[int]:
        """The senses to choose among. A word is read as a slur only if it can be nothing else."""
        rows = [row for row in rows if not self._offensive[row]] or rows
        return [row for row in rows if self._confidence[row] >= LIKELY][:MOST_SENSES] or rows[:1]

    def candidates(self, rows: list[int], is_name: bool) -> Candidates:
        graph, meanings = self._graph, self._meanings
        synsets = graph.senses.synset[rows]
        measures = np.zeros((len(rows), len(MEASURES) - 1), np.float32)
        measures[:, 0] = np.log(graph.senses.uses[rows] + 0.5)
        measures[:, 1] = -np.log(np.arange(1, len(rows) + 1))
        measures[:, 2] = self._is_instance[synsets] == is_name
        if not meanings.by_senses:  # A graph of format 1 has no vectors for synsets, so context counts for nothing.
            return Candidates(rows, measures, np.tile(self.no_vector, (len(rows), 1)))
        return Candidates(rows, measures, meanings.vectors.unit_vectors(synsets + meanings.first_synset_row))

    @cached_property
    def _is_instance(self) -> np.ndarray:
        """Which synsets are of one person, place or thing."""
        relations = self._graph.relations
        marks = np.zeros(len(self._graph.synset_pos), bool)
        marks[relations.start[relations.type == INSTANCE_OF]] = True
        return marks

    def word_vector(self, lemma: str) -> np.ndarray:
        """What a word adds to a context. The commonest say little."""
        meanings = self._meanings
        for row in meanings.grounded_row(lemma) or meanings.vector_row(lemma):
            weight = min(max(7 - self._graph.zipf(lemma), 0.3), 3) / 3
            scale = meanings.vectors.scale.item(row) * weight**0.5
            return np.asarray(np.multiply(meanings.vectors.matrix[row], scale, dtype=np.float32))
        return self.no_vector

    def measures(self, open_words: dict[int, Candidates], context: Sequence[np.ndarray]) -> np.ndarray:
        """The `MEASURES` of the candidates of one sentence, end to end. `open_words` has them by their places."""
        if not (found := open_words.values()):
            return np.zeros((0, len(MEASURES)), np.float32)
        places = [place for place, each in open_words.items() for _ in each.rows]
        cosines = np.concatenate([each.vectors for each in found]) @ np.array(context).T
        # Squared, so that one telling word counts for more than many that are faintly alike.
        support = np.add.reduce(np.maximum(cosines, 0) ** 2 * _NEARNESS[places, : len(context)], axis=1, keepdims=True)
        return np.concatenate((np.concatenate([each.measures for each in found]), np.sqrt(support)), axis=1)
