"""Finding the paraphrase pairs of a collection, and their groups."""

from __future__ import annotations

import logging

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from shobdojal.queries.lexicon import Lexicon
from shobdojal.queries.texts.candidates import candidates
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.results import Paraphrase
from shobdojal.queries.texts.scoring import Scorer
from shobdojal.queries.texts.thresholds import LANGUAGES, Thresholds

log = logging.getLogger(__name__)

FEW_TEXTS = 200  # Every pair of so few is scored.
OVERLAP_PER_SCORE = 0.6  # A candidate's least word overlap, as a share of the least score of a paraphrase.
CANDIDATES_IN_ALL, LEAST_CANDIDATES_EACH = 1_000_000, 10


def mine(
    collection: Collection, lexicon: Lexicon, scorer: Scorer, method: str, thresholds: Thresholds
) -> list[Paraphrase]:
    usable = np.flatnonzero(collection.terms_of.lengths)
    if len(usable) <= FEW_TEXTS:
        first, second = usable[np.array(np.triu_indices(len(usable), 1))]
    else:
        least_score = min(thresholds.cutoffs(method, language).paraphrase for language in LANGUAGES)
        most_each = max(CANDIDATES_IN_ALL // len(usable), LEAST_CANDIDATES_EACH)
        first, second, crowded = candidates(collection, lexicon, OVERLAP_PER_SCORE * least_score, most_each)
        if crowded:
            log.warning("%d text(s) resemble many others, and were compared with the closest %d", crowded, most_each)
    parts = [
        [column[found.paraphrase] for column in (first[part], second[part], found.score, found.entailment)]
        for part, found in scorer.score(collection, first, second, method, thresholds)
    ]
    if not parts:
        return []
    first, second, score, entailment = map(np.concatenate, zip(*parts, strict=True))
    group = _groups(first, second, len(collection.texts))
    order = np.lexsort((second, first, group))
    return list(map(Paraphrase, *(column[order].tolist() for column in (first, second, score, entailment, group))))


def _groups(first: np.ndarray, second: np.ndarray, texts: int) -> np.ndarray:
    """Each pair's group, numbered from 1 in the order of the groups' first texts."""
    _, component = connected_components(
        coo_array((np.ones(len(first)), (first, second)), (texts, texts)), directed=False
    )
    _, leader = np.unique(component, return_index=True)
    return np.unique(leader[component[first]], return_inverse=True)[1] + 1
