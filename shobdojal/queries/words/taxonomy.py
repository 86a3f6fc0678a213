"""Scoring groups of senses by a taxonomy measure, from the ancestors that the backend finds."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from shobdojal.graph.backend import Backend
from shobdojal.graph.schema import PARTS_OF_SPEECH
from shobdojal.graph.store.arrays import owners_of, row_starts
from shobdojal.graph.store.graph import Graph
from shobdojal.queries.words.common_ancestors import (
    AncestorLists,
    Starts,
    cheapest_ancestors,
    meet_pairs,
    meet_rows,
    meet_sense_pairs,
)
from shobdojal.queries.words.measures import LCH, RES, SLIMANI, meeting_value
from shobdojal.queries.words.method import grid_by_pairs

ROOTS = len(PARTS_OF_SPEECH)  # Simulated roots are numbered after the synsets.
STEPS_PER_PAIR = 5  # Even for words without ancestors.


class SenseGroups(NamedTuple):
    """Each word's senses, end to end. `lift` is a distance that a sense has already cost."""

    starts: np.ndarray
    synset: np.ndarray
    lift: np.ndarray


class WordAncestors:
    """The ancestors of a list of words: word w has the lists `lists[w]` to `lists[w + 1]` of `climbs`."""

    def __init__(
        self, lists: np.ndarray, climbs: AncestorLists, nodes: int, known: np.ndarray, rootless: np.ndarray
    ) -> None:
        self.lists = lists
        self.climbs = climbs
        self.known = known
        self.rootless = rootless
        self._nodes = nodes

    def __len__(self) -> int:
        return len(self.known)

    @cached_property
    def below(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The lists turned round: for each ancestor, the lists that have it, cheapest first, and at what cost."""
        order = np.lexsort((self.climbs.cost, self.climbs.ancestor))
        return (
            row_starts(self.climbs.ancestor, self._nodes),
            owners_of(self.climbs.starts)[order],
            self.climbs.cost[order],
        )


class Taxonomy:
    def __init__(self, graph: Graph, backend: Backend, measure: int, simulate_root: bool = False) -> None:
        self.graph = graph
        self.backend = backend
        self.measure = measure
        self._simulate_root = simulate_root
        self._synsets = len(graph.synset_ids)
        self._weights = self._ancestor_weights()

    def _ancestor_weights(self) -> np.ndarray:
        graph = self.graph
        if self.measure == LCH:
            # One scale for both wordnets. As in NLTK, all but nouns get a level for the root that they lack.
            heights = np.maximum(np.max(graph.manifest["heights"], axis=0) + (np.arange(ROOTS) > 0), 1)
            return np.concatenate((heights[graph.synset_pos], heights), dtype=float)
        return np.concatenate((graph.ic if self.measure >= RES else graph.depth, np.zeros(ROOTS)), dtype=float)

    @cached_property
    def _heaviest(self) -> float:
        return float(self._weights.max())

    def ancestors_of(self, senses: SenseGroups) -> WordAncestors:
        table, rows = self.backend.ancestors(senses.synset)
        sizes, words = table.starts[rows + 1] - table.starts[rows], len(senses.starts) - 1
        root = np.full(len(rows), self._synsets if self._simulate_root else -1, np.int32)
        if self._simulate_root and self.measure == LCH:  # It has no scale across parts of speech.
            root += self.graph.synset_pos[senses.synset]
        if self.measure >= RES:
            # A sense that is only narrower than its synset is as specific as anything can be.
            cost, edge_cost = np.where(senses.lift > 0, self._heaviest, self._weights[senses.synset]), 0.0
        else:
            cost, edge_cost = senses.lift.astype(float), 1.0
        if self.measure == SLIMANI:
            lists, groups = senses.starts, np.arange(len(rows) + 1)
        else:
            lists, groups = np.arange(words + 1), senses.starts

        room, nodes = int(sizes.sum()) + len(rows), len(self._weights)
        starts, ancestors, costs = climbs = AncestorLists(
            np.zeros(len(groups), np.int64), np.empty(room, np.int32), np.empty(room)
        )
        cheapest_ancestors.for_job(5 * room)(groups, Starts(rows, cost, root), table, edge_cost, nodes, climbs)
        climbs = AncestorLists(starts, ancestors[: starts[-1]], costs[: starts[-1]])
        rootless = np.bincount(owners_of(senses.starts)[sizes > 1], minlength=words) == 0
        return WordAncestors(lists, climbs, nodes, senses.starts[1:] > senses.starts[:-1], rootless)

    def pairs(self, left: WordAncestors, right: WordAncestors, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        scores = np.empty(len(first))
        steps = len(first) * (
            STEPS_PER_PAIR + sum(len(side.climbs.cost) // max(len(side), 1) for side in (left, right))
        )
        if self.measure == SLIMANI:
            lists = left.lists, left.climbs, right.lists, right.climbs
            meet_sense_pairs.over(len(first), 3 * steps, self._weights, *lists, first, second, scores)
        else:
            climbs = left.climbs, right.climbs
            meet_pairs.over(len(first), 2 * steps, self.measure, self._weights, *climbs, first, second, scores)
        return scores

    def grid(self, rows: WordAncestors, columns: WordAncestors) -> np.ndarray:
        if self.measure == SLIMANI:
            return grid_by_pairs(self.pairs, rows, columns)
        scores = np.empty((len(rows), len(columns)))
        steps = int(np.diff(columns.below[0])[rows.climbs.ancestor].sum())
        meet_rows.over(len(rows), 3 * steps, self.measure, self._weights, rows.climbs, *columns.below, scores)
        return scores

    def best_ancestor(self, senses: WordAncestors, first: int, second: int) -> int:
        """Where two single senses best meet: of equals the deeper ancestor, then the lower id."""
        one, other = self._costs(senses.climbs, first), self._costs(senses.climbs, second)

        def merit(ancestor: int) -> tuple[float, int, int]:
            value = meeting_value(self.measure, self._weights[ancestor], one[ancestor] + other[ancestor])
            return value, -1 if self.is_root(ancestor) else int(self.graph.depth[ancestor]), -ancestor

        return max(one.keys() & other.keys(), key=merit)

    def is_root(self, node: int) -> bool:
        return node >= self._synsets

    def chain(self, synset: int, ancestor: int) -> list[int]:
        """From a synset up to an ancestor, or by way of its furthest ancestor to the simulated root."""
        if not self.is_root(ancestor):
            return self.backend.path_up(synset, ancestor)
        table, (row,) = self.backend.ancestors(np.array([synset], np.int32))
        span = slice(table.starts[row], table.starts[row + 1])
        return [*self.backend.path_up(synset, int(table.synset[span][table.distance[span].argmax()])), ancestor]

    @staticmethod
    def _costs(climbs: AncestorLists, row: int) -> dict[int, float]:
        span = slice(climbs.starts[row], climbs.starts[row + 1])
        return dict(zip(climbs.ancestor[span].tolist(), climbs.cost[span].tolist(), strict=True))
