"""The fitted parts of the aligned method, which tools/fit_texts.py writes."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from shobdojal.graph.kernels import lean_kernel, unsigned

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
DEPTH = 4


class Trees(NamedTuple):
    """Boosted decision trees, a row each. The children of node n are 2n + 1, up to its threshold, and 2n + 2."""

    feature: np.ndarray
    threshold: np.ndarray
    leaf: np.ndarray


class TextModel(NamedTuple):
    features: list[str]
    trees: Trees

    @classmethod
    def of(cls, saved: dict[str, Any]) -> TextModel:
        trees = Trees(np.array(saved["feature"], np.uint8), np.array(saved["threshold"]), np.array(saved["leaf"]))
        return cls(saved["features"], trees)

    def probability(self, table: np.ndarray) -> np.ndarray:
        """That the texts say the same, from a row of features for each pair."""
        logits = np.zeros(len(table))
        _add_leaves.for_job(len(table) * len(self.trees.leaf) * DEPTH)(self.trees, table, logits)
        return 0.5 + 0.5 * np.tanh(logits / 2)


def as_table(features: np.ndarray) -> np.ndarray:
    """From `PairFeatures`. Rounded, so that no tree tells two values apart by their last digits."""
    return features.view(float).reshape(len(features), -1).round(3)


@cache
def fitted_model() -> TextModel:
    return TextModel.of(json.loads(WEIGHTS_FILE.read_bytes()))


@lean_kernel
def _add_leaves(trees: Trees, table: np.ndarray, logits: np.ndarray) -> None:
    feature, threshold, leaf = trees
    for row in range(len(table)):
        values, total = table[row], 0.0
        for tree in range(len(leaf)):
            node = 0
            for _ in range(DEPTH):
                at = unsigned(node)
                node = 2 * node + 1 + int(values[feature[tree, at]] > threshold[tree, at])
            total += leaf[tree, unsigned(node + 1 - 2**DEPTH)]
        logits[row] = total
