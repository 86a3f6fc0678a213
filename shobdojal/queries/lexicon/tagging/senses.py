"""Choosing among a word's senses, by how common each is and how near it lies to the words of the sentence."""

from __future__ import annotations

import math
from array import array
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
    """A word's senses, commonest first. Rows of float32 are kept as bytes, which join far faster than arrays."""

    senses: int
    measures: bytes  # For each, all `MEASURES` but the context.
    vectors: bytes


class SenseMeasures:
    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._meanings = Meanings(graph)
        self._confidence, self._offensive = graph.senses.confidence.data, graph.senses.offensive.data
        self._synset, self._uses = graph.senses.synset.data, graph.senses.uses.data
        self.no_vector = np.zeros(self._meanings.vectors.dimensions, np.float32).tobytes()

    def likely(self, rows: Sequence[int]) -> tuple[int, ...]:
        """The senses to choose among. A word is read as a slur only if it can be nothing else."""
        rows = [row for row in rows if not self._offensive[row]] or rows
        return tuple([row for row in rows if self._confidence[row] >= LIKELY][:MOST_SENSES] or rows[:1])

    def candidates(self, rows: Sequence[int], is_name: bool) -> Candidates:
        meanings, synsets = self._meanings, [self._synset[row] for row in rows]
        measures = array("f")
        for place, (row, synset) in enumerate(zip(rows, synsets, strict=True), 1):
            measures.extend((math.log(self._uses[row] + 0.5), -math.log(place), (synset in self._instances) == is_name))
        if not meanings.by_senses:  # A graph of format 1 has no vectors for synsets, so context counts for nothing.
            return Candidates(len(rows), measures.tobytes(), self.no_vector * len(rows))
        vectors = meanings.vectors.unit_vectors(np.array([meanings.first_synset_row + synset for synset in synsets]))
        return Candidates(len(rows), measures.tobytes(), vectors.tobytes())

    @cached_property
    def _instances(self) -> set[int]:
        """The synsets of one person, place or thing."""
        relations = self._graph.relations
        return set(relations.start[relations.type == INSTANCE_OF].tolist())

    def word_vector(self, lemma: str) -> bytes:
        """What a word adds to a context. The commonest say little."""
        meanings = self._meanings
        for row in meanings.grounded_row(lemma) or meanings.vector_row(lemma):
            weight = min(max(7 - self._graph.zipf(lemma), 0.3), 3) / 3
            scale = meanings.vectors.scale.item(row) * weight**0.5
            return bytes(np.multiply(meanings.vectors.matrix[row], scale, dtype=np.float32).tobytes())
        return self.no_vector

    def measures(self, open_words: dict[int, Candidates], context: Sequence[bytes]) -> np.ndarray:
        """The `MEASURES` of the candidates of one sentence, end to end. `open_words` has them by their places."""
        if not open_words:
            return np.zeros((0, len(MEASURES)), np.float32)
        counts, measures, vectors = zip(*open_words.values(), strict=True)
        nearness = _NEARNESS.take(list(open_words), axis=0)[:, : len(context)].repeat(counts, axis=0)
        cosines = _stacked(vectors, len(nearness)) @ _stacked(context, len(context)).T
        # Squared, so that one telling word counts for more than many that are faintly alike.
        support = np.add.reduce(np.square(np.maximum(cosines, 0)) * nearness, axis=1, keepdims=True)
        return np.concatenate((_stacked(measures, len(nearness)), np.sqrt(support)), axis=1)


def _stacked(parts: Sequence[bytes], rows: int) -> np.ndarray:
    return np.frombuffer(b"".join(parts), np.float32).reshape(rows, -1)
