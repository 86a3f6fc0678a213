"""Choosing among a word's senses, by how common each is and how near its words lie to those of the sentence."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from shobdojal.graph.schema import INSTANCE_OF
from shobdojal.graph.store.arrays import row_starts, take_rows
from shobdojal.graph.store.graph import Graph
from shobdojal.graph.store.meanings import base_space
from shobdojal.queries.lexicon.synsets import LIKELY
from shobdojal.queries.lexicon.tagging.sentences import LONGEST_SENTENCE

MOST_SENSES = 12  # Of one word in one part of speech.
MOST_LINKS = 20  # Of one synset, in each direction.
LINKED_WEIGHT = 1.0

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
        self._space = base_space(graph)
        self._confidence, self._offensive = graph.senses.confidence.data, graph.senses.offensive.data
        self.no_vector = np.zeros(self._space.dimensions if self._space else 1, np.float32)

    def likely(self, rows: list[int]) -> list[int]:
        """The senses to choose among. A word is read as a slur only if it can be nothing else."""
        rows = [row for row in rows if not self._offensive[row]] or rows
        return [row for row in rows if self._confidence[row] >= LIKELY][:MOST_SENSES] or rows[:1]

    def candidates(self, rows: list[int], is_name: bool) -> Candidates:
        graph = self._graph
        synsets = graph.senses.synset[rows]
        measures = np.zeros((len(rows), len(MEASURES) - 1), np.float32)
        measures[:, 0] = np.log(graph.senses.uses[rows] + 0.5)
        measures[:, 1] = -np.log(np.arange(1, len(rows) + 1))
        measures[:, 2] = self._is_instance[synsets] == is_name
        return Candidates(rows, measures, self._sense_vectors(synsets))

    @cached_property
    def _is_instance(self) -> np.ndarray:
        """Which synsets are of one person, place or thing."""
        relations = self._graph.relations
        marks = np.zeros(len(self._graph.synset_pos), bool)
        marks[relations.start[relations.type == INSTANCE_OF]] = True
        return marks

    def word_vector(self, lemma: str, form: str) -> np.ndarray:
        """What a word adds to a context. The commonest say little."""
        space = self._space
        if space is None or ((row := space.row(lemma)) is None and (row := space.row(form)) is None):
            return self.no_vector
        weight = min(max(7 - self._graph.zipf(lemma), 0.3), 3) / 3
        vector: np.ndarray = np.multiply(space.matrix[row], space.scale.item(row) * weight**0.5, dtype=np.float32)
        return vector

    def measures(self, open_words: dict[int, Candidates], context: Sequence[np.ndarray]) -> np.ndarray:
        """The `MEASURES` of the candidates of one sentence, end to end. `open_words` has them by their places."""
        if not (found := open_words.values()):
            return np.zeros((0, len(MEASURES)), np.float32)
        places = [place for place, each in open_words.items() for _ in each.rows]
        cosines = np.concatenate([each.vectors for each in found]) @ np.array(context).T
        # Squared, so that one telling word counts for more than many that are faintly alike.
        support = np.add.reduce(np.maximum(cosines, 0) ** 2 * _NEARNESS[places, : len(context)], axis=1, keepdims=True)
        return np.concatenate((np.concatenate([each.measures for each in found]), np.sqrt(support)), axis=1)

    def _sense_vectors(self, synsets: np.ndarray) -> np.ndarray:
        """A sense lies where the words of its synset do, and those of the synsets next to it."""
        if self._space is None:
            return np.zeros((len(synsets), 1), np.float32)
        groups = [self._around(synset) for synset in synsets.tolist()]
        around = np.array([synset for group in groups for synset in group])
        shares = np.zeros((len(groups), len(around)), np.float32)
        first = 0
        for place, group in enumerate(groups):
            shares[place, first : first + len(group)] = LINKED_WEIGHT / max(len(group) - 1, 1) ** 0.5
            shares[place, first] = 1
            first += len(group)
        member_starts, vector_rows, weights = self._members
        starts, members = take_rows(member_starts, around)
        shares = shares.repeat(starts[1:] - starts[:-1], axis=1) * weights[members]
        vectors = shares @ self._space.matrix[vector_rows[members]].astype(np.float32)
        unit: np.ndarray = vectors / np.sqrt(np.add.reduce(vectors * vectors, axis=1, keepdims=True) + 1e-9)
        return unit

    def _around(self, synset: int) -> list[int]:
        out_starts, ends, in_starts, starts = self._links
        outgoing = ends[out_starts[synset] : out_starts[synset + 1]][:MOST_LINKS]
        incoming = starts[in_starts[synset] : in_starts[synset + 1]][:MOST_LINKS]
        return list(dict.fromkeys([synset, *outgoing, *incoming]))

    @cached_property
    def _links(self) -> tuple[memoryview, memoryview, memoryview, memoryview]:
        relations, arrays = self._graph.relations, self._graph.arrays
        starts = relations.start[arrays["incoming.row"]]
        return relations.starts.data, relations.end.data, arrays["incoming.starts"].data, starts.data

    @cached_property
    def _members(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """By synset: the rows of its words' vectors, and their weights. A word says most of its first sense."""
        assert self._space is not None
        senses = self._graph.senses
        rows = np.flatnonzero(self._space.word_rows[senses.word] >= 0)
        rows = rows[np.argsort(senses.synset[rows])]
        synsets, vector_rows = senses.synset[rows], self._space.word_rows[senses.word[rows]]
        weights = senses.confidence[rows] / senses.order[rows]
        weights *= self._space.scale[vector_rows] / np.sqrt(np.bincount(synsets, weights))[synsets]
        return row_starts(synsets, len(self._graph.synset_pos)), vector_rows, weights.astype(np.float32)
