"""Narrowing an index's texts down to those most related to a query, by ever dearer and truer measures."""

from __future__ import annotations

import numpy as np

from shobdojal.queries.search.segment_store import StoredSegment
from shobdojal.queries.texts.embeddings import Embeddings

# So many texts are ranked by closeness, for each of the two ways of finding them, and so many by relatedness.
SPARE_CANDIDATES, CANDIDATES_A_HIT = 2_400, 4
SPARE_FINALISTS, FINALISTS_A_HIT = 180, 2
LEAST_SHARE = 0.1  # Of the candidates, that even a small segment offers: it may hold all the texts on one story.


def most_related(stored: list[StoredSegment], queries: Embeddings, query: int, k: int) -> list[int]:
    """The numbers of the `k` most related texts. Of two that are as related, the one added first comes first."""
    if not stored:
        return []
    texts, candidates, closeness = sum(each.size for each in stored), [], []
    for each in stored:
        wanted = int(SPARE_CANDIDATES * max(each.size / texts, LEAST_SHARE)) + CANDIDATES_A_HIT * k
        candidates.append(each.segment.candidates(queries, query, wanted, each.removed))
        closeness.append(queries.closeness_to(query, each.segment.embeddings, candidates[-1]))
    is_finalist = np.zeros(sum(map(len, candidates)), bool)
    is_finalist[_greatest(closeness, SPARE_FINALISTS + FINALISTS_A_HIT * k)] = True

    numbers, relatedness = [], []
    for each, rows in zip(stored, candidates, strict=True):
        finalists, is_finalist = rows[is_finalist[: len(rows)]], is_finalist[len(rows) :]
        if len(finalists):
            numbers.append(each.segment.numbers[finalists])
            relatedness.append(queries.relatedness_to(query, each.segment.embeddings, finalists))
    return list(np.concatenate(numbers)[_greatest(relatedness, k)].tolist())


def _greatest(values: list[np.ndarray], count: int) -> np.ndarray:
    return np.argsort(-np.concatenate(values), kind="stable")[:count]
