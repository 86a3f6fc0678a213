"""Narrowing an index's texts down to those most related to a query, by ever dearer and truer measures."""

from __future__ import annotations

import numpy as np

from shobdojal.queries.search.segment_store import StoredSegment
from shobdojal.queries.texts.embeddings import Embeddings

# So many texts are ranked by closeness, for each of the two ways of finding them, and so many by relatedness.
SPARE_CANDIDATES, CANDIDATES_A_HIT = 2_400, 4
SPARE_FINALISTS, FINALISTS_A_HIT = 180, 2
TIE, MOST_TIES = 0.001, 5  # Texts with the same words in another order tie, and only their scores can part them.
LEAST_SHARE = 0.1  # Of the candidates, that even a small segment offers: it may hold all the texts on one story.


def most_related(stored: list[StoredSegment], queries: Embeddings, query: int, k: int) -> list[int]:
    """The numbers of the `k` most related texts, and of a few more if they tie with the last. Earlier ones win ties."""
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
    best = _greatest(relatedness, k + MOST_TIES)
    values = np.concatenate(relatedness)[best]
    return list(np.concatenate(numbers)[best[values >= values[:k][-1] - TIE]].tolist())


def _greatest(values: list[np.ndarray], count: int) -> np.ndarray:
    return np.argsort(-np.concatenate(values), kind="stable")[:count]
