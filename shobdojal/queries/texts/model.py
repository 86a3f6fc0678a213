"""The fitted parts of the aligned method, which tools/fit_texts.py writes."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from shobdojal.graph.kernels import lean_kernel, unsigned
from shobdojal.queries.texts.features import FEATURE_NAMES
from shobdojal.queries.texts.results import CONFLICT_KINDS

WEIGHTS_FILE = Path(__file__).with_name("trees.npz")
DEPTH = 6
ROWS_AT_ONCE = 32
SURELY_RELATED = 0.72  # Texts that are half as related are no paraphrases, unless each has most of the other.
WORD_FOR_WORD = 0.6
_SIGNS_OF_CHANGE = ("most_added_words", "most_added_stop_words", "jumps_back", "one_question", *CONFLICT_KINDS)


class Trees(NamedTuple):
    """Boosted decision trees, a row each. The children of node n are 2n + 1, up to its threshold, and 2n + 2."""

    feature: np.ndarray  # A place in `FEATURE_NAMES`.
    threshold: np.ndarray
    leaf: np.ndarray

    def probability(self, table: np.ndarray) -> np.ndarray:
        """That the texts say the same, from a row of features for each pair."""
        logits = np.zeros(len(table))
        _add_leaves.for_job(len(table) * len(self.leaf) * DEPTH)(self, table, np.zeros(ROWS_AT_ONCE, np.int64), logits)
        return 0.5 + 0.5 * np.tanh(logits / 2)


def chances(trees: Trees, table: np.ndarray) -> np.ndarray:
    """The trees' probabilities, held down for texts that are unlike any that they were fitted on.

    Texts that match word for word are paraphrases, whatever their manner.
    """
    relatedness, first_shared, least, most = (
        table[:, FEATURE_NAMES.index(name)]
        for name in ("relatedness", "first_shared", "least_coverage", "most_coverage")
    )
    ceiling = np.where(first_shared < 1, np.maximum(relatedness, least / 2) / SURELY_RELATED, most / 4)
    floor = WORD_FOR_WORD * ~table[:, list(map(FEATURE_NAMES.index, _SIGNS_OF_CHANGE))].any(axis=1)
    return np.asarray(np.clip(trees.probability(table), floor, ceiling))


@cache
def fitted_trees() -> Trees:
    with np.load(WEIGHTS_FILE) as arrays:
        return Trees(**arrays)


@lean_kernel
def _add_leaves(trees: Trees, table: np.ndarray, nodes: np.ndarray, logits: np.ndarray) -> None:
    """As many rows as there are `nodes` go down a tree side by side, so that none waits for its own last step."""
    feature, threshold, leaf = trees
    for start in range(0, len(table), len(nodes)):
        block = table[start : start + len(nodes)]
        rows = range(len(block))
        for tree in range(len(leaf)):
            for depth in range(DEPTH):
                for row in rows:
                    at = unsigned(nodes[row] if depth else 0)
                    nodes[row] = 2 * int(at) + 1 + int(block[row, feature[tree, at]] > threshold[tree, at])
            for row in rows:
                logits[unsigned(start + row)] += leaf[tree, unsigned(nodes[row] + 1 - 2**DEPTH)]
