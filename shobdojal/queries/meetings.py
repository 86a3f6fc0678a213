"""Kernels that find where two words' ancestors best meet.

Every measure but `slimani` only falls as a sense lies further below the ancestor. So a word needs just one list of its
ancestors, each with the least cost over its senses, and a pair of words is one merge of two short lists.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from shobdojal.queries.kernels import kernel, unsigned
from shobdojal.queries.measures import SLIMANI, meeting_value, slimani_penalty

NO_PATH = -np.inf


class Climbs(NamedTuple):
    """Lists of ancestors, each in rising order, with the cost of reaching each."""

    starts: np.ndarray
    ancestor: np.ndarray
    cost: np.ndarray


@kernel
def meet_pairs(
    start: int,
    stop: int,
    measure: int,
    weights: np.ndarray,
    left_lists: np.ndarray,
    left: Climbs,
    right_lists: np.ndarray,
    right: Climbs,
    first: np.ndarray,
    second: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Score pairs of words, each by the best pair of its lists. Word w has the lists `lists[w]` to `lists[w + 1]`."""
    (left_starts, ancestors1, costs1), (right_starts, ancestors2, costs2) = left, right
    for pair in range(start, stop):
        score = NO_PATH
        for list1 in range(left_lists[first[pair]], left_lists[first[pair] + 1]):
            for list2 in range(right_lists[second[pair]], right_lists[second[pair] + 1]):
                i, i_end = unsigned(left_starts[list1]), unsigned(left_starts[list1 + 1])
                j, j_end = unsigned(right_starts[list2]), unsigned(right_starts[list2 + 1])
                best, penalty, in_line = NO_PATH, 1.0, False
                while i < i_end and j < j_end:
                    one, other = ancestors1[i], ancestors2[j]
                    if one == other:
                        value = meeting_value(measure, weights[one], costs1[i] + costs2[j])
                        if measure == SLIMANI:
                            in_line = in_line or costs1[i] == 0 or costs2[j] == 0
                            if value > best:
                                penalty = slimani_penalty(costs1[i], costs2[j])
                        best = max(best, value)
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
    rows: Climbs,
    below_starts: np.ndarray,
    below_column: np.ndarray,
    below_cost: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Score each row's word against all columns at once, from the columns that lie below each of its ancestors."""
    for row in range(start, stop):
        best = scores[row]
        best[:] = NO_PATH
        for i in range(rows.starts[row], rows.starts[row + 1]):
            ancestor, cost = rows.ancestor[i], rows.cost[i]
            weight = weights[ancestor]
            for j in range(below_starts[ancestor], below_starts[ancestor + 1]):
                column = below_column[j]
                best[column] = max(best[column], meeting_value(measure, weight, cost + below_cost[j]))
