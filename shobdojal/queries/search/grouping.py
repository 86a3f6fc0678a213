"""Joining paraphrases into groups in which no two texts conflict."""

from __future__ import annotations

import numpy as np

from shobdojal.graph.store.arrays import owners_of, row_starts, starts_of
from shobdojal.queries.search.verdicts import Verdicts

# Every pair in a group is scored, so these keep the work in proportion to the collection.
LARGEST_GROUP = 500
MOST_ROUNDS = 150
PROBED_PAIRS = (4, 32, LARGEST_GROUP**2)  # Two groups that must stay apart mostly show it in their first few pairs.
LEAST_PARAPHRASES = 0.25  # Of the pairs between two groups, or a chain would gather texts with nothing in common.


def leaders(verdicts: Verdicts, texts: int) -> np.ndarray:
    """For each text, the first text of its group.

    In each round, groups pair off along the strongest paraphrases between them, and join unless they conflict or
    are mostly unlike.
    """
    leader = np.arange(texts)
    first, second, found = verdicts.paraphrases()
    links = np.array([first, second])[:, np.argsort(-found["score"], kind="stable")]
    refused = np.zeros((2, 0), np.int64)
    for _ in range(MOST_ROUNDS):
        links, refused = np.sort(leader[links], axis=0), np.sort(leader[refused], axis=0)
        keys, sizes = links[0] * texts + links[1], np.bincount(leader, minlength=texts)
        links = links[:, np.sort(np.unique(keys, return_index=True)[1])]
        is_open = ~np.isin(links[0] * texts + links[1], refused[0] * texts + refused[1])
        links = links[:, is_open & (links[0] != links[1]) & (sizes[links].sum(axis=0) <= LARGEST_GROUP)]
        if not links.size:
            break
        couples = _paired_off(links)
        is_refused = _must_stay_apart(verdicts, leader, couples)
        refused = np.hstack([refused, couples[:, is_refused]])
        joined = np.arange(texts)
        joined[couples[1, ~is_refused]] = couples[0, ~is_refused]
        leader = joined[leader]
    return leader


def _paired_off(links: np.ndarray) -> np.ndarray:
    """The earliest links that share no group."""
    taken: set[int] = set()
    couples = []
    for link in zip(*links.tolist(), strict=True):
        if taken.isdisjoint(link):
            taken.update(link)
            couples.append(link)
    return np.array(couples).T


def _must_stay_apart(verdicts: Verdicts, leader: np.ndarray, couples: np.ndarray) -> np.ndarray:
    members, starts = np.argsort(leader, kind="stable"), row_starts(leader, len(leader))
    (start1, start2), (size1, size2) = starts[couples], np.diff(starts)[couples]
    is_apart, total, done = np.zeros(couples.shape[1], bool), np.zeros(couples.shape[1]), 0
    for most in PROBED_PAIRS:
        spans = starts_of(np.clip(size1 * size2 - done, 0, most - done) * ~is_apart)
        couple = owners_of(spans)
        pair = done + np.arange(len(couple)) - spans[couple]
        # Along the diagonals, so that the first few pairs have many different texts.
        lap, one = np.divmod(pair, size1[couple])
        other = (one + lap) % size2[couple]
        found = verdicts.of(members[start1[couple] + one], members[start2[couple] + other])
        total += np.bincount(couple, found["paraphrase"], len(total))
        is_apart[couple[found["conflicted"]]], done = True, most
        is_apart |= total < LEAST_PARAPHRASES * np.minimum(size1 * size2, most)
    return is_apart
