"""Finding the paraphrase pairs of a collection, and their groups."""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from shobdojal.queries.lexicon import Lexicon
from shobdojal.queries.texts.candidates import candidates
from shobdojal.queries.texts.collection import Collection
from shobdojal.queries.texts.results import Paraphrase
from shobdojal.queries.texts.scoring import Scorer
from shobdojal.queries.texts.thresholds import Thresholds

FEW_TEXTS = 200  # Every pair of so few is scored.
# A candidate's least overlap of words, as a share of the least score of a paraphrase. Tweets can share very few.
OVERLAP_PER_SCORE = {"bn": 0.44, "en": 0.37}


def mine(
    collection: Collection, lexicon: Lexicon, scorer: Scorer, method: str, thresholds: Thresholds
) -> list[Paraphrase]:
    usable = np.flatnonzero(collection.lengths)
    if len(usable) <= FEW_TEXTS:
        first, second = usable[np.array(np.triu_indices(len(usable), 1))]
    else:
        least = {name: share * thresholds.cutoffs(method, name).paraphrase for name, share in OVERLAP_PER_SCORE.items()}
        first, second = candidates(collection, lexicon, np.where(collection.is_bangla, least["bn"], least["en"]))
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
