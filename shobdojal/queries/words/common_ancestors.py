"""Kernels that find where two words' ancestors best meet.

Every measure but `slimani` only falls as a sense lies further below the ancestor. So a word needs just one list of its
ancestors, each with the least cost over its senses, and a pair of words is one pass over a short list.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import jitable, kernel, unsigned
from shobdojal.graph.store.graph import Ancestors
from shobdojal.queries.words.measures import meeting_value, slimani_penalty, wup

NO_PATH = -np.inf


class AncestorLists(NamedTuple):
    """Lists of ancestors, with the cost of reaching each."""

    starts: np.ndarray
    ancestor: np.ndarray
    cost: np.ndarray


class Starts(NamedTuple):
    """The senses that climbs start from."""

    row: np.ndarray  # In a table of ancestors.
    cost: np.ndarray  # Before the first edge.
    root: np.ndarray  # The simulated root above the sense, or -1.


@kernel
def cheapest_ancestors(
    groups: np.ndarray, senses: Starts, table: Ancestors, edge_cost: float, nodes: int, climbs: AncestorLists
) -> None:
    """List each group of senses' ancestors, once each and at their least cost, in the order of the table."""
    (starts, ancestors, costs), (table_starts, synsets, distances) = climbs, table
    marked = np.full(nodes, -1, np.int32)
    begins, ends = table_starts[senses.row], table_starts[senses.row + 1]
    count = 0
    for group in range(len(groups) - 1):
        floor = count  # Earlier groups' marks are below it.
        for sense in range(groups[group], groups[group + 1]):
            end, root, furthest = ends[sense], senses.root[sense], 0.0
            for entry in range(begins[sense], end + (root >= 0)):
                # NLTK's root lies one edge above a sense's furthest ancestor.
                ancestor, distance = (synsets[entry], float(distances[entry])) if entry < end else (root, furthest + 1)
                furthest, cost = max(furthest, distance), senses.cost[sense] + edge_cost * distance
                place = marked[unsigned(ancestor)]
                if place < floor:
                    marked[unsigned(ancestor)], ancestors[count], costs[count] = count, ancestor, cost
                    count += 1
                else:
                    costs[unsigned(place)] = min(cost, costs[unsigned(place)])
        starts[group + 1] = count


@jitable
def _grouped(words: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """A counting sort: where each word's group starts, and the places of the groups' members."""
    starts = np.zeros(count + 2, np.int64)
    for word in words:
        starts[word + 2] += 1
    for word in range(count):
        starts[word + 2] += starts[word + 1]
    order = np.empty(len(words), np.uint32)
    for place in range(len(words)):
        group = unsigned(words[place] + 1)
        order[unsigned(starts[group])] = place
        starts[group] += 1
    return starts[:-1], order


@kernel
def meet_pairs(
    start: int,
    stop: int,
    measure: int,
    weights: np.ndarray,
    left: AncestorLists,
    right: AncestorLists,
    first: np.ndarray,
    second: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Score pairs of words. A first word's ancestors are marked in a table once, for all the pairs that it is in."""
    (left_starts, ancestors1, costs1), (right_starts, ancestors2, costs2) = left, right
    marked, right_ends = np.full(len(weights), -1, np.int32), right_starts[1:]
    groups, order = _grouped(first[start:stop], len(left_starts) - 1)
    partners = np.empty(len(order), np.uint32)
    for pair in range(len(order)):  # numba takes seconds to compile numpy's indexing.
        partners[pair] = second[start + order[pair]]
    for word in range(len(groups) - 1):
        if groups[word] == groups[word + 1]:
            continue
        floor = left_starts[word]  # Earlier words' marks are below it.
        for i in range(floor, left_starts[word + 1]):
            marked[ancestors1[i]] = i
        for pair in range(unsigned(groups[word]), unsigned(groups[word + 1])):
            partner, best = unsigned(partners[pair]), NO_PATH
            for j in range(unsigned(right_starts[partner]), unsigned(right_ends[partner])):
                ancestor = unsigned(ancestors2[j])
                if marked[ancestor] >= floor:
                    cost = costs1[unsigned(marked[ancestor])] + costs2[j]
                    best = max(best, meeting_value(measure, weights[ancestor], cost))
            scores[start + order[pair]] = best


@kernel
def meet_sense_pairs(
    start: int,
    stop: int,
    depths: np.ndarray,
    left_senses: np.ndarray,
    left: AncestorLists,
    right_senses: np.ndarray,
    right: AncestorLists,
    first: np.ndarray,
    second: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Score pairs of words by `slimani`, whose penalty needs the whole of each pair of senses' rising lists."""
    (left_starts, ancestors1, costs1), (right_starts, ancestors2, costs2) = left, right
    for pair in range(start, stop):
        score = NO_PATH
        for sense1 in range(left_senses[first[pair]], left_senses[first[pair] + 1]):
            for sense2 in range(right_senses[second[pair]], right_senses[second[pair] + 1]):
                i, i_end = unsigned(left_starts[sense1]), unsigned(left_starts[sense1 + 1])
                j, j_end = unsigned(right_starts[sense2]), unsigned(right_starts[sense2 + 1])
                best, penalty, in_line = NO_PATH, 1.0, False
                while i < i_end and j < j_end:
                    one, other = ancestors1[i], ancestors2[j]
                    if one == other:
                        in_line = in_line or costs1[i] == 0 or costs2[j] == 0
                        value = wup(depths[one], costs1[i] + costs2[j])
                        if value > best:
                            best, penalty = value, slimani_penalty(costs1[i], costs2[j])
                    i += unsigned(one <= other)
                    j += unsigned(other <= one)
                score = max(score, best if in_line else best * penalty)
        scores[pair] = score


@kernel
def meet_rows(
    start: int,
    stop: int,
    measure: int,
    weights: np.ndarray,
    rows: AncestorLists,
    below_starts: np.ndarray,
    below_column: np.ndarray,
    below_cost: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Score each row's word against all columns at once, from the columns that lie below each of its ancestors."""
    row_starts, ancestors, costs = rows
    for row in range(start, stop):
        best = scores[row]
        best[:] = NO_PATH
        for i in range(row_starts[row], row_starts[row + 1]):
            ancestor, cost = ancestors[i], costs[i]
            weight, last_cost, value = weights[ancestor], -1.0, NO_PATH
            for j in range(unsigned(below_starts[ancestor]), unsigned(below_starts[ancestor + 1])):
                if below_cost[j] != last_cost:  # They are sorted, and few differ.
                    last_cost = below_cost[j]
                    value = meeting_value(measure, weight, cost + last_cost)
                column = unsigned(below_column[j])
                best[column] = value if value > best[column] else best[column]
